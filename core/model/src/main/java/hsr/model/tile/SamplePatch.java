package hsr.model.tile;

import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.geometry.SampleBox;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The positions of one tile's samples, wherever they lie, sorted into a grid of cells over their bounds. Immutable.
 *
 * <p>A sample's <i>place</i> is its rank in that order, so the samples of neighbouring cells in a row are one run of
 * places. The way from a coordinate to its cell never falls, however it rounds: the samples in a box are always in the
 * cells from that of its one corner to that of the other.
 */
public final class SamplePatch {
    public static final int SIDE = 128;
    /** Narrow cells make runs shorter, and no more of them. */
    public static final int CELL_COLUMNS = 2 * SIDE;

    public static final int CELL_ROWS = SIDE;

    /** A block of cells holds about 8×8 samples. */
    public static final int BLOCK_COLUMNS = 16;

    public static final int BLOCK_ROWS = 8;
    public static final int BLOCKS_ACROSS = CELL_COLUMNS / BLOCK_COLUMNS;
    public static final int BLOCKS = BLOCKS_ACROSS * CELL_ROWS / BLOCK_ROWS;

    /**
     * The least box round some positions, borders included. Round none, its sides are infinite and the wrong way round.
     */
    public record Bounds(double left, double right, double top, double bottom) {}

    static final int BYTES = SIDE * SIDE * (2 * Double.BYTES + Character.BYTES)
            + CELL_COLUMNS * CELL_ROWS * Character.BYTES
            + BLOCKS * 8 * Double.BYTES;

    private static final Bounds NOWHERE = new Bounds(
            Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    private final SampleBox tile;
    private final Bounds bounds;
    private final double cellsPerColumn;
    private final double cellsPerRow;
    private final int count;

    /** By place. */
    private final double[] xs;

    private final double[] ys;

    /** In the tile's reading order; {@link #count} for a sample with no sight line. */
    private final char[] places;

    /** The first place of each cell, row by row, and then the count. */
    private final char[] starts = new char[CELL_COLUMNS * CELL_ROWS + 1];

    private final Bounds[] blocks = new Bounds[BLOCKS];

    SamplePatch(SampleBox tile, SamplePositions positions) {
        this.tile = tile;
        int width = tile.right() - tile.left();
        places = new char[width * (tile.bottom() - tile.top())];
        double[] across = new double[places.length];
        double[] down = new double[places.length];
        int seeing = 0;
        for (int sample = 0; sample < places.length; sample++) {
            Position at = positions.of(tile.left() + sample % width, tile.top() + sample / width);
            places[sample] = at == null ? Character.MAX_VALUE : (char) seeing;
            if (at != null) {
                at.requireFinite();
                across[seeing] = at.column();
                down[seeing++] = at.row();
            }
        }
        count = seeing;
        bounds = boundsOf(across, down, 0, count, NOWHERE);
        cellsPerColumn = cellsPerUnit(CELL_COLUMNS, bounds.right - bounds.left);
        cellsPerRow = cellsPerUnit(CELL_ROWS, bounds.bottom - bounds.top);
        xs = new double[count];
        ys = new double[count];
        sort(across, down);
        Arrays.setAll(blocks, this::findBoundsOf);
    }

    /** Where all positions are equal, or their span overflows, any finite scale will do. */
    private static double cellsPerUnit(int cells, double span) {
        double scale = cells / span;
        return scale > 0 && scale < Double.POSITIVE_INFINITY ? scale : 1;
    }

    /** A counting sort. */
    private void sort(double[] across, double[] down) {
        char[] cells = new char[count];
        for (int k = 0; k < count; k++) {
            cells[k] = (char) (cellRowOf(down[k]) * CELL_COLUMNS + cellColumnOf(across[k]));
            starts[cells[k]]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] = (char) (starts[cell] + starts[cell - 1]);
        }
        for (int sample = places.length - 1; sample >= 0; sample--) {
            int k = places[sample];
            if (k == Character.MAX_VALUE) {
                places[sample] = (char) count;
            } else {
                places[sample] = --starts[cells[k]];
                xs[places[sample]] = across[k];
                ys[places[sample]] = down[k];
            }
        }
    }

    private Bounds findBoundsOf(int block) {
        int left = block % BLOCKS_ACROSS * BLOCK_COLUMNS;
        int top = block / BLOCKS_ACROSS * BLOCK_ROWS;
        Bounds around = NOWHERE;
        for (int row = top; row < top + BLOCK_ROWS; row++) {
            around = boundsOf(xs, ys, start(left, row), start(left + BLOCK_COLUMNS, row), around);
        }
        return around;
    }

    private static Bounds boundsOf(double[] across, double[] down, int from, int to, Bounds others) {
        double left = others.left;
        double right = others.right;
        double top = others.top;
        double bottom = others.bottom;
        for (int k = from; k < to; k++) {
            left = Math.min(left, across[k]);
            right = Math.max(right, across[k]);
            top = Math.min(top, down[k]);
            bottom = Math.max(bottom, down[k]);
        }
        return new Bounds(left, right, top, bottom);
    }

    public SampleBox tile() {
        return tile;
    }

    /** The samples that have a sight line. */
    public int count() {
        return count;
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Blocks are counted row by row. */
    public Bounds boundsOf(int block) {
        return blocks[block];
    }

    /** Held to the grid. */
    public int cellColumnOf(double x) {
        return (int) Math.max(0, Math.min(CELL_COLUMNS - 1, (x - bounds.left) * cellsPerColumn));
    }

    public int cellRowOf(double y) {
        return (int) Math.max(0, Math.min(CELL_ROWS - 1, (y - bounds.top) * cellsPerRow));
    }

    /** The first place of a cell. The column may be one past the last. */
    public int start(int cellColumn, int cellRow) {
        return starts[cellRow * CELL_COLUMNS + cellColumn];
    }

    public double x(int place) {
        return xs[place];
    }

    public double y(int place) {
        return ys[place];
    }

    /** Writes ids that are given by place. That at {@link #count} goes to the samples with no sight line. */
    public void write(int[] ids, IdImage image) {
        int sample = 0;
        for (int row = tile.top(); row < tile.bottom(); row++) {
            for (int column = tile.left(); column < tile.right(); column++) {
                image.set(column, row, ids[places[sample++]]);
            }
        }
    }

    @Nullable
    Position positionOf(int column, int row) {
        int place = places[(row - tile.top()) * (tile.right() - tile.left()) + column - tile.left()];
        return place == count ? null : new Position(xs[place], ys[place]);
    }
}
