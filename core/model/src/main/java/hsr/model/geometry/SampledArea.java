package hsr.model.geometry;

import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.View;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * The part of the screen that an image's samples look at, with as many cells as the image has samples. Through a lens,
 * the cells are narrow where samples are dense. Threads may share it, but for {@link #around}.
 */
final class SampledArea {
    // Nothing beyond these is within half a sample of one.
    final double left;
    final double right;
    final double top;
    final double bottom;

    private final View view;
    private final SamplePositions positions;
    private final boolean isGrid;

    // Where the cells start, in rising order. On the grid they are the samples, and these are empty.
    private final double[] columnStarts;
    private final double[] rowStarts;

    private int lastColumn = -1;
    private int lastRow;
    private @Nullable Neighbourhood last;

    SampledArea(View view, SamplePositions positions) {
        this.view = view;
        this.positions = positions;
        isGrid = positions.isGrid();
        columnStarts = new double[isGrid() ? 0 : view.columns()];
        rowStarts = new double[isGrid() ? 0 : view.rows()];
        if (isGrid()) {
            left = -0.5;
            right = view.columns() - 0.5;
            top = -0.5;
            bottom = view.rows() - 0.5;
            return;
        }
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        DoubleSummaryStatistics down = new DoubleSummaryStatistics();
        survey(across, down);
        // No step to a neighbour is longer than the two spans together.
        double margin = 1 + (across.getMax() - across.getMin()) + (down.getMax() - down.getMin());
        left = across.getMin() - margin;
        right = across.getMax() + margin;
        top = down.getMin() - margin;
        bottom = down.getMax() + margin;
    }

    /** For another thread. */
    SampledArea(SampledArea other) {
        view = other.view;
        positions = other.positions;
        isGrid = other.isGrid;
        columnStarts = other.columnStarts;
        rowStarts = other.rowStarts;
        left = other.left;
        right = other.right;
        top = other.top;
        bottom = other.bottom;
    }

    /** Each column and row of cells starts at the position of that column or row which is nearest the middle. */
    private void survey(DoubleSummaryStatistics across, DoubleSummaryStatistics down) {
        across.accept(0);
        down.accept(0);
        for (int row = 0; row < view.rows(); row++) {
            for (int column = 0; column < view.columns(); column++) {
                Position at = positions.of(column, row);
                if (at != null) {
                    across.accept(at.column());
                    down.accept(at.row());
                    columnStarts[column] = row <= view.rows() / 2 ? at.column() : columnStarts[column];
                    rowStarts[row] = column <= view.columns() / 2 ? at.row() : rowStarts[row];
                }
            }
        }
        Arrays.sort(columnStarts);
        Arrays.sort(rowStarts);
    }

    boolean isGrid() {
        return isGrid;
    }

    /** Null for a sample that has no sight line. */
    @Nullable
    Neighbourhood around(int column, int row) {
        if (column != lastColumn || row != lastRow) {
            lastColumn = column;
            lastRow = row;
            last = isGrid() ? Neighbourhood.plain(column, row) : Neighbourhood.of(view, positions, column, row);
        }
        return last;
    }

    /** The cells that a box on screen meets. */
    SampleBox cellsOf(double fromX, double toX, double fromY, double toY) {
        return cellsBetween(columnOf(fromX), columnOf(toX), rowOf(fromY), rowOf(toY));
    }

    /** Just outside the cells if the place is outside the area. */
    int columnOf(double x) {
        return x < left ? -1 : x <= right ? cellOf(x, columnStarts, view.columns()) : view.columns();
    }

    int rowOf(double y) {
        return y < top ? -1 : y <= bottom ? cellOf(y, rowStarts, view.rows()) : view.rows();
    }

    /** The last column and row are among them. */
    SampleBox cellsBetween(int firstColumn, int lastColumn, int firstRow, int lastRow) {
        return new SampleBox(firstColumn, lastColumn + 1, firstRow, lastRow + 1).within(SampleBox.of(view));
    }

    /** The cells within so many samples of the image from a sample. */
    SampleBox cellsAround(Neighbourhood sample, double reach) {
        double wide = sample.wide(reach);
        double high = sample.high(reach);
        return cellsOf(sample.column() - wide, sample.column() + wide, sample.row() - high, sample.row() + high);
    }

    private int cellOf(double coordinate, double[] starts, int count) {
        int found = isGrid() ? 0 : Arrays.binarySearch(starts, coordinate + 0.0);
        int cell = isGrid() ? (int) coordinate : found < 0 ? -found - 2 : found;
        return Math.max(0, Math.min(count - 1, cell));
    }
}
