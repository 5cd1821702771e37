package hsr.checking.pixels;

import hsr.io.ArrayImage;
import hsr.io.DepthKind;
import hsr.model.BadInputException;
import hsr.model.DepthRange;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.SightLines;
import java.util.stream.IntStream;

/** A renderer's depths, turned into those of a {@link DepthScale}. */
final class GivenDepths {
    /** Our own depths are rounded too. */
    private static final double OWN_PRECISION = 0x1p-44;

    /** A distance this many times that of the farthest vertex is no face's, whatever the rounding. */
    private static final double BEYOND_THE_SCENE = 1 + 0x1p-6;

    /** A matrix of floats holds the distance of its far plane only to about this share. */
    private static final double FAR_PLANE_ROUNDING = 0x1p-10;

    /** A value stands for all depths from {@code least} to {@code most}, since it was rounded to be stored. */
    record Reading(double least, double most, boolean mayBeBackground) {}

    private static final Reading NOTHING = new Reading(Double.NaN, Double.NaN, true);

    private final ArrayImage image;
    private final Convention convention;
    private final DepthRange range;
    private final DepthScale scale;
    private final SightLines lines;

    /** The least depth that can only mean that nothing is seen. */
    private final double emptiness;

    GivenDepths(ArrayImage image, Convention convention, Surroundings around) {
        if (image.array().precision() == 0 && convention.depthScale().isEmpty()) {
            throw new BadInputException(
                            "depths must be floats, or come with a --depth-scale, such as 1000 for millimetres in a scene of metres")
                    .in(image.array().source());
        }
        this.image = image;
        this.convention = convention;
        range = around.view().depthRange();
        scale = around.scale();
        lines = scale.lines();
        emptiness = scale.planes().farIsGiven() ? lines.farDepth() : beyond(around.scene(), around.view());
    }

    /** Only a camera has no far plane of its own, and its w, or else its z, is linear in the distance. */
    private double beyond(Scene scene, View view) {
        double[] m = view.matrix();
        int row = lines.isParallel() ? 8 : 12;
        Vector3 axis = new Vector3(m[row], m[row + 1], m[row + 2]);
        double most = IntStream.range(0, 3 * scene.triangleCount())
                .mapToDouble(corner -> axis.dot(scene.position(scene.vertex(corner / 3, corner % 3))) + m[row + 3])
                .max()
                .orElse(0);
        double farthest = lines.isParallel() ? scale.distanceAt(0, 0, most) : most / axis.length();
        return scale.depthAt(0, 0, farthest > 0 ? farthest * BEYOND_THE_SCENE : farthest / BEYOND_THE_SCENE);
    }

    boolean areWhole() {
        return image.array().precision() == 0;
    }

    Reading at(int column, int row) {
        double stored = image.get(column, row, convention.flipY());
        boolean isWhole = areWhole();
        boolean isDistance = convention.depthKind() == DepthKind.Z || convention.depthKind() == DepthKind.RANGE;
        // The depths of distances on both sides of the eye would span every face.
        if ((isWhole && stored == 0) || (isDistance && !lines.isParallel() && stored <= 0)) {
            return NOTHING;
        }
        double lastPlace = isWhole ? 1 : Math.scalb(image.array().precision(), Math.getExponent(stored));
        double value = stored / convention.depthScale().orElse(1);
        double step = Math.max(lastPlace / convention.depthScale().orElse(1), Math.abs(value) * OWN_PRECISION);
        double depth = depthOf(value, column, row);
        double one = depthOf(value - step, column, row);
        double other = depthOf(value + step, column, row);
        double own = OWN_PRECISION * (isDistance && !lines.isParallel() ? Math.abs(depth) : 1);
        boolean mayBeBackground = !Double.isFinite(value)
                || (isDistance && value <= 0)
                || stored == convention.depthBackground().orElse(Double.NaN)
                || depthOf(isDistance ? value + FAR_PLANE_ROUNDING * Math.abs(value) : value, column, row) >= emptiness;
        return new Reading(Math.min(one, other) - own, Math.max(one, other) + own, mayBeBackground);
    }

    private double depthOf(double value, int column, int row) {
        return switch (convention.depthKind()) {
            case NDC -> range.direction() * value - lines.origin();
            case WINDOW -> range.direction() * (range == DepthRange.OPENGL ? 2 * value - 1 : value) - lines.origin();
            case Z -> scale.depthAt(column, row, value);
            case RANGE -> scale.depthAt(column, row, value / lines.rangePerDistance(column, row));
        };
    }
}
