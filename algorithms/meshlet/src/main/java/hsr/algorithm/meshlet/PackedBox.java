package hsr.algorithm.meshlet;

import hsr.model.geometry.SampleBox;

/**
 * A box of samples in or near a tile, as four lanes of one long: its left and top, and its right and bottom counted
 * backwards. So the box round two others is the minimum in each lane, which takes five instructions and no branch.
 */
final class PackedBox {
    /** Sides count from the tile's corner, and have to be less than this far from it. */
    static final int REACH = 1 << 12;

    private static final int LANE = 16;
    private static final int LANE_MASK = (1 << LANE) - 1;
    private static final long TOPS = 0x8000_8000_8000_8000L;

    /** Each half is an axis, with the columns above. Its near side is in the lower lane. */
    private static final long BOTH = 1L << 32 | 1;

    private static final long NEAR_SIDES = LANE_MASK * BOTH;

    private PackedBox() {}

    static long of(int left, int right, int top, int bottom) {
        long near = ((long) left << 32) + top;
        long far = ((long) right << 32) + bottom;
        return (REACH * BOTH - far) << LANE | (REACH * BOTH + near);
    }

    /**
     * From a point rounded up, to one more than it rounded down. The point is x times 2^32 plus y, each with this many
     * bits of fraction.
     */
    static long at(long point, int bits) {
        long near = (((REACH + 1) * BOTH) << bits) - BOTH + point;
        long far = ((REACH * BOTH) << bits) - BOTH - point;
        return (near >>> bits & NEAR_SIDES) | (far >>> bits & NEAR_SIDES) << LANE;
    }

    /** Its first sample, as such a point. */
    static long firstSample(long box, int bits) {
        return ((box & NEAR_SIDES) - REACH * BOTH) << bits;
    }

    static long around(long a, long b) {
        return a - excess(a, b);
    }

    static long within(long a, long b) {
        return b + excess(a, b);
    }

    /** In each lane, how much a is above b, or 0. */
    private static long excess(long a, long b) {
        long differences = (a | TOPS) - b;
        long tops = differences & TOPS;
        return differences & (tops - (tops >>> (LANE - 1)));
    }

    /** In the two halves: twice the reach, less its columns and less its rows. */
    private static long sizes(long box) {
        return (box + (box >>> LANE)) & NEAR_SIDES;
    }

    /** 1 if it has at most this many columns and rows, else 0. */
    static int fits(long box, int side) {
        return areBothSet(sizes(box) + ((1 << LANE) - 2 * REACH + side) * BOTH);
    }

    /** 1 if it has a sample, else 0. */
    static int holdsSample(long box) {
        return areBothSet(((1 << LANE) + 2 * REACH - 1) * BOTH - sizes(box));
    }

    private static int areBothSet(long carries) {
        return (int) (carries & (carries >>> 32)) >>> LANE;
    }

    static int left(long box) {
        return (int) (box >>> 32 & LANE_MASK) - REACH;
    }

    static int top(long box) {
        return (int) (box & LANE_MASK) - REACH;
    }

    static int columns(long box) {
        return 2 * REACH - (int) (sizes(box) >>> 32);
    }

    static int rows(long box) {
        return 2 * REACH - (int) sizes(box);
    }

    /** The same samples, counted from the tile's corner. */
    static long inTile(SampleBox box, SampleBox tile) {
        return of(
                box.left() - tile.left(), box.right() - tile.left(), box.top() - tile.top(), box.bottom() - tile.top());
    }

    /** The same samples, counted from the image's corner. */
    static SampleBox inImage(long box, SampleBox tile) {
        int left = tile.left() + left(box);
        int top = tile.top() + top(box);
        return new SampleBox(left, left + columns(box), top, top + rows(box));
    }
}
