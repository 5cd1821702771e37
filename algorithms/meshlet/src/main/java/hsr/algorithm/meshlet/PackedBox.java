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
    private static final int BOTH = 1 << LANE | 1;

    private PackedBox() {}

    static long of(int left, int right, int top, int bottom) {
        return (long) (REACH * BOTH - right - (bottom << LANE)) << (2 * LANE) | (REACH * BOTH + left + (top << LANE));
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

    /** In two lanes: twice the reach, less its columns and less its rows. */
    private static int sizes(long box) {
        return (int) (box + (box >>> (2 * LANE)));
    }

    /** 1 if it has at most this many columns and rows, else 0. */
    static int fits(long box, int side) {
        int signs = sizes(box) + (0x8000 - 2 * REACH + side) * BOTH;
        return (signs & (signs << LANE)) >>> 31;
    }

    /** 1 if it has a sample, else 0. */
    static int holdsSample(long box) {
        int signs = (0x8000 + 2 * REACH - 1) * BOTH - sizes(box);
        return (signs & (signs << LANE)) >>> 31;
    }

    static int left(long box) {
        return ((int) box & LANE_MASK) - REACH;
    }

    static int top(long box) {
        return ((int) box >>> LANE) - REACH;
    }

    static int columns(long box) {
        return 2 * REACH - (sizes(box) & LANE_MASK);
    }

    static int rows(long box) {
        return 2 * REACH - (sizes(box) >>> LANE);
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
