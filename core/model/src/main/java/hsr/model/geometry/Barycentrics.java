package hsr.model.geometry;

import static hsr.model.filter.Rounding.UNIT;

import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.screen.ScreenTransform;
import java.util.Arrays;
import java.util.Objects;

/**
 * Finds where on a triangle a sample lies, as weights of its corners in the world. For one thread; each other takes a
 * {@link #copy}.
 *
 * <p>A sight line's Plücker coordinates, its direction d and its moment, are linear on screen. With the moment m about
 * one corner, the other two corners' weights are {@code -second · m} and {@code first · m}, over {@code normal · d}.
 * That is worked out in doubles beside an error bound, and exactly where the bound is too wide.
 */
public final class Barycentrics {
    /** Under 1e-9. Doubles cannot place a sight line much better on a triangle that is a sample wide. */
    public static final double ACCURACY = 0x1p-30;

    /**
     * The error of the dividends and of the divisor, as a share of the sum of their terms' sizes. A cross product
     * brings 4u, the view's vector u, the products and their sum 4u, and the sum at a place 4u. Two more cover the
     * division, and one the terms of higher order.
     */
    private static final double ERROR = 16 * UNIT;

    // A triangle's record: three linear functions, each as its value in the middle, per column and per row; how large
    // the divisor has to be; and the corner that the edges start from.
    private static final int FIRST = 0;
    private static final int SECOND = 3;
    private static final int DIVISOR = 6;
    private static final int LEAST_DIVISOR = 9;
    private static final int CORNER = 10;
    private static final int RECORD = 11;

    /** What a view fixes. The moment is about the origin. */
    private record Setting(
            Scene scene,
            ScreenTransform transform,
            Vector3 origin,
            ScreenVector direction,
            ScreenVector moment,
            double halfColumns,
            double halfRows) {}

    private final Setting setting;
    private final Runs runs;
    private final double[] records;
    private final ExactBarycentrics exact;

    public Barycentrics(Scene scene, View view) {
        this(settingOf(scene, view));
    }

    private Barycentrics(Setting setting) {
        this.setting = setting;
        runs = new Runs(setting.scene, setting.transform.columns, setting.origin, RECORD, this::fit);
        records = runs.records;
        exact = new ExactBarycentrics(setting.scene, setting.transform);
    }

    /** Any thread may ask. */
    public Barycentrics copy() {
        return new Barycentrics(setting);
    }

    /** The sight line is where the planes {@code x - column · w} and {@code y - row · w} meet. */
    private static Setting settingOf(Scene scene, View view) {
        ScreenTransform transform = new ScreenTransform(view);
        Vector3 origin = new SightLines(view).originAt(0);
        ExactVector x = seenFrom(origin, transform.planeOfColumn(0));
        ExactVector y = seenFrom(origin, transform.planeOfRow(0));
        ExactVector w = seenFrom(origin, ExactVector.rowOf(view.matrix(), 3));
        int scale = ScreenVector.scaleOf(y.cross3(w), w.cross3(x), x.cross3(y));
        return new Setting(
                scene,
                transform,
                origin,
                new ScreenVector(view, y.cross3(w), w.cross3(x), x.cross3(y), scale),
                new ScreenVector(view, momentOf(y, w), momentOf(w, x), momentOf(x, y), scale),
                view.columns() / 2.0,
                view.rows() / 2.0);
    }

    private static ExactVector seenFrom(Vector3 origin, ExactVector plane) {
        Dyadic atOrigin = plane.dot(ExactVector.of(origin.x(), origin.y(), origin.z(), 1));
        return new ExactVector(plane.x(), plane.y(), plane.z(), atOrigin);
    }

    /** Of the line where two planes meet, whose direction is the cross product of their normals. */
    private static ExactVector momentOf(ExactVector one, ExactVector other) {
        return other.times(one.w()).minus(one.times(other.w()));
    }

    /** The weights of corners 0, 1 and 2 at a place on screen that the triangle covers. They sum to 1. */
    public Vector3 at(int triangle, double column, double row) {
        double[] weights = new double[3];
        runs.recordOf(triangle);
        put(column, row, weights, 0);
        return new Vector3(weights[0], weights[1], weights[2]);
    }

    /** The same for each sample of a row, and NaN where nothing is seen. */
    public void along(IdImage triangles, SamplePositions positions, int row, double[] weights) {
        Arrays.fill(weights, 0, 3 * triangles.columns(), Double.NaN);
        boolean isOnGrid = positions.equals(SamplePositions.GRID);
        exact.startRow(row);
        runs.scan(triangles, row);
        while (runs.advance()) {
            for (int column = isOnGrid ? fill(row, weights) : runs.from(), to = runs.to(); column < to; column++) {
                Position at = Objects.requireNonNull(positions.of(column, row));
                put(at.column(), at.row(), weights, 3 * column);
            }
        }
    }

    /** Fills the run in hand up to its first sample that needs more care, and returns that sample's column. */
    private int fill(int row, double[] weights) {
        int record = runs.record();
        double down = row - setting.halfRows;
        double firstInRow = inRow(record + FIRST, down);
        double secondInRow = inRow(record + SECOND, down);
        double sumInRow = inRow(record + DIVISOR, down);
        double firstStep = records[record + FIRST + 1];
        double secondStep = records[record + SECOND + 1];
        double sumStep = records[record + DIVISOR + 1];
        double least = records[record + LEAST_DIVISOR];
        int corner = (int) records[record + CORNER];
        int column = runs.from();
        int to = runs.to();
        double across = column - setting.halfColumns;
        do {
            double sum = sumInRow + sumStep * across;
            double inverse = 1 / sum;
            double first = (firstInRow + firstStep * across) * inverse;
            double second = (secondInRow + secondStep * across) * inverse;
            across++;
            if (!(Math.abs(sum) > least && Math.min(1 - first - second, Math.min(first, second)) > 0)) {
                break;
            }
            store(corner, first, second, weights, 3 * column);
        } while (++column < to);
        return column;
    }

    private double inRow(int function, double down) {
        return records[function] + records[function + 2] * down;
    }

    private void put(double column, double row, double[] weights, int offset) {
        int record = runs.record();
        double across = column - setting.halfColumns;
        double down = row - setting.halfRows;
        double sum = inRow(record + DIVISOR, down) + records[record + DIVISOR + 1] * across;
        double inverse = 1 / sum;
        double first = (inRow(record + FIRST, down) + records[record + FIRST + 1] * across) * inverse;
        double second = (inRow(record + SECOND, down) + records[record + SECOND + 1] * across) * inverse;
        double reach = ScreenVector.reachOf(column, row, setting.halfColumns, setting.halfRows);
        if (Math.abs(sum) > records[record + LEAST_DIVISOR] * reach
                && Math.min(1 - first - second, Math.min(first, second)) > -ACCURACY) {
            // A sample on an edge has no weight below 0.
            first = Math.max(0, Math.min(1, first));
            store((int) records[record + CORNER], first, Math.max(0, Math.min(1 - first, second)), weights, offset);
        } else {
            Vector3 found = exact.at(runs.triangle(), column, row);
            weights[offset] = found.x();
            weights[offset + 1] = found.y();
            weights[offset + 2] = found.z();
        }
    }

    private static void store(int corner, double first, double second, double[] weights, int offset) {
        weights[offset + corner] = 1 - first - second;
        weights[offset + corner + 1] = first;
        weights[offset + 2 - 2 * corner] = second;
    }

    private void fit(RoundedTriangle t, double[] target, int record) {
        ScreenVector direction = setting.direction;
        target[record + DIVISOR] = direction.middle.dot(t.normalX, t.normalY, t.normalZ);
        target[record + DIVISOR + 1] = direction.perColumn.dot(t.normalX, t.normalY, t.normalZ);
        target[record + DIVISOR + 2] = direction.perRow.dot(t.normalX, t.normalY, t.normalZ);
        fitEdge(t, -t.secondX, -t.secondY, -t.secondZ, target, record + FIRST);
        fitEdge(t, t.firstX, t.firstY, t.firstZ, target, record + SECOND);
        double edges = (Math.abs(t.firstX) + Math.abs(t.firstY) + Math.abs(t.firstZ))
                + (Math.abs(t.secondX) + Math.abs(t.secondY) + Math.abs(t.secondZ))
                + RoundedTriangle.LEAST_SIZE;
        double momentSize =
                setting.moment.largestSize + (Math.abs(t.x) + Math.abs(t.y) + Math.abs(t.z)) * direction.largestSize;
        // The two weights sum to at most 1, so the divisor's error counts once in the third, which has both of theirs.
        target[record + LEAST_DIVISOR] =
                ERROR / ACCURACY * (edges * momentSize + direction.sizes.dot(t.sizeX, t.sizeY, t.sizeZ));
        target[record + CORNER] = t.corner;
    }

    /** An edge times the moment about the corner, which is {@code edge · moment + (corner × edge) · direction}. */
    private void fitEdge(RoundedTriangle t, double x, double y, double z, double[] target, int function) {
        double turnX = t.y * z - t.z * y;
        double turnY = t.z * x - t.x * z;
        double turnZ = t.x * y - t.y * x;
        ScreenVector direction = setting.direction;
        ScreenVector moment = setting.moment;
        target[function] = moment.middle.dot(x, y, z) + direction.middle.dot(turnX, turnY, turnZ);
        target[function + 1] = moment.perColumn.dot(x, y, z) + direction.perColumn.dot(turnX, turnY, turnZ);
        target[function + 2] = moment.perRow.dot(x, y, z) + direction.perRow.dot(turnX, turnY, turnZ);
    }
}
