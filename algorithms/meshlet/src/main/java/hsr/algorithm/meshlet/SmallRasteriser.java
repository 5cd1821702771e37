package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;

/**
 * Draws small triangles, with no test for occlusion. Their spans are gathered and sorted by length, so that a processor
 * can predict where each ends.
 */
final class SmallRasteriser {
    /** The most columns and rows of a small triangle's box in the tile. */
    static final int LARGEST = 16;

    private static final int MOST_ROWS = 200;
    private static final int BUCKET = 3 * MOST_ROWS;

    private final KeyTile tile;
    private final Counters<FrameWork> work;

    /** Four for each row: its first sample in the tile, the key there, the step, and the columns of its two edges. */
    private final long[] rows = new long[4 * MOST_ROWS];

    private int rowsEnd;

    /** A bucket for each length, with spans as {@link KeyTile#drawShortSpans} takes them. */
    private final long[] spans = new long[BUCKET * (LARGEST + 1)];

    private final int[] bucketEnds = new int[LARGEST + 1];

    SmallRasteriser(KeyTile tile, Counters<FrameWork> work) {
        this.tile = tile;
        this.work = work;
        for (int length = 0; length <= LARGEST; length++) {
            bucketEnds[length] = BUCKET * length;
        }
    }

    /** It is drawn by the next flush. Returns false, and adds nothing, if a sample is too close to an edge. */
    boolean add(int triangle, TriangleSetUp setUp) {
        if (rowsEnd > rows.length - 4 * LARGEST) {
            flush();
        }
        long lift = tile.liftFor(setUp.depthError, 2 * LARGEST);
        tile.allowFor(lift);
        return scan(
                setUp, setUp.firstKey(triangle, lift, tile), tile.stepOf(setUp.perColumn), tile.stepOf(setUp.perRow));
    }

    private boolean scan(TriangleSetUp setUp, long firstKey, long step, long perRow) {
        long onLong = setUp.onLong;
        long onUpper = setUp.onUpper;
        long onLower = setUp.onLower;
        long key = firstKey;
        long sample = KeyTile.sampleAt(0, setUp.top);
        long middle = KeyTile.sampleAt(0, setUp.middle);
        int at = rowsEnd;
        int end = at + 4 * (setUp.bottom - setUp.top);
        do {
            long onShort = TriangleSetUp.pick(sample - middle, onUpper, onLower);
            if (setUp.isInDoubt(onLong) || setUp.isInDoubt(onShort)) {
                return false;
            }
            rows[at + 3] = (long) TriangleSetUp.columnAt(onLong) << 32
                    | Integer.toUnsignedLong(TriangleSetUp.columnAt(onShort));
            rows[at] = sample;
            rows[at + 1] = key;
            rows[at + 2] = step;
            onLong += setUp.longStep;
            onUpper += setUp.upperStep;
            onLower += setUp.lowerStep;
            key += perRow;
            sample += KeyTile.STRIDE;
            at += 4;
            // A test by xor keeps the compiler from preparing for a long loop.
        } while ((at ^ end) != 0);
        rowsEnd = end;
        return true;
    }

    void flush() {
        if (rowsEnd == 0) {
            return;
        }
        int lengths = sortSpans();
        for (int rest = lengths & ~1; rest != 0; rest &= rest - 1) {
            int length = Integer.numberOfTrailingZeros(rest);
            int start = BUCKET * length;
            tile.drawShortSpans(spans, start, bucketEnds[length], length);
            work.add(FrameWork.DEPTH_TESTS, (long) ((bucketEnds[length] - start) / 3) * length);
            bucketEnds[length] = start;
        }
        bucketEnds[0] = 0;
        rowsEnd = 0;
    }

    /** Returns a bit for each length that there is. */
    private int sortSpans() {
        int lengths = 0;
        int columns = tile.columns();
        for (int k = 0; k < rowsEnd; k += 4) {
            int one = (int) (rows[k + 3] >> 32);
            int other = (int) rows[k + 3];
            long sample = rows[k];
            long key = rows[k + 1];
            long step = rows[k + 2];
            int start = Math.max(0, Math.min(one, other));
            int length = Math.max(0, Math.min(columns, Math.max(one, other)) - start);
            int at = bucketEnds[length];
            bucketEnds[length] = at + 3;
            spans[at + 2] = step;
            spans[at + 1] = key + start * step;
            spans[at] = sample + start;
            lengths |= 1 << length;
        }
        return lengths;
    }
}
