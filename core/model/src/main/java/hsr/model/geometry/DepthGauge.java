package hsr.model.geometry;

import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.ExactVector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Measures depths and distances in a finished image, at any scale. They decide nothing. For one thread; each other
 * takes a {@link #copy}.
 *
 * <p>In a perspective view a distance is within {@link #ACCURACY} of itself. Otherwise a depth is within
 * {@link SightLines#depthError} and a rounding, and a distance is that of such a depth.
 */
public final class DepthGauge {
    /** Under 1e-12. */
    public static final double ACCURACY = 0x1p-40;

    /** Threads that take whole bands of so many rows, each from its top, get the same values as one thread. */
    public static final int BAND_ROWS = 16;

    /** Leaves 128u of the accuracy for the steps from an interpolated value to a range. */
    private static final double INTERPOLATED = ACCURACY - 0x1p-46;

    private final View view;
    private final IdImage triangles;
    private final SamplePositions positions;
    private final SightLines lines;

    /** The model's depth from which {@link #depths} count, so that they keep their digits. */
    private final double firstDepth;

    private final Interpolator.Setting depthSetting;
    private final Interpolator.Setting distanceSetting;

    // Each is made when it is first needed. The second gives 1 / w in a perspective view, and depths in a parallel one.
    private @Nullable Interpolator depths;
    private @Nullable Interpolator distances;

    public DepthGauge(Scene scene, View view, IdImage triangles) {
        this(scene, view, SamplePositions.GRID, triangles);
    }

    public DepthGauge(Scene scene, View view, SamplePositions positions, IdImage triangles) {
        this.view = view;
        this.positions = positions;
        this.triangles = triangles;
        lines = new SightLines(view);
        ExactVector z =
                ExactVector.rowOf(view.matrix(), 2).times(view.depthRange().direction());
        ExactVector w = ExactVector.rowOf(view.matrix(), 3);
        if (lines.isParallel()) {
            firstDepth = someDepthSeen(new Interpolator(new Interpolator.Setting(scene, view, z, Vector3.ZERO, 0, 0)));
            depthSetting = new Interpolator.Setting(
                    scene, view, z.minus(w.times(firstDepth)), lines.originAt(firstDepth), 0, lines.depthError(0));
            distanceSetting = depthSetting;
        } else {
            firstDepth = lines.origin();
            Vector3 eye = lines.originAt(0);
            depthSetting = new Interpolator.Setting(scene, view, z.minus(w.times(firstDepth)), eye, INTERPOLATED, 0);
            distanceSetting = new Interpolator.Setting(scene, view, ExactVector.of(0, 0, 0, 1), eye, INTERPOLATED, 0);
        }
    }

    private DepthGauge(DepthGauge other) {
        view = other.view;
        positions = other.positions;
        triangles = other.triangles;
        lines = other.lines;
        firstDepth = other.firstDepth;
        depthSetting = other.depthSetting;
        distanceSetting = other.distanceSetting;
    }

    /** Any thread may ask. */
    public DepthGauge copy() {
        return new DepthGauge(this);
    }

    private double someDepthSeen(Interpolator modelDepths) {
        int sample = triangles.nextCovered(0);
        if (sample < 0) {
            return 0;
        }
        double depth = valueAt(modelDepths, sample % triangles.columns(), sample / triangles.columns());
        return Math.abs(depth) <= 1 ? depth : 0;
    }

    /** Whether the eye is at infinity. Distances are then taken from the near plane. */
    public boolean isParallel() {
        return lines.isParallel();
    }

    /** {@code z / w} as the matrix gives it, at a sample where something is seen. */
    public double depth(int column, int row) {
        return depthOf(valueAt(forDepths(), column, row));
    }

    /** The distance along the view's axis, at a sample where something is seen. */
    public double axialDistance(int column, int row) {
        return distanceOf(valueAt(forDistances(), column, row), column, row);
    }

    /** The distance along the sight line, at a sample where something is seen. */
    public double range(int column, int row) {
        return rangeOf(axialDistance(column, row), column, row);
    }

    /** Each {@link #depth} of a row, and NaN where nothing is seen. */
    public void depths(int row, double[] values) {
        forDepths().along(triangles, positions, row, values);
        for (int column = 0; column < triangles.columns(); column++) {
            values[column] = depthOf(values[column]);
        }
    }

    /** Likewise each {@link #axialDistance}. */
    public void axialDistances(int row, double[] values) {
        forDistances().along(triangles, positions, row, values);
        if (!isParallel()) {
            // A loop of its own, which Java turns into vector instructions.
            double distanceAtOne = lines.distanceAtW(1);
            for (int column = 0, columns = triangles.columns(); column < columns; column++) {
                values[column] = distanceAtOne / values[column];
            }
            return;
        }
        for (int column = 0; column < triangles.columns(); column++) {
            if (!Double.isNaN(values[column])) {
                values[column] = distanceOf(values[column], column, row);
            }
        }
    }

    /** Likewise each {@link #range}. */
    public void ranges(int row, double[] values) {
        axialDistances(row, values);
        for (int column = 0; column < triangles.columns(); column++) {
            if (!Double.isNaN(values[column])) {
                values[column] = rangeOf(values[column], column, row);
            }
        }
    }

    private Interpolator forDepths() {
        if (depths == null) {
            depths = new Interpolator(depthSetting);
        }
        return depths;
    }

    private Interpolator forDistances() {
        if (distances == null) {
            distances = new Interpolator(distanceSetting);
        }
        return distances;
    }

    private double valueAt(Interpolator interpolator, int column, int row) {
        Position at = positionOf(column, row);
        return interpolator.at(triangles.get(column, row), at.column(), at.row());
    }

    private Position positionOf(int column, int row) {
        return Objects.requireNonNull(positions.of(column, row));
    }

    private double depthOf(double value) {
        DepthRange range = view.depthRange();
        return Math.max(range.nearDepth(), Math.min(range.farDepth(), firstDepth + value)) * range.direction() + 0.0;
    }

    private double distanceOf(double value, int column, int row) {
        if (!isParallel()) {
            return lines.distanceAtW(1) / value;
        }
        DepthRange range = view.depthRange();
        double beyondNear = firstDepth - range.nearDepth() + value;
        Position at = positionOf(column, row);
        return lines.parallelDistance(
                at.column(), at.row(), Math.max(0, Math.min(range.farDepth() - range.nearDepth(), beyondNear)));
    }

    private double rangeOf(double distance, int column, int row) {
        Position at = positionOf(column, row);
        return distance * lines.rangePerDistance(at.column(), at.row());
    }
}
