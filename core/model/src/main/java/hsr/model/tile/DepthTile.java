package hsr.model.tile;

import hsr.model.IdImage;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A triangle and a certified depth for each sample of a square tile. One thread uses it for tile after tile.
 *
 * <p>A depth is only known to within an error. So a sample stores the far end of that interval, and the tile knows the
 * largest error in it. Where a new depth is too close to tell, the two triangles themselves are compared exactly.
 */
public final class DepthTile {
    private final int side;
    private final int[] triangles;
    private final double[] farBounds;
    private final DepthOrder order;
    private SampleBox box = new SampleBox(0, 0, 0, 0);
    private long closeCalls;
    private @Nullable IntConsumer closeCallWatcher;

    /** Twice the largest error that is stored, which is 0 only while nothing is. */
    private double widest;

    public DepthTile(Projection projection, int side) {
        this.side = side;
        triangles = new int[side * side];
        farBounds = new double[side * side];
        order = new DepthOrder(projection);
        empty();
    }

    /** Moves to a box of at most its size, in which nothing is seen yet. */
    public void clear(SampleBox box) {
        this.box = box;
        closeCalls = 0;
        if (widest > 0) {
            empty();
        }
    }

    private void empty() {
        Arrays.fill(triangles, IdImage.NOTHING);
        Arrays.fill(farBounds, Double.POSITIVE_INFINITY);
        widest = 0;
    }

    public SampleBox box() {
        return box;
    }

    public int side() {
        return side;
    }

    /** Samples are counted row by row from the box's first, with {@link #side} to a row. */
    public int sampleAt(int column, int row) {
        return (row - box.top()) * side + column - box.left();
    }

    /** The depth test: whether a triangle, whose depth there is within the error, is nearer than what is stored. */
    public boolean isNearer(int sample, int triangle, double depth, double error) {
        return mayBeNearer(sample, depth, error)
                && (isClearlyNearer(sample, depth, error) || winsCloseCall(sample, triangle));
    }

    /** The depth test's first half. A loop that leaves close calls for later has no call in it, and is far faster. */
    public boolean mayBeNearer(int sample, double depth, double error) {
        return depth - error <= farBounds[sample];
    }

    /** Its second half. What passes only the first is a close call. */
    public boolean isClearlyNearer(int sample, double depth, double error) {
        return depth + error + widest < farBounds[sample];
    }

    private boolean winsCloseCall(int sample, int triangle) {
        closeCalls++;
        if (closeCallWatcher != null) {
            closeCallWatcher.accept(sample);
        }
        return order.winsCloseCall(triangle, triangles[sample], box.left() + sample % side, box.top() + sample / side);
    }

    /** The error has to be positive. */
    public void store(int sample, int triangle, double depth, double error) {
        put(sample, triangle, depth, error);
        allowFor(error);
    }

    /** Stores one sample of several, which {@link #allowFor} has to follow before any of them is tested again. */
    public void put(int sample, int triangle, double depth, double error) {
        triangles[sample] = triangle;
        farBounds[sample] = depth + error;
    }

    public void allowFor(double error) {
        if (2 * error > widest) {
            widest = 2 * error;
        }
    }

    /** What the sample shows is no farther than this; infinite while it shows nothing. */
    public double farBound(int sample) {
        return farBounds[sample];
    }

    /** What the sample shows so far, or {@link IdImage#NOTHING}. */
    public int triangleAt(int sample) {
        return triangles[sample];
    }

    /** From now on, the watcher is told each sample whose stored depth could not decide a test. */
    public void onCloseCall(IntConsumer watcher) {
        closeCallWatcher = watcher;
    }

    /** The tests since it was cleared that the stored depths could not decide. */
    public long closeCalls() {
        return closeCalls;
    }

    /** The image has to show nothing in the box so far. */
    public void copyTo(IdImage image) {
        for (int row = box.top(); row < box.bottom() && widest > 0; row++) {
            image.copy(row, box.left(), box.right(), triangles, sampleAt(box.left(), row));
        }
    }
}
