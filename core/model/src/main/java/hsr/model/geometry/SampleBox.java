package hsr.model.geometry;

import hsr.model.View;

/** The columns from {@code left} up to {@code right}, in the rows from {@code top} up to {@code bottom}. */
public record SampleBox(int left, int right, int top, int bottom) {
    public static SampleBox of(View view) {
        return new SampleBox(0, view.columns(), 0, view.rows());
    }

    public SampleBox within(SampleBox other) {
        return new SampleBox(
                Math.max(left, other.left),
                Math.min(right, other.right),
                Math.max(top, other.top),
                Math.min(bottom, other.bottom));
    }

    /** Whether two boxes that are not empty share a sample. */
    public boolean meets(SampleBox other) {
        return ((left - other.right) & (other.left - right) & (top - other.bottom) & (other.top - bottom)) < 0;
    }

    boolean holds(int column, int row) {
        return column >= left && column < right && row >= top && row < bottom;
    }

    public boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    /** The number of squares of this side that cover it. */
    public int squareCount(int side) {
        return ((right - left + side - 1) / side) * ((bottom - top + side - 1) / side);
    }

    /** One of those, counted row by row, and cut to this box. */
    public SampleBox square(int index, int side) {
        int across = (right - left + side - 1) / side;
        int column = left + index % across * side;
        int row = top + index / across * side;
        return new SampleBox(column, Math.min(right, column + side), row, Math.min(bottom, row + side));
    }
}
