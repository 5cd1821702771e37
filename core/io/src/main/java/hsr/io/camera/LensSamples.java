package hsr.io.camera;

import hsr.model.BadInputException;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.View;
import hsr.model.tile.SampleTable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the samples of a distorted image lie on the screen of the same camera without its lens. Immutable. */
public final class LensSamples implements SamplePositions {
    private final Intrinsics k;
    private final View view;
    private final Undistortion undistortion;

    /** Refuses a fisheye that sees what is not in front of that screen. */
    public LensSamples(Intrinsics intrinsics, View view) {
        this(intrinsics, view, new Undistortion(intrinsics.lens()));
    }

    private LensSamples(Intrinsics intrinsics, View view, Undistortion undistortion) {
        k = intrinsics;
        this.view = view;
        this.undistortion = undistortion;
        if (undistortion.seesSideways() && hasBlindCorner()) {
            throw new BadInputException("a corner of the fisheye (" + lens().name()
                    + ") looks 90 degrees or more from its axis; only fisheyes below 180 degrees are supported");
        }
    }

    /** For another number of samples a pixel. */
    public LensSamples in(View other) {
        return new LensSamples(k, other, undistortion);
    }

    /** The same positions, from a table that all recent frames with these intrinsics and this size share. */
    public SampleTable table() {
        return RecentLenses.tableOf(k, view, this);
    }

    public Lens lens() {
        return k.lens();
    }

    /** Whether the lens folds back short of a corner, so that no sight line reaches the samples there. */
    public boolean hasBlindCorner() {
        return IntStream.range(0, 4)
                .anyMatch(corner -> of(corner % 2 * (view.columns() - 1), corner / 2 * (view.rows() - 1)) == null);
    }

    @Override
    public @Nullable Position of(int column, int row) {
        double y = ((row + 0.5) / view.samplesDown() - k.cy()) / k.fy();
        double x = ((column + 0.5) / view.samplesAcross() - k.cx() - k.skew() * y) / k.fx();
        Undistortion.Point source = undistortion.sourceOf(x, y);
        return source == null
                ? null
                : new Position(
                        column + (k.fx() * (source.x() - x) + k.skew() * (source.y() - y)) * view.samplesAcross(),
                        row + k.fy() * (source.y() - y) * view.samplesDown());
    }

    /** Where the lens takes a {@link Place} of the camera without it; null if that is beyond its reach. */
    public @Nullable Place distorted(double across, double down) {
        double y = (down - k.cy()) / k.fy();
        double x = (across - k.cx() - k.skew() * y) / k.fx();
        Undistortion.Point image = undistortion.imageOf(x, y);
        return image == null
                ? null
                : new Place(k.fx() * image.x() + k.skew() * image.y() + k.cx(), k.fy() * image.y() + k.cy());
    }

    /** In pixels, from the image's top left corner. */
    public record Place(double x, double y) {}

    @Override
    public String toString() {
        return k.toString();
    }
}
