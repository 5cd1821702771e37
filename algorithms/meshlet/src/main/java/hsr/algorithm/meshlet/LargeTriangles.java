package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.Job;
import hsr.model.geometry.SampleBox;
import org.jspecify.annotations.Nullable;

/** A tile's large triangles, which wait their turn from the front, whichever clusters they came from. */
final class LargeTriangles {
    /** More would save little drawing, and might fill the heap. */
    private static final int MOST_WAITING = 1 << 12;

    /**
     * A triangle in the queue.
     *
     * @param setUp null if it is for the exact rasteriser
     * @param box of the image, in the tile
     * @param nearest none of its samples there is nearer
     */
    record Waiting(int triangle, @Nullable TriangleSetUp setUp, SampleBox box, double nearest) {}

    private final DepthQueue<Waiting> queue = new DepthQueue<>();
    private final LargeRasteriser rasteriser;
    private final DepthPyramid pyramid;
    private final Job job;
    private final Counters<FrameWork> work;

    LargeTriangles(LargeRasteriser rasteriser, DepthPyramid pyramid, Job job, Counters<FrameWork> work) {
        this.rasteriser = rasteriser;
        this.pyramid = pyramid;
        this.job = job;
        this.work = work;
    }

    /** Its turn is the depth at which it is drawn. */
    void add(Waiting triangle, double turn) {
        queue.add(triangle, turn);
    }

    /** Draws those whose turn has come at this depth, and moves the pyramid's front there. */
    void drawUpTo(double depth) {
        while (queue.hasUpTo(depth) || queue.size() > MOST_WAITING) {
            job.checkpoint();
            Waiting next = queue.remove();
            pyramid.advanceTo(Math.min(depth, next.nearest));
            if (!pyramid.hides(next.box, next.nearest)) {
                draw(next);
            }
        }
        pyramid.advanceTo(depth);
    }

    private void draw(Waiting next) {
        long before = work.get(FrameWork.DEPTH_TESTS);
        if (next.setUp != null) {
            rasteriser.draw(next.triangle, next.setUp, next.box, next.nearest);
        } else {
            rasteriser.drawExactly(next.triangle, next.box, next.nearest);
        }
        job.workMap().add(next.box, work.get(FrameWork.DEPTH_TESTS) - before);
    }
}
