package hsr.algorithm.zbuffer;

import hsr.algorithm.zbuffer.ZBuffer.Work;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import java.util.Arrays;

/** The buffer of one tile, however it stores depths. One thread uses it for tile after tile. */
abstract sealed class DepthTile permits ExactTile, RoundedTile {
    static final int SIDE_BITS = 6;
    static final int SIDE = 1 << SIDE_BITS;

    /** For each sample, the nearest triangle so far, and what is stored of its depth. */
    final int[] triangles = new int[SIDE * SIDE];

    final double[] depths = new double[SIDE * SIDE];
    final Raster raster;
    final Counters<Work> work;
    final Job job;
    SampleBox box = new SampleBox(0, 0, 0, 0);

    DepthTile(Projection projection, Job job) {
        raster = new Raster(projection, SIDE);
        this.job = job;
        work = job.counters(Work.class);
    }

    /** Tests a span of the raster, whose column 0 would be at {@code offset}, and returns how many samples it won. */
    abstract int drawSpan(int triangle, int span, int offset);

    void clear(SampleBox box) {
        this.box = box;
        Arrays.fill(triangles, IdImage.NOTHING);
        Arrays.fill(depths, Double.POSITIVE_INFINITY);
    }

    final void draw(int triangle) {
        if (raster.aim(triangle, box)) {
            drawAimed(triangle);
        }
    }

    /** Draws the triangle that the raster is aimed at. */
    final void drawAimed(int triangle) {
        job.checkpoint();
        int tests = 0;
        int writes = 0;
        for (int span = 0, spans = raster.scan(); span < spans; span++) {
            int length = raster.end(span) - raster.start(span);
            writes += drawSpan(triangle, span, (raster.row(span) - box.top()) * SIDE - box.left());
            tests += length;
            job.workMap().add(raster.row(span), raster.start(span), raster.end(span), length);
        }
        work.add(Work.DEPTH_TESTS, tests);
        work.add(Work.DEPTH_WRITES, writes);
    }

    final void copyTo(IdImage image) {
        for (int row = box.top(); row < box.bottom(); row++) {
            image.copy(row, box.left(), box.right(), triangles, (row - box.top()) * SIDE);
        }
    }
}
