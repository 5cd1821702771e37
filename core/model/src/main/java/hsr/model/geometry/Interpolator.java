package hsr.model.geometry;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.geometry.ScreenVector.Rounded;
import hsr.model.screen.LinearOnScreen;
import hsr.model.screen.ScreenTransform;
import java.util.Arrays;
import java.util.Objects;

/**
 * Measures a quantity over {@code w} on the planes of triangles, where it is linear on screen. For one thread.
 *
 * <p>The point at a column, a row and a value q is {@code column · A + row · B + q · C + D}, with the columns of an
 * inverse matrix. It lies on the plane p where {@code q = -p · (column · A + row · B + D) / (p · C)}. That is worked
 * out in doubles beside an error bound, and from the exact plane where the bound is too wide.
 */
final class Interpolator {
    /**
     * The error of a plane times a vector, as a share of the sum of its terms' sizes.
     *
     * <pre>
     * the plane's fourth part: 4u from the normal, u from the corner, 3u from their product    8u
     * the vector's own rounding, and the product of four parts                                 4u
     * the reciprocal of p · C, and the product with it                                         2u
     * the place less the middle, its products and their sum                                    4u
     * </pre>
     *
     * One more covers the terms of higher order, and the rounding of the bound.
     */
    private static final double ERROR = 19 * UNIT;

    /** A divisor that is off by more of itself would add more than the spare u to the bound. */
    private static final double MOST_DIVISOR_ERROR = 0x1p-10;

    /** Below this no product with the divisor's terms has overflowed. */
    private static final double LARGEST_DIVISOR = 0x1p900;

    /** What a view and a quantity fix. The rounded vectors count from the origin, and {@code along} is C. */
    static final class Setting {
        private final Scene scene;
        private final int columns;
        private final double halfColumns;
        private final double halfRows;
        private final Vector3 origin;
        private final ExactVector[] inverse = new ExactVector[4];
        private final ScreenVector start;
        private final Rounded along;
        private final Rounded alongSizes;
        private final double relativeError;
        private final double absoluteError;

        /**
         * A value may be off by the sum of both errors.
         *
         * @param quantity a linear function of the world, which is not the same all along a sight line once divided
         * @param origin any finite point; doubles do best if the quantity is measured from near it
         */
        Setting(
                Scene scene,
                View view,
                ExactVector quantity,
                Vector3 origin,
                double relativeError,
                double absoluteError) {
            this.scene = scene;
            this.origin = origin;
            this.relativeError = relativeError;
            this.absoluteError = absoluteError;
            columns = view.columns();
            halfColumns = view.columns() / 2.0;
            halfRows = view.rows() / 2.0;
            ScreenTransform transform = new ScreenTransform(view);
            ExactVector[] rows = {
                transform.planeOfColumn(0), transform.planeOfRow(0), quantity, ExactVector.rowOf(view.matrix(), 3)
            };
            ExactVector shift = ExactVector.of(origin.x(), origin.y(), origin.z(), 0);
            ExactVector[] moved = new ExactVector[4];
            for (int k = 0; k < 4; k++) {
                inverse[k] = ExactVector.inverseColumn(rows, k);
                moved[k] = inverse[k].minus(shift.times(inverse[k].w()));
            }
            int scale = ScreenVector.scaleOf(moved);
            start = new ScreenVector(view, moved[0], moved[1], moved[3], scale);
            along = Rounded.of(moved[2], scale);
            alongSizes = along.sizes();
        }
    }

    // A triangle's record. A value is accurate if FIXED_ERROR is below the absolute error plus SPARE_SHARE of it.
    private static final int MIDDLE = 0;
    private static final int PER_COLUMN = 1;
    private static final int PER_ROW = 2;
    private static final int FIXED_ERROR = 3;
    private static final int SPARE_SHARE = 4;
    private static final int RECORD = 5;

    private final Setting setting;
    private final Runs runs;
    private final double[] records;
    private final RecentFits<LinearOnScreen> exactFits = new RecentFits<>();

    Interpolator(Setting setting) {
        this.setting = setting;
        runs = new Runs(setting.scene, setting.columns, setting.origin, RECORD, this::fit);
        records = runs.records;
    }

    double at(int triangle, double column, double row) {
        runs.recordOf(triangle);
        return at(column, row);
    }

    /** Gives NaN where nothing is seen. */
    void along(IdImage triangles, SamplePositions positions, int row, double[] values) {
        Arrays.fill(values, 0, triangles.columns(), Double.NaN);
        boolean isOnGrid = positions.equals(SamplePositions.GRID);
        exactFits.startRow(row);
        runs.scan(triangles, row);
        while (runs.advance()) {
            if (!isOnGrid || !fill(row, values)) {
                fillEach(positions, row, values);
            }
        }
    }

    /** Fills the run in hand, if its two ends show that all of it is accurate. */
    private boolean fill(int row, double[] values) {
        int record = runs.record();
        int column = runs.from();
        int to = runs.to();
        double inRow = records[record + MIDDLE] + records[record + PER_ROW] * (row - setting.halfRows);
        double perColumn = records[record + PER_COLUMN];
        double across = column - setting.halfColumns;
        double first = inRow + perColumn * across;
        double value = first;
        values[column] = value;
        while (++column < to) {
            value = inRow + perColumn * ++across;
            values[column] = value;
        }
        // Rounding keeps the values in order, so their sizes lie between these. A spare share may have either sign.
        double least = Math.max(0, Math.max(Math.min(first, value), -Math.max(first, value)));
        return isAccurate(record, least, 1) && isAccurate(record, Math.abs(first) + Math.abs(value), 1);
    }

    private void fillEach(SamplePositions positions, int row, double[] values) {
        for (int column = runs.from(), to = runs.to(); column < to; column++) {
            Position at = Objects.requireNonNull(positions.of(column, row));
            values[column] = at(at.column(), at.row());
        }
    }

    private double at(double column, double row) {
        int record = runs.record();
        double value = records[record + MIDDLE]
                + records[record + PER_ROW] * (row - setting.halfRows)
                + records[record + PER_COLUMN] * (column - setting.halfColumns);
        double reach = ScreenVector.reachOf(column, row, setting.halfColumns, setting.halfRows);
        return isAccurate(record, Math.abs(value), reach) ? value : exactlyAt(runs.triangle(), column, row);
    }

    private boolean isAccurate(int record, double size, double reach) {
        return records[record + FIXED_ERROR] * reach < setting.absoluteError + records[record + SPARE_SHARE] * size;
    }

    private void fit(RoundedTriangle t, double[] target, int record) {
        double offset = -(t.normalX * t.x + t.normalY * t.y + t.normalZ * t.z);
        double offsetSize = (t.sizeX * Math.abs(t.x) + t.sizeY * Math.abs(t.y))
                + (t.sizeZ * Math.abs(t.z) + RoundedTriangle.LEAST_SIZE);
        ScreenVector start = setting.start;
        double factor = -1 / setting.along.dot(t.normalX, t.normalY, t.normalZ, offset);
        double divisorSize = setting.alongSizes.dot(t.sizeX, t.sizeY, t.sizeZ, offsetSize);
        double dividendSize = start.sizes.dot(t.sizeX, t.sizeY, t.sizeZ, offsetSize);
        double divisorError = ERROR * divisorSize * Math.abs(factor);
        target[record + MIDDLE] = factor * start.middle.dot(t.normalX, t.normalY, t.normalZ, offset);
        target[record + PER_COLUMN] = factor * start.perColumn.dot(t.normalX, t.normalY, t.normalZ, offset);
        target[record + PER_ROW] = factor * start.perRow.dot(t.normalX, t.normalY, t.normalZ, offset);
        target[record + FIXED_ERROR] = dividendSize * Math.abs(factor) * ERROR + TINY;
        target[record + SPARE_SHARE] = divisorError < MOST_DIVISOR_ERROR && divisorSize < LARGEST_DIVISOR
                ? setting.relativeError - divisorError
                : Double.NaN;
    }

    /** Within 2^-47 of itself. */
    private double exactlyAt(int triangle, double column, double row) {
        LinearOnScreen fit = exactFits.get(triangle);
        if (fit == null || !fit.isSharpAt(column, row)) {
            ExactVector plane = Normals.exactPlaneOf(setting.scene, triangle);
            Dyadic[] parts = new Dyadic[4];
            Arrays.setAll(parts, k -> plane.dot(setting.inverse[k]));
            fit = LinearOnScreen.of(new ExactVector(parts[0], parts[1], parts[2], parts[3]), column, row);
            exactFits.put(triangle, fit);
        }
        return fit.at(column, row);
    }
}
