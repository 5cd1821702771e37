package hsr.algorithm.meshlet;

/**
 * A bit for each sample under a cluster that is not yet nearer than all of it. The box of a cluster on the far side of
 * an object often reaches past the outline, though few of its triangles do.
 */
final class OcclusionMask {
    private static final int WIDEST = Long.SIZE - Byte.SIZE;
    private static final int PROBES = 4;

    /** Testing this many costs about as much as drawing a triangle. */
    private static final int SAMPLES_A_TRIANGLE = 48;

    private final KeyTile tile;
    private final long[] rows = new long[KeyTile.SIDE];
    private int firstColumn;

    OcclusionMask(KeyTile tile) {
        this.tile = tile;
    }

    /** Makes the mask for a {@link PackedBox} in the tile, and returns true; unless probes say that it won't pay. */
    boolean tryToSet(long box, double nearest, int triangles) {
        long key = KeyTile.keyBefore(nearest);
        int left = PackedBox.left(box);
        int top = PackedBox.top(box);
        int columns = PackedBox.columns(box);
        int bottom = top + PackedBox.rows(box);
        if (columns > WIDEST || columns * (bottom - top) > SAMPLES_A_TRIANGLE * triangles) {
            return false;
        }
        long hidden = 0;
        for (int k = 0; k < PROBES; k++) {
            int column = left + columns * (1 + (k & 1)) / 3;
            int row = top + (bottom - top) * (1 + k / 2) / 3;
            hidden += (tile.key(KeyTile.sampleAt(column, row)) - key) >>> 63;
        }
        if (hidden < PROBES) {
            return false;
        }
        firstColumn = left;
        for (int row = top; row < bottom; row++) {
            rows[row] = ~samplesBelow(KeyTile.sampleAt(left, row), columns, key);
        }
        return true;
    }

    /** It reads on into the padding of the tile's rows. */
    private long samplesBelow(int first, int count, long key) {
        long bits = 0;
        for (int k = 0; k < count; k += Byte.SIZE) {
            bits |= (long) tile.whichOfEightAreBelow(first + k, key) << k;
        }
        return bits;
    }

    /** For triangles whose boxes lie in the mask's. */
    void removeHidden(TriangleList list) {
        int count = 0;
        for (int k = 0; k < list.size; k++) {
            long box = list.boxes[k];
            long seen = anyOf(PackedBox.top(box), PackedBox.rows(box))
                    >>> (PackedBox.left(box) - firstColumn)
                    << -PackedBox.columns(box);
            list.corners[count] = list.corners[k];
            list.boxes[count] = box;
            count += (int) ((seen | -seen) >>> 63);
        }
        list.size = count;
    }

    /** Up to four rows take no loop. */
    private long anyOf(int top, int count) {
        long bits = rows[top] | rows[top + ((count - 1) >> 1)] | rows[top + (count >> 1)] | rows[top + count - 1];
        for (int row = top + 1; count > 4 && row < top + count - 1; row++) {
            bits |= rows[row];
        }
        return bits;
    }
}
