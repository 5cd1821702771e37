package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.filter.ExactWork;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;

/** Draws a triangle span by span, in strips as high as the pyramid's blocks, and skips the blocks that hide it. */
final class LargeRasteriser {
    private static final int BLOCK = DepthPyramid.BLOCK;

    /** With a steeper plane, a key that is stepped across the tile might wrap round, and could not be compared. */
    private static final double STEEPEST = 8.0 / KeyTile.SIDE;

    private final KeyTile tile;
    private final DepthPyramid pyramid;
    private final Raster raster;
    private final Counters<FrameWork> work;

    // The triangle in hand. For each row: its span, and the key that it would have in column 0.
    private final int[] starts = new int[KeyTile.SIDE];
    private final int[] ends = new int[KeyTile.SIDE];
    private final long[] keys = new long[KeyTile.SIDE];
    private long step;
    private long lift;
    private long nearest;
    private boolean isSteep;

    LargeRasteriser(Projection projection, KeyTile tile, DepthPyramid pyramid, Counters<FrameWork> work) {
        raster = new Raster(projection, KeyTile.SIDE);
        this.tile = tile;
        this.pyramid = pyramid;
        this.work = work;
    }

    /** Draws a triangle whose box in the image is given. None of its samples is nearer than {@code nearestDepth}. */
    void draw(int triangle, TriangleSetUp setUp, SampleBox box, double nearestDepth) {
        begin(setUp.perColumn, tile.liftFor(setUp.depthError, 2 * KeyTile.SIDE), nearestDepth);
        long firstKey = setUp.firstKey(triangle, lift, tile);
        long perRow = tile.stepOf(setUp.perRow);
        int right = box.right() - tile.box().left();
        for (int strip = setUp.top & -BLOCK; strip < setUp.bottom; strip += BLOCK) {
            if (pyramid.blocksInDoubt(setUp.left, right, strip, nearest) == 0) {
                continue;
            }
            int top = Math.max(setUp.top, strip);
            int bottom = Math.min(setUp.bottom, strip + BLOCK);
            if (!scan(setUp, top, bottom, firstKey + (top - setUp.top) * perRow, perRow)) {
                drawExactly(
                        triangle,
                        new SampleBox(box.left(), box.right(), tile.box().top() + top, box.bottom()),
                        nearestDepth);
                return;
            }
            drawStrip(top, bottom);
        }
    }

    private void begin(double perColumn, long lift, double nearestDepth) {
        step = tile.stepOf(perColumn);
        isSteep = !(Math.abs(perColumn) < STEEPEST);
        this.lift = lift;
        nearest = KeyTile.keyBefore(nearestDepth);
    }

    /** Returns false if a sample is too close to an edge. */
    private boolean scan(TriangleSetUp setUp, int top, int bottom, long firstKey, long perRow) {
        long onLong = setUp.onLong + (top - setUp.top) * setUp.longStep;
        long onUpper = setUp.onUpper + (top - setUp.top) * setUp.upperStep;
        long onLower = setUp.onLower + (top - setUp.top) * setUp.lowerStep;
        long key = firstKey;
        ExactWork.ask();
        for (int row = top; row < bottom; row++) {
            long onShort = TriangleSetUp.pick(row - setUp.middle, onUpper, onLower);
            if (setUp.isInDoubt(onLong) || setUp.isInDoubt(onShort)) {
                return false;
            }
            starts[row] = Math.min(TriangleSetUp.columnAt(onLong), TriangleSetUp.columnAt(onShort));
            ends[row] = Math.max(TriangleSetUp.columnAt(onLong), TriangleSetUp.columnAt(onShort));
            keys[row] = key;
            onLong += setUp.longStep;
            onUpper += setUp.upperStep;
            onLower += setUp.lowerStep;
            key += perRow;
        }
        return true;
    }

    /** With the model's {@link Raster}: for triangles that need clipping, slivers, and samples on an edge. */
    void drawExactly(int triangle, SampleBox window, double nearestDepth) {
        work.add(FrameWork.FALLBACKS);
        int spans = raster.aim(triangle, window) ? raster.scan() : 0;
        if (spans == 0) {
            return;
        }
        begin(raster.step(), tile.liftFor(raster.error(), window.right() - window.left()), nearestDepth);
        int top = raster.row(0) - tile.box().top();
        int row = top;
        for (int span = 0; span < spans; span++, row++) {
            for (; row < raster.row(span) - tile.box().top(); row++) {
                ends[row] = starts[row];
            }
            starts[row] = raster.start(span) - tile.box().left();
            ends[row] = raster.end(span) - tile.box().left();
            keys[row] = tile.keyOf(triangle, KeyTile.fixed(raster.depth(span)) + lift) - starts[row] * step;
        }
        for (int strip = top & -BLOCK; strip < row; strip += BLOCK) {
            drawStrip(Math.max(top, strip), Math.min(row, strip + BLOCK));
        }
    }

    /** For rows that are in one row of blocks. Their spans may reach out of the tile. */
    private void drawStrip(int top, int bottom) {
        int columns = tile.columns();
        int left = columns;
        int right = 0;
        long least = Long.MAX_VALUE;
        for (int row = top; row < bottom; row++) {
            int start = Math.max(0, starts[row]);
            int end = Math.min(columns, ends[row]);
            if (start < end) {
                left = Math.min(left, start);
                right = Math.max(right, end);
                least = Math.min(least, keys[row]);
            }
        }
        long blocks = left < right ? pyramid.blocksInDoubt(left, right, top, nearest) : 0;
        // A block's keys are least at one of its ends, and a true depth is within two lifts of its key.
        least += Math.min(0, (BLOCK - 1) * step) - 2 * lift;
        for (long rest = isSteep ? 0 : blocks; rest != 0; rest &= rest - 1) {
            int column = BLOCK * Long.numberOfTrailingZeros(rest);
            if (pyramid.isBlockNearer(column, top & -BLOCK, Math.max(nearest, least + column * step))) {
                blocks ^= Long.lowestOneBit(rest);
            }
        }
        while (blocks != 0) {
            // The carry runs through the lowest run of blocks.
            long carried = blocks + Long.lowestOneBit(blocks);
            int end = Math.min(columns, BLOCK * Long.numberOfTrailingZeros(carried));
            drawSpans(top, bottom, BLOCK * Long.numberOfTrailingZeros(blocks), end);
            blocks &= carried;
        }
    }

    private void drawSpans(int top, int bottom, int left, int right) {
        int tests = 0;
        for (int row = top; row < bottom; row++) {
            int start = Math.max(left, starts[row]);
            int end = Math.min(right, ends[row]);
            if (start < end) {
                tests += end - start;
                tile.drawSpan(
                        KeyTile.sampleAt(start, row), KeyTile.sampleAt(end, row), keys[row] + start * step, step, lift);
            }
        }
        work.add(FrameWork.DEPTH_TESTS, tests);
    }
}
