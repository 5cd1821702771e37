package hsr.algorithm.meshlet;

import hsr.model.IdImage;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import java.util.Arrays;

/**
 * The depth buffer of one tile. A sample is one long, its key: a far bound on its depth in fixed point, with its
 * triangle in the lowest bits. So the depth test is a minimum, and takes no branch on who wins. Keys too close to tell
 * are settled exactly. Columns and rows count from the tile's corner.
 */
final class KeyTile {
    static final int SIDE = 192;

    /** From one row to the next. The padding spreads a column over the cache. */
    static final int STRIDE = SIDE + 8;

    /** A far bound lies between -1 and 12, so no key reaches {@link #EMPTY}, and no two differ by 2^63. */
    static final double SCALE = 0x1p58;

    private static final long EMPTY = 1L << 62;

    private final long[] keys = new long[SIDE * STRIDE];
    private final DepthOrder order;

    /** The bits that hold the triangle's number plus 1, or 0 for none. */
    private final long idMask;

    private SampleBox box = new SampleBox(0, 0, 0, 0);

    /** The {@link PackedBox} that may hold keys. */
    private long drawn;

    private long closeCalls;

    /** Each true depth in the tile is nearer than its key by less than this power of two. */
    private long widest = 1;

    KeyTile(Projection projection) {
        order = new DepthOrder(projection);
        idMask = 2L * Integer.highestOneBit(projection.scene().triangleCount() | 1) - 1;
        Arrays.fill(keys, EMPTY);
    }

    /** For a depth below 32 in size. It is off by less than 2^-58, which is far below u. */
    static long fixed(double depth) {
        return (long) (depth * SCALE);
    }

    /** What has a key below this is nearer than the depth. */
    static long keyBefore(double depth) {
        return fixed(Math.max(-2, Math.min(2, depth))) - 1;
    }

    static int sampleAt(int column, int row) {
        return row * STRIDE + column;
    }

    /** The tile has to be empty. */
    void moveTo(SampleBox box) {
        this.box = box;
        drawn = PackedBox.of(SIDE, 0, SIDE, 0);
        closeCalls = 0;
    }

    /** Its place in the image. */
    SampleBox box() {
        return box;
    }

    int columns() {
        return box.right() - box.left();
    }

    long closeCalls() {
        return closeCalls;
    }

    long widest() {
        return widest;
    }

    long key(int sample) {
        return keys[sample];
    }

    /** The largest of eight keys in a row. */
    long largestOfEight(int first) {
        long last = larger(larger(keys[first + 7], keys[first]), larger(keys[first + 1], keys[first + 2]));
        return larger(last, larger(larger(keys[first + 3], keys[first + 4]), larger(keys[first + 5], keys[first + 6])));
    }

    /** {@code Math.max} of longs may branch. */
    static long larger(long a, long b) {
        return a - ((a - b) & ((a - b) >> 63));
    }

    /** A bit for each of eight keys in a row that is below this one. */
    int whichOfEightAreBelow(int first, long key) {
        long bits = 0;
        for (int k = 7; k >= 0; k--) {
            bits = bits << 1 | (keys[first + k] - key) >>> 63;
        }
        return (int) bits;
    }

    /**
     * What makes far bounds of depths that are within an error, if their keys are reached in up to this many steps.
     * Making room for the id moves the first key, and each step, by at most idMask + 1.
     */
    long liftFor(double error, int steps) {
        return fixed(error) + (steps + 2) * (idMask + 1);
    }

    long keyOf(int triangle, long farBound) {
        return withoutId(farBound) | (triangle + 1L);
    }

    long withoutId(long depth) {
        return depth & ~idMask;
    }

    /** A change in depth that leaves a key's id alone. */
    long stepOf(double change) {
        return withoutId(fixed(change));
    }

    /** Has to come before keys with this lift are drawn. A true depth is within two lifts of its key. */
    void allowFor(long lift) {
        if (2 * lift >= widest) {
            widest = 4 * Long.highestOneBit(lift);
        }
    }

    /** Returns false, and draws nothing, if the keys are too close to tell. */
    boolean drawUnlessClose(int sample, long key) {
        return drawUnlessClose(keys, sample, key, widest);
    }

    /** Loops hold the two fields in registers, and pass them in. */
    private static boolean drawUnlessClose(long[] keys, int sample, long key, long widest) {
        long stored = keys[sample];
        long lead = key - stored;
        if (((lead + widest) & (-2 * widest)) == 0) {
            return false;
        }
        keys[sample] = stored + (lead & (lead >> 63));
        return true;
    }

    /** Draws spans of one length, up to 16. Each is three values: its first sample, the key there, and the step. */
    void drawShortSpans(long[] spans, int from, int to, int length) {
        for (int at = drawShortUntilClose(spans, from, to, length); at < to; at += 3) {
            drawWithCare((int) spans[at], (int) spans[at] + length, spans[at + 1], spans[at + 2]);
        }
    }

    private int drawShortUntilClose(long[] spans, int from, int to, int length) {
        long[] keys = this.keys;
        long widest = this.widest;
        for (int at = from; at < to; at += 3) {
            long step = spans[at + 2];
            long key = spans[at + 1];
            int sample = (int) spans[at];
            // Counting by shifts keeps the compiler from preparing for a long loop.
            for (int rest = 1 << (length - 1); rest != 0; rest >>= 1, key += step) {
                if (!drawUnlessClose(keys, sample++, key, widest)) {
                    return at;
                }
            }
        }
        return to;
    }

    /** Draws the samples from {@code first} up to {@code end}, and allows for their lift. */
    void drawSpan(int first, int end, long firstKey, long step, long lift) {
        if (2 * lift >= widest) {
            // A sliver's error may be large, so it widens the tile's only if the sliver may be seen.
            if (isBehind(first, end, firstKey - 2 * lift, step)) {
                return;
            }
            allowFor(lift);
        }
        int close = drawUntilClose(first, end, firstKey, step);
        if (close < end) {
            drawWithCare(close, end, firstKey + (close - first) * step, step);
        }
    }

    private boolean isBehind(int first, int end, long nearBound, long step) {
        for (int sample = first; sample < end; sample++) {
            if (nearBound + (sample - first) * step <= keys[sample]) {
                return false;
            }
        }
        return true;
    }

    private int drawUntilClose(int first, int end, long firstKey, long step) {
        long[] keys = this.keys;
        long widest = this.widest;
        int sample = first;
        for (long key = firstKey; sample < end && drawUnlessClose(keys, sample, key, widest); key += step) {
            sample++;
        }
        return sample;
    }

    private void drawWithCare(int first, int end, long firstKey, long step) {
        long key = firstKey;
        for (int sample = first; sample < end; sample++, key += step) {
            // After a doubt, a triangle may be drawn twice.
            if (!drawUnlessClose(sample, key) && triangleOf(key) != triangleOf(keys[sample])) {
                settleCloseCall(sample, key);
            }
        }
    }

    /** Keys may be far coarser than doubles, so those are tried before exact numbers. */
    private void settleCloseCall(int sample, long key) {
        closeCalls++;
        int stored = triangleOf(keys[sample]);
        if (stored == IdImage.NOTHING
                || order.isNearer(triangleOf(key), stored, box.left() + sample % STRIDE, box.top() + sample / STRIDE)) {
            keys[sample] = key;
        }
    }

    private int triangleOf(long key) {
        return (int) (key & idMask) - 1;
    }

    /** Has to come before anything is drawn in a {@link PackedBox}. */
    void willDrawIn(long part) {
        drawn = PackedBox.around(drawn, part);
    }

    /** Writes the tile's triangles to an image that shows nothing there so far, and empties the tile. */
    void moveInto(LazyImage image) {
        SampleBox part = PackedBox.inImage(drawn, box);
        if (!part.isEmpty()) {
            IdImage ids = image.get();
            for (int row = part.top(); row < part.bottom(); row++) {
                moveRow(ids, row, part.left(), part.right());
            }
        }
        widest = 1;
    }

    private void moveRow(IdImage image, int row, int left, int right) {
        int offset = sampleAt(-box.left(), row - box.top());
        for (int column = left; column < right; column++) {
            image.set(column, row, triangleOf(keys[offset + column]));
        }
        Arrays.fill(keys, offset + left, offset + right, EMPTY);
    }
}
