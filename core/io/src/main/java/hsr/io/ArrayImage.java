package hsr.io;

import hsr.model.BadInputException;
import java.util.List;
import java.util.OptionalInt;

/** A NumPy array seen as an image. Axes of length 1 do not count, and a last axis may hold channels. */
public final class ArrayImage {

    private final NpyArray array;
    private final int columns;
    private final int rows;
    private final int channels;
    private final int channel;

    /** The columns and rows of the image in an array, for when no size is given. */
    public static int[] sizeOf(NpyArray array) {
        List<Integer> axes = array.shape().size() == 2
                ? array.shape()
                : array.shape().stream().filter(size -> size != 1).toList();
        if (axes.size() < 2 || axes.size() > 3) {
            throw new BadInputException("the shape " + array.shapeText() + " is not that of one image")
                    .in(array.source());
        }
        return new int[] {axes.get(1), axes.get(0)};
    }

    /** An image of a known size, from the given channel if the array has several. */
    public ArrayImage(NpyArray array, int columns, int rows, OptionalInt channelIfSeveral) {
        this.array = array;
        this.columns = columns;
        this.rows = rows;
        int last = array.shape().isEmpty() ? 1 : array.shape().get(array.shape().size() - 1);
        boolean isPlain = array.hasShape(rows, columns);
        channels = isPlain ? 1 : last;
        channel = isPlain ? 0 : channelIfSeveral.orElse(last);
        if (!array.hasShape(rows, columns, channels) || channel >= channels) {
            String advice = array.hasShape(columns, rows)
                    ? "; its axes may be swapped"
                    : array.hasShape(rows, columns, last) ? "; save one channel, or name the --renderer" : "";
            throw new BadInputException("the shape is " + array.shapeText() + ", but an image of " + columns + "x"
                            + rows + " needs (" + rows + ", " + columns + ")" + advice)
                    .in(array.source());
        }
    }

    public NpyArray array() {
        return array;
    }

    /** The value at a column, in a row that is counted from the top of the picture. */
    public double get(int column, int row, boolean rowsRunUpwards) {
        return array.get(indexOf(column, row, rowsRunUpwards));
    }

    /** Fills an array that is as long as a row. */
    public void getRow(int row, boolean rowsRunUpwards, double[] values) {
        array.get(indexOf(0, row, rowsRunUpwards), channels, values);
    }

    private int indexOf(int column, int row, boolean rowsRunUpwards) {
        return ((rowsRunUpwards ? rows - 1 - row : row) * columns + column) * channels + channel;
    }
}
