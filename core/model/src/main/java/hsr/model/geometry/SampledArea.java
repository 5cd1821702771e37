package hsr.model.geometry;

import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.View;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * The part of the screen that an image's samples look at, with as many cells as the image has samples. Through a lens,
 * the cells are narrow where samples are dense. Not for sharing between threads.
 */
final class SampledArea {
    // Nothing beyond these is within half a sample of one.
    final double left;
    final double right;
    final double top;
    final double bottom;

    private final View view;
    private final SamplePositions positions;

    // Where the cells start, in rising order. On the grid they are the samples, and these are empty.
    private final double[] columnStarts;
    private final double[] rowStarts;

    private int lastColumn = -1;
    private int lastRow;
    private @Nullable Neighbourhood last;

    SampledArea(View view, SamplePositions positions) {
        this.view = view;
        this.positions = positions;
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
        return positions.isGrid();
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
        if (!(fromX <= right && toX >= left && fromY <= bottom && toY >= top)) {
            return new SampleBox(0, 0, 0, 0);
        }
        return new SampleBox(
                cellOf(fromX, columnStarts, view.columns()),
                cellOf(toX, columnStarts, view.columns()) + 1,
                cellOf(fromY, rowStarts, view.rows()),
                cellOf(toY, rowStarts, view.rows()) + 1);
    }

    /** The cells within so many samples of the image from a sample. */
    SampleBox cellsAround(Neighbourhood sample, double reach) {
        double wide =
                reach * (Math.abs(sample.across().x()) + Math.abs(sample.down().x()));
        double high =
                reach * (Math.abs(sample.across().y()) + Math.abs(sample.down().y()));
        return cellsOf(sample.column() - wide, sample.column() + wide, sample.row() - high, sample.row() + high);
    }

    private int cellOf(double coordinate, double[] starts, int count) {
        int found = isGrid() ? 0 : Arrays.binarySearch(starts, coordinate + 0.0);
        double cell = isGrid() ? coordinate : found < 0 ? -found - 2 : found;
        return (int) Math.max(0, Math.min(count - 1, cell));
    }
}
