package hsr.algorithm.meshlet;

import hsr.model.geometry.SampleBox;
import java.util.Arrays;

/**
 * Above a tile's keys: a key that none exceeds in each block of 8×8 samples, and above those a bit for each block that
 * is still <i>open</i>. A block is closed once all of it is nearer than the front, the depth that drawing has reached.
 * Drawing only brings samples nearer, so it leaves both levels true, and tests tighten what they need. Positions count
 * from the tile's corner.
 */
final class DepthPyramid {
    static final int BLOCK = 8;

    private static final int BLOCKS_A_SIDE = KeyTile.SIDE / BLOCK;

    private final KeyTile tile;
    private final long[] blocks = new long[BLOCKS_A_SIDE * BLOCKS_A_SIDE];
    private final long[] open = new long[BLOCKS_A_SIDE];
    private long front;

    /** For each block, the sample that last failed a test: the likeliest to fail the next. */
    private final int[] witnesses = new int[blocks.length];

    DepthPyramid(KeyTile tile) {
        this.tile = tile;
    }

    void clear() {
        Arrays.fill(blocks, Long.MAX_VALUE);
        Arrays.fill(open, -1);
        front = KeyTile.keyBefore(Double.NEGATIVE_INFINITY);
        for (int y = 0; y < KeyTile.SIDE; y += BLOCK) {
            for (int x = 0; x < KeyTile.SIDE; x += BLOCK) {
                witnesses[blockAt(x, y)] = KeyTile.sampleAt(x, y);
            }
        }
    }

    /** Says that little of what is still to be drawn is nearer than this. Only the speed of tests depends on it. */
    void advanceTo(double depth) {
        front = Math.max(front, KeyTile.keyBefore(depth));
    }

    /** A bit for each block under a run of samples. Where it is clear, all keys are below this one. */
    long blocksInDoubt(int left, int right, int y, long key) {
        long run = (2L << ((right - 1) >> 3)) - (1L << (left >> 3));
        return key >= front ? run & open[y >> 3] : run;
    }

    /** Whether each sample of a box of the image, in the tile, is proven to show something nearer than this depth. */
    boolean hides(SampleBox box, double depth) {
        return hides(PackedBox.inTile(box, tile.box()), KeyTile.keyBefore(depth));
    }

    /** The same for a {@link PackedBox}, which callers need not allocate. */
    private boolean hides(long box, long key) {
        int left = PackedBox.left(box);
        int right = left + PackedBox.columns(box);
        int top = PackedBox.top(box);
        int bottom = top + PackedBox.rows(box);
        for (int y = top & -BLOCK; y < bottom; y += BLOCK) {
            for (long rest = blocksInDoubt(left, right, y, key); rest != 0; rest &= rest - 1) {
                int x = BLOCK * Long.numberOfTrailingZeros(rest);
                if (!isBlockNearer(x, y, key)
                        && !areSamplesNearer(
                                Math.max(left, x),
                                Math.min(right, x + BLOCK),
                                Math.max(top, y),
                                Math.min(bottom, y + BLOCK),
                                key)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** For a part of a block that is not nearer as a whole. */
    private boolean areSamplesNearer(int left, int right, int top, int bottom, long key) {
        int witness = witnesses[blockAt(left, top)];
        int column = witness % KeyTile.STRIDE;
        int row = witness / KeyTile.STRIDE;
        if (((left - 1 - column) & (column - right) & (top - 1 - row) & (row - bottom)) < 0) {
            return false;
        }
        int wanted = ((1 << (right - left)) - 1) << (left % BLOCK);
        for (int y = top; y < bottom; y++) {
            if ((~tile.whichOfEightAreBelow(KeyTile.sampleAt(left & -BLOCK, y), key) & wanted) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether all keys are below this one in the block that starts at a position. If not, its witness is not. */
    boolean isBlockNearer(int x, int y, long key) {
        int block = blockAt(x, y);
        if (blocks[block] >= key
                && !(tile.key(witnesses[block]) < key && tighten(block, KeyTile.sampleAt(x, y), key))) {
            return false;
        }
        open[y >> 3] &= ~((blocks[block] - front) >>> 63 << (x >> 3));
        return true;
    }

    private boolean tighten(int block, int first, long key) {
        long farthest = KeyTile.keyBefore(Double.NEGATIVE_INFINITY);
        for (int start = first + (BLOCK - 1) * KeyTile.STRIDE; start >= first; start -= KeyTile.STRIDE) {
            farthest = KeyTile.larger(farthest, tile.largestOfEight(start));
            if (farthest >= key) {
                int notBelow = ~tile.whichOfEightAreBelow(start, key) & 0xFF;
                witnesses[block] = start + Integer.SIZE - 1 - Integer.numberOfLeadingZeros(notBelow);
                return false;
            }
        }
        blocks[block] = farthest;
        return true;
    }

    private static int blockAt(int x, int y) {
        return (y >> 3) * BLOCKS_A_SIDE + (x >> 3);
    }
}
