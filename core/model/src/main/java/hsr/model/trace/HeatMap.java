package hsr.model.trace;

import hsr.model.View;
import hsr.model.geometry.Extent;
import hsr.model.geometry.SampleBox;

/** Adds up steps of work over spans, boxes and extents on screen. With no columns it records nothing. */
public abstract class HeatMap {
    private final int columns;
    private final int rows;

    /** Changes at the corners of boxes, so that a box of any size takes four additions. */
    private final double[] changes;

    protected HeatMap(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        changes = new double[Math.multiplyExact(columns + 1, rows + 1)];
    }

    /** Spreads some steps of work evenly over the columns from {@code from} up to {@code to}. */
    public void add(int row, int from, int to, long steps) {
        if (columns > 0) {
            spread(from, to, row, row + 1, steps);
        }
    }

    public void add(SampleBox box, long steps) {
        if (columns > 0) {
            spread(box.left(), box.right(), box.top(), box.bottom(), steps);
        }
    }

    /** Spreads them over an extent that was taken in a view of any size. */
    public void add(Extent extent, View view, long steps) {
        if (columns > 0) {
            spread(
                    sampleAt(extent.left(), view.columns(), columns),
                    sampleAt(extent.right(), view.columns(), columns) + 1,
                    sampleAt(extent.top(), view.rows(), rows),
                    sampleAt(extent.bottom(), view.rows(), rows) + 1,
                    steps);
        }
    }

    private static int sampleAt(double position, int outOf, int count) {
        return Math.max(0, Math.min(count - 1, (int) ((position + 0.5) / outOf * count)));
    }

    private synchronized void spread(int left, int right, int top, int bottom, long steps) {
        if (left < right && top < bottom) {
            double each = steps / ((double) (right - left) * (bottom - top));
            changes[top * (columns + 1) + left] += each;
            changes[top * (columns + 1) + right] -= each;
            changes[bottom * (columns + 1) + left] -= each;
            changes[bottom * (columns + 1) + right] += each;
        }
    }

    /** The steps for each sample, row by row. */
    public synchronized float[] steps() {
        float[] steps = new float[columns * rows];
        double[] above = new double[columns];
        for (int row = 0; row < rows; row++) {
            double sum = 0;
            for (int column = 0; column < columns; column++) {
                sum += changes[row * (columns + 1) + column];
                above[column] += sum;
                // What is left where boxes have ended is rounding.
                steps[row * columns + column] = above[column] < 1e-7 ? 0 : (float) above[column];
            }
        }
        return steps;
    }
}
