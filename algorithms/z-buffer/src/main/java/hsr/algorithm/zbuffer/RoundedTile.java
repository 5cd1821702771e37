package hsr.algorithm.zbuffer;

import hsr.algorithm.zbuffer.ZBuffer.Work;
import hsr.algorithm.zbuffer.narration.Narrator;
import hsr.model.Counters;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.Tile;
import java.util.Arrays;

/** Stores depths as hardware does, and tests with {@code <}. Coverage stays exact, so every error is the format's. */
final class RoundedTile {
    private final DepthFormat format;
    private final double nearPlane;
    private final double range;
    private final Raster raster;
    private final double[] depths = new double[ZBuffer.TILE_SIDE * ZBuffer.TILE_SIDE];
    private final IdImage image;
    private final Job job;
    private final Counters<Work> work;
    private final Narrator narrator;

    RoundedTile(DepthFormat format, Projection projection, IdImage image, Job job) {
        this.format = format;
        DepthRange planes = projection.view().depthRange();
        nearPlane = planes.nearDepth();
        range = planes.farDepth() - planes.nearDepth();
        raster = new Raster(projection, ZBuffer.TILE_SIDE);
        this.image = image;
        this.job = job;
        work = job.counters(Work.class);
        narrator = Narrator.of(job.trace());
    }

    void draw(Tile tile) {
        SampleBox box = tile.box();
        Arrays.fill(depths, Double.POSITIVE_INFINITY);
        narrator.cleared(box);
        tile.forEachTriangle(triangle -> {
            job.checkpoint();
            narrator.took(triangle);
            for (int span = 0, spans = raster.aim(triangle, box) ? raster.scan() : 0; span < spans; span++) {
                drawSpan(triangle, span, box);
            }
        });
    }

    private void drawSpan(int triangle, int span, SampleBox box) {
        int row = raster.row(span);
        int offset = (row - box.top()) * ZBuffer.TILE_SIDE - box.left();
        double depth = raster.depth(span);
        for (int column = raster.start(span); column < raster.end(span); column++, depth += raster.step()) {
            double stored = format.store((depth - nearPlane) / range, (nearPlane + range - depth) / range);
            narrator.compared(column, row, triangle, stored, depths[offset + column]);
            if (stored < depths[offset + column]) {
                image.set(column, row, triangle);
                depths[offset + column] = stored;
                work.add(Work.DEPTH_WRITES);
            } else if (stored == depths[offset + column]) {
                work.add(Work.CLOSE_CALLS);
            }
        }
        work.add(Work.DEPTH_TESTS, raster.end(span) - raster.start(span));
        job.workMap().add(row, raster.start(span), raster.end(span), raster.end(span) - raster.start(span));
    }
}
