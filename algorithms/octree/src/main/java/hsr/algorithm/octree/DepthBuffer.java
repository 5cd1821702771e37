package hsr.algorithm.octree;

import hsr.algorithm.octree.Octree.FrameWork;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import java.util.Arrays;

/** One tile of the image so far, with bounds on each sample's depth and the pyramid over them. */
final class DepthBuffer {
    static final int SIDE = 128;

    /** A triangle whose box has fewer samples is quicker to draw than to test. */
    private static final int FEWEST_WORTH_TESTING = 32;

    private final Job job;
    private final Counters<FrameWork> work;
    private final int[] triangles = new int[SIDE * SIDE];
    private final double[] farBounds = new double[SIDE * SIDE];
    private final DepthPyramid pyramid = new DepthPyramid(farBounds);
    private final Raster raster;
    private final DepthOrder order;
    private SampleBox tile = new SampleBox(0, 0, 0, 0);
    private boolean isEmpty;

    /** No true depth in the tile is nearer than its far bound by more than this. */
    private double widest;

    DepthBuffer(Projection projection, Job job, Counters<FrameWork> work) {

        this.job = job;
        this.work = work;
        raster = new Raster(projection, SIDE);
        order = new DepthOrder(projection);
    }

    void clear(SampleBox tile) {
        this.tile = tile;
        if (!isEmpty) {
            Arrays.fill(triangles, IdImage.NOTHING);
            Arrays.fill(farBounds, Double.POSITIVE_INFINITY);
            pyramid.clear();
            widest = 0;
            isEmpty = true;
        }
    }

    void copyTo(IdImage image) {
        for (int row = tile.top(); row < tile.bottom() && !isEmpty; row++) {
            image.copy(row, tile.left(), tile.right(), triangles, (row - tile.top()) * SIDE);
        }
    }

    /** Whether every sample of a box in the tile is proven to show something nearer than this depth. */
    boolean hides(SampleBox box, double depth) {
        return pyramid.isNearerThroughout(
                box.left() - tile.left(),
                box.right() - tile.left(),
                box.top() - tile.top(),
                box.bottom() - tile.top(),
                depth);
    }

    void draw(int triangle) {
        if (!raster.aim(triangle, tile)) {
            return;
        }
        job.checkpoint();
        if (raster.boxArea() >= FEWEST_WORTH_TESTING && hides(raster.box(), raster.nearestDepth())) {
            work.add(FrameWork.TRIANGLES_HIDDEN);
            return;
        }
        work.add(FrameWork.TRIANGLES_DRAWN);
        boolean changed = false;
        for (int span = 0, spans = raster.scan(); span < spans; span++) {
            changed |= drawSpan(triangle, span);
        }
        if (changed) {
            widest = Math.max(widest, 2 * raster.error());
            isEmpty = false;
        }
    }

    private boolean drawSpan(int triangle, int span) {
        int row = raster.row(span);
        int start = raster.start(span);
        int end = raster.end(span);
        work.add(FrameWork.DEPTH_TESTS, end - start);
        job.workMap().add(row, start, end, end - start);
        int offset = (row - tile.top()) * SIDE - tile.left();
        double depth = raster.depth(span);
        double step = raster.step();
        double error = raster.error();
        double lead = error + widest;
        boolean changed = false;
        for (int sample = offset + start; sample < offset + end; sample++, depth += step) {
            if (depth - error <= farBounds[sample]
                    && (depth + lead < farBounds[sample]
                            || order.isNearer(triangle, triangles[sample], sample - offset, row))) {
                triangles[sample] = triangle;
                farBounds[sample] = depth + error;
                changed = true;
            }
        }
        return changed;
    }
}
