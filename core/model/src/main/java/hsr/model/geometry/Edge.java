package hsr.model.geometry;

import hsr.model.screen.ScreenLine;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import org.jspecify.annotations.Nullable;

/** A side of an {@link Outline} that crosses the rows from {@link #top} up to {@link #bottom}. */
public final class Edge {
    private final Outline outline;
    private int fromCorner;
    private int toCorner;
    private int top;
    private int bottom;
    private boolean isLeft;
    private int columns;
    private double x;
    private double y;
    private double slope;
    private double error;

    private double run;
    private double rise;
    private boolean isOnGrid;
    private @Nullable ScreenLine exact;

    Edge(Outline outline) {
        this.outline = outline;
    }

    void set(ScreenPoint[] corners, int fromCorner, int toCorner, int winding, int columns) {
        ScreenPoint from = corners[fromCorner];
        ScreenPoint to = corners[toCorner];
        this.fromCorner = fromCorner;
        this.toCorner = toCorner;
        this.columns = columns;
        top = Math.min(from.row, to.row);
        bottom = Math.max(from.row, to.row);
        isLeft = (from.row < to.row) == (winding > 0);
        x = from.x;
        y = from.y;
        run = to.x - from.x;
        rise = to.y - from.y;
        slope = run / rise;
        error = errorOf(slope, Math.max(from.error, to.error));
        isOnGrid = from.isOnGrid && to.isOnGrid;
        exact = null;
    }

    /**
     * Bounds the error of where an edge crosses one of its rows, from that of its ends. The rounded line's error is
     * linear along the true edge, so it is largest at an end: e + |slope| e. Rounding the slope and evaluating add 7u
     * of the edge's width and u of x. Since e is at least 8u of any x, that is under 2e.
     */
    static double errorOf(double slope, double e) {
        return 2 * e * (Math.abs(slope) + 2);
    }

    /** The first column right of an edge whose ends are {@link ScreenTransform#ON_GRID}, in one of its rows. */
    static int columnOnGrid(double x, double y, double run, double rise, int row) {
        // Positions are at most 2^29 steps of the grid, so nothing here reaches 2^62.
        long steps = stepsIn(rise);
        long position = stepsIn(x) * steps + stepsIn(row - y) * stepsIn(run);
        return (int) -Math.floorDiv(-position, steps * ScreenTransform.GRID);
    }

    private static long stepsIn(double onGrid) {
        return (long) (onGrid * ScreenTransform.GRID);
    }

    public int top() {
        return top;
    }

    public int bottom() {
        return bottom;
    }

    /** Where its line crosses a height on screen, rounded: for drawing. */
    public double roundedColumn(double row) {
        return x + slope * (row - y);
    }

    /** Whether the outline lies to the right of this edge. */
    public boolean isLeft() {
        return isLeft;
    }

    /** The first column to the right of the edge in one of its rows, exactly, held between 0 and the image's width. */
    public int column(int row) {
        int column = ScreenTransform.certainCeiling(x + slope * (row - y), error, columns);
        return column >= 0 ? column : exactColumn(row);
    }

    private int exactColumn(int row) {
        if (isOnGrid) {
            return Math.max(0, Math.min(columns, columnOnGrid(x, y, run, rise, row)));
        }
        if (exact == null) {
            exact = ScreenLine.through(outline.exactCorner(fromCorner), outline.exactCorner(toCorner));
        }
        return exact.columnAt(row, columns);
    }
}
