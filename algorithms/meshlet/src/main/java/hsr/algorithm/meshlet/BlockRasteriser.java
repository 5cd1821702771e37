package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.filter.Rounding;
import hsr.model.geometry.SampleBox;

/** Draws a large triangle in the pyramid's blocks, and skips those that it misses or is hidden in. */
final class BlockRasteriser {
    private static final int BLOCK = DepthPyramid.BLOCK;

    /** An edge function is scaled so that its two steps have this size together. */
    private static final double STEP = 0x1p16;

    /**
     * A larger value is positive throughout its block, and may be lowered to this. Then all stay within the mask's
     * range.
     */
    private static final double WELL_INSIDE = BLOCK * STEP;

    /** An edge function is less than 1 from the true one, and stepping it along a strip rounds by far less than 1. */
    private static final double DOUBT = 2;

    /** One edge function, which is positive inside. */
    private static final class EdgeFunction {
        private double x;
        private double y;
        double perColumn;
        double perRow;

        // What is to be added to its value at a block's first sample, to get the least and the most in the block.
        double toLeast;
        double toMost;

        /** Returns whether it is less than 1 from the true function within this distance, across plus down. */
        boolean set(double x, double y, double run, double rise, double sign, double error, double distance) {
            double length = Math.abs(run) + Math.abs(rise);
            double scale = STEP / length;
            this.x = x;
            this.y = y;
            perColumn = -rise * scale * sign;
            perRow = run * scale * sign;
            toLeast = (BLOCK - 1) * (Math.min(perColumn, 0) + Math.min(perRow, 0));
            toMost = (BLOCK - 1) * (Math.max(perColumn, 0) + Math.max(perRow, 0));
            // The ends of an edge are made from the first corner and a difference, which doubles their error at most.
            return Rounding.areaError(2 * error, length + distance) * scale < 1;
        }

        double at(int column, int row) {
            return perColumn * (column - x) + perRow * (row - y);
        }
    }

    private final KeyTile tile;
    private final DepthPyramid pyramid;
    private final ExactRasteriser exact;
    private final Counters<FrameWork> work;
    private final EdgeFunction first = new EdgeFunction();
    private final EdgeFunction second = new EdgeFunction();
    private final EdgeFunction third = new EdgeFunction();

    // The triangle in hand, with its edge functions' packed steps.
    private int triangle;
    private SampleBox box = new SampleBox(0, 0, 0, 0);
    private double nearest;
    private DepthSlope plane = new DepthSlope(0, 0, 0, 0, 0, 0, 0);
    private long edgesPerColumn;
    private long edgesPerRow;

    BlockRasteriser(KeyTile tile, DepthPyramid pyramid, ExactRasteriser exact, Counters<FrameWork> work) {

        this.tile = tile;
        this.pyramid = pyramid;
        this.exact = exact;
        this.work = work;
    }

    /**
     * Draws a triangle within the part of its box that is in the tile. No sample of it is nearer than {@code nearest}.
     */
    void draw(int triangle, ScreenTriangle shape, SampleBox box, double nearest, BoxTransform.Placed placed) {
        plane = DepthSlope.of(shape, placed);
        if (!plane.isFitForUse() || !setEdges(shape, placed.error())) {
            exact.draw(triangle, box);
            return;
        }
        this.triangle = triangle;
        this.box = box;
        this.nearest = nearest;
        edgesPerColumn = CoverageMask.pack(first.perColumn, second.perColumn, third.perColumn);
        edgesPerRow = CoverageMask.pack(first.perRow, second.perRow, third.perRow);
        for (int row = box.top() & -BLOCK; row < box.bottom(); row += BLOCK) {
            drawStrip(row);
        }
    }

    /** Returns false if an edge is too short for the size of the triangle. */
    private boolean setEdges(ScreenTriangle shape, double error) {
        double sign = Math.signum(shape.area());
        double distance = shape.reach() + 2 * BLOCK + 2;
        return first.set(shape.x(), shape.y(), shape.bx(), shape.by(), sign, error, distance)
                && second.set(
                        shape.x() + shape.bx(),
                        shape.y() + shape.by(),
                        shape.cx() - shape.bx(),
                        shape.cy() - shape.by(),
                        sign,
                        error,
                        distance)
                && third.set(shape.x(), shape.y(), -shape.cx(), -shape.cy(), sign, error, distance);
    }

    /** A triangle is convex, so the blocks that it reaches in a strip are neighbours. */
    private void drawStrip(int row) {
        int column = box.left() & -BLOCK;
        double a = first.at(column, row) + first.toMost;
        double b = second.at(column, row) + second.toMost;
        double c = third.at(column, row) + third.toMost;
        boolean isReached = false;
        for (; column < box.right(); column += BLOCK) {
            if (Math.min(a, Math.min(b, c)) > -DOUBT) {
                isReached = true;
                drawUnlessHidden(column, row);
            } else if (isReached) {
                return;
            }
            a += BLOCK * first.perColumn;
            b += BLOCK * second.perColumn;
            c += BLOCK * third.perColumn;
        }
    }

    private void drawUnlessHidden(int column, int row) {
        double depth = plane.at(column, row);
        double toNearest =
                (BLOCK - 1) * (Math.min(plane.perColumn(), 0) + Math.min(plane.perRow(), 0)) - 2 * plane.error();
        if (!pyramid.isBlockNearer(
                column - tile.box().left(),
                row - tile.box().top(),
                KeyTile.keyBefore(Math.max(nearest, depth + toNearest)))) {
            drawBlock(column, row, KeyTile.fixed(depth));
        }
    }

    private void drawBlock(int column, int row, long depth) {
        int columns = Math.min(BLOCK, box.right() - column);
        int rows = Math.min(BLOCK, box.bottom() - row);
        double a = first.at(column, row);
        double b = second.at(column, row);
        double c = third.at(column, row);
        long perColumn = KeyTile.fixed(plane.perColumn());
        long perRow = KeyTile.fixed(plane.perRow());
        tile.begin(triangle, plane.error());
        if (Math.min(a + first.toLeast, Math.min(b + second.toLeast, c + third.toLeast)) > DOUBT
                && columns + rows == 2 * BLOCK) {
            work.add(FrameWork.DEPTH_TESTS, BLOCK * BLOCK);
            tile.drawBlock(tile.sampleAt(column, row), depth, perColumn, perRow);
            return;
        }
        long atFirst = CoverageMask.pack(Math.min(a, WELL_INSIDE), Math.min(b, WELL_INSIDE), Math.min(c, WELL_INSIDE));
        long mask = CoverageMask.of(atFirst, edgesPerColumn, edgesPerRow, columns, rows);
        if (mask == CoverageMask.IN_DOUBT) {
            exact.draw(triangle, new SampleBox(column, column + columns, row, row + rows));
        } else if (mask != 0) {
            work.add(FrameWork.DEPTH_TESTS, Long.bitCount(mask));
            tile.drawMask(tile.sampleAt(column, row), mask, depth, perColumn, perRow);
        }
    }
}
