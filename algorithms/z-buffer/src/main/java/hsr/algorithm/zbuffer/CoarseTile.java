package hsr.algorithm.zbuffer;

import hsr.algorithm.zbuffer.ZBuffer.Work;
import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.geometry.Tiles;
import java.util.Arrays;

/**
 * Also keeps the farthest depth in each block of samples, and skips a triangle that is behind all blocks under it.
 * Drawing the nearer triangles first makes that the rule in a deep scene.
 */
final class CoarseTile extends ExactTile {
    private static final int BLOCK = 8;
    private static final int BLOCKS_A_SIDE = SIDE / BLOCK;

    /** A triangle whose box has fewer samples is quicker to draw than to test. */
    private static final int FEWEST_WORTH_TESTING = 6;

    private final IntList sceneOrder = new IntList();
    private final RoughOrder order;

    /**
     * No sample of a block is farther. Drawing can only make that truer, so a block is refreshed when it fails a test.
     */
    private final double[] farthest = new double[BLOCKS_A_SIDE * BLOCKS_A_SIDE];

    /** For each block, the sample that last failed a test: the likeliest to fail the next. */
    private final int[] witnesses = new int[farthest.length];

    CoarseTile(Projection projection, Job job) {
        super(projection, job);
        order = new RoughOrder(projection);
        Arrays.setAll(witnesses, CoarseTile::firstSampleOf);
    }

    private static int firstSampleOf(int block) {
        return (block / BLOCKS_A_SIDE * SIDE + block % BLOCKS_A_SIDE) * BLOCK;
    }

    @Override
    void clear(SampleBox box) {
        super.clear(box);
        Arrays.fill(farthest, Double.POSITIVE_INFINITY);
    }

    void drawNearestFirst(Tiles tiles, int tile) {
        tiles.copyTriangles(tile, sceneOrder);
        order.sort(sceneOrder);
        for (int rank = 0; rank < sceneOrder.size(); rank++) {
            int triangle = order.triangle(rank);
            if (!raster.aim(triangle, box)) {
                continue;
            }
            if (raster.boxArea() >= FEWEST_WORTH_TESTING && hides(raster.box(), order.nearestDepth(rank))) {
                work.add(Work.TRIANGLES_SKIPPED);
            } else {
                drawAimed(triangle);
            }
        }
    }

    /** For a tiny triangle, whose box runs from one sample of the tile to another. */
    void drawUnlessHidden(int triangle, int firstSample, int lastSample, double nearestDepth) {
        if (farthestIn(firstSample, lastSample) < nearestDepth) {
            work.add(Work.TRIANGLES_SKIPPED);
        } else {
            draw(triangle);
        }
    }

    private double farthestIn(int firstSample, int lastSample) {
        int across = (lastSample - firstSample) & (SIDE - 1);
        int down = (lastSample - firstSample) >> SIDE_BITS;
        if (Math.max(across, down) < 3) {
            // Reading some samples twice is quicker than loops whose lengths cannot be predicted.
            return Math.max(
                    Math.max(farthestOfThree(firstSample, across), farthestOfThree(lastSample - across, across)),
                    farthestOfThree(firstSample + (down >> 1) * SIDE, across));
        }
        double most = Double.NEGATIVE_INFINITY;
        for (int start = firstSample; start <= lastSample; start += SIDE) {
            int sample = start;
            do {
                most = Math.max(most, depths[sample]);
            } while (sample++ < start + across);
        }
        return most;
    }

    private double farthestOfThree(int start, int across) {
        return Math.max(Math.max(depths[start], depths[start + across]), depths[start + (across >> 1)]);
    }

    private boolean hides(SampleBox around, double depth) {
        int left = (around.left() - box.left()) / BLOCK;
        int right = (around.right() - 1 - box.left()) / BLOCK;
        for (int down = (around.top() - box.top()) / BLOCK; down <= (around.bottom() - 1 - box.top()) / BLOCK; down++) {
            for (int block = down * BLOCKS_A_SIDE + left; block <= down * BLOCKS_A_SIDE + right; block++) {
                if (farthest[block] >= depth && (depths[witnesses[block]] >= depth || !refresh(block, depth))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns whether the block is nearer than the depth. */
    private boolean refresh(int block, double depth) {
        double most = Double.NEGATIVE_INFINITY;
        for (int row = BLOCK - 1, first = firstSampleOf(block); row >= 0; row--) {
            for (int sample = first + row * SIDE; sample < first + row * SIDE + BLOCK; sample++) {
                if (depths[sample] >= depth) {
                    witnesses[block] = sample;
                    return false;
                }
                most = Math.max(most, depths[sample]);
            }
        }
        farthest[block] = most;
        return true;
    }
}
