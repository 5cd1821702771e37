package hsr.algorithm.zbuffer;

import hsr.algorithm.zbuffer.ZBuffer.Work;
import hsr.model.Job;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;

/** Stores a far bound on each depth, and compares the triangles themselves where a new depth is too close to it. */
sealed class ExactTile extends DepthTile permits CoarseTile {
    private final DepthOrder order;

    /** No true depth in the tile is nearer than its stored bound by more than this. */
    private double widest;

    ExactTile(Projection projection, Job job) {
        super(projection, job);
        order = new DepthOrder(projection);
    }

    @Override
    void clear(SampleBox box) {
        super.clear(box);
        widest = 0;
    }

    @Override
    final int drawSpan(int triangle, int span, int offset) {
        double depth = raster.depth(span);
        double step = raster.step();
        double error = raster.error();
        double lead = error + widest;
        int writes = 0;
        for (int sample = offset + raster.start(span), end = offset + raster.end(span);
                sample < end;
                sample++, depth += step) {
            double stored = depths[sample];
            if (depth - error <= stored
                    && (depth + lead < stored
                            || winsCloseCall(triangle, triangles[sample], sample - offset, raster.row(span)))) {
                triangles[sample] = triangle;
                depths[sample] = depth + error;
                writes++;
            }
        }
        if (writes > 0) {
            widest = Math.max(widest, 2 * error);
        }
        return writes;
    }

    /** Tests single samples, whose depths all have that error. */
    final void drawSamples(TileLists.Chunk samples, double error) {
        job.checkpoint();
        widest = Math.max(widest, 2 * error);
        double lead = error + widest;
        int writes = 0;
        for (int k = 0; k < samples.size; k++) {
            double depth = samples.depth(k);
            int triangle = samples.triangle(k);
            int sample = samples.place(k);
            double stored = depths[sample];
            if (depth - error <= stored
                    && (depth + lead < stored
                            || winsCloseCall(
                                    triangle,
                                    triangles[sample],
                                    box.left() + sample % SIDE,
                                    box.top() + sample / SIDE))) {
                triangles[sample] = triangle;
                depths[sample] = depth + error;
                writes++;
            }
        }
        job.workMap().add(box, samples.size);
        work.add(Work.DEPTH_TESTS, samples.size);
        work.add(Work.DEPTH_WRITES, writes);
    }

    private boolean winsCloseCall(int triangle, int stored, int column, int row) {
        work.add(Work.CLOSE_CALLS);
        return order.isNearer(triangle, stored, column, row);
    }
}
