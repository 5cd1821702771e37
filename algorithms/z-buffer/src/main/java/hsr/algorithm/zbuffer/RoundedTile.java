package hsr.algorithm.zbuffer;

import hsr.algorithm.zbuffer.ZBuffer.Work;
import hsr.model.DepthRange;
import hsr.model.Job;
import hsr.model.geometry.Projection;

/** Stores depths as hardware does, and tests with {@code <}. Coverage stays exact, so every error is the format's. */
final class RoundedTile extends DepthTile {

    private final DepthFormat format;
    private final double nearPlane;
    private final double range;

    RoundedTile(DepthFormat format, Projection projection, Job job) {
        super(projection, job);
        this.format = format;
        DepthRange planes = projection.view().depthRange();
        nearPlane = planes.nearDepth();
        range = planes.farDepth() - planes.nearDepth();
    }

    @Override
    int drawSpan(int triangle, int span, int offset) {
        double depth = raster.depth(span);
        int writes = 0;
        for (int sample = offset + raster.start(span);
                sample < offset + raster.end(span);
                sample++, depth += raster.step()) {
            double stored = format.store((depth - nearPlane) / range, (nearPlane + range - depth) / range);
            if (stored < depths[sample]) {
                triangles[sample] = triangle;
                depths[sample] = stored;
                writes++;
            } else if (stored == depths[sample]) {
                work.add(Work.CLOSE_CALLS);
            }
        }
        return writes;
    }
}
