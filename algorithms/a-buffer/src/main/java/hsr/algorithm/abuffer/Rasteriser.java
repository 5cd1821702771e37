package hsr.algorithm.abuffer;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;

/** Cuts triangles into one fragment for each pixel of a tile. It compares no depths. */
final class Rasteriser {
    private final Scene scene;
    private final PixelGrid grid;
    private final FragmentLists lists;
    private final Job job;
    private final Raster raster;
    private SampleBox tile = new SampleBox(0, 0, 0, 0);

    Rasteriser(Projection projection, PixelGrid grid, FragmentLists lists, Job job) {
        scene = projection.scene();
        this.grid = grid;
        this.lists = lists;
        this.job = job;
        raster = new Raster(projection, grid.tileRows());
    }

    void moveTo(SampleBox tile) {
        this.tile = tile;
    }

    void addFragmentsOf(int triangle) {
        job.checkpoint();
        int spans = raster.aim(triangle, tile) ? raster.scan() : 0;
        boolean isOpaque = spans > 0 && scene.style(scene.faceOf(triangle)).isOpaque();
        for (int span = 0; span < spans; span++) {
            addSpan(triangle, isOpaque, span);
        }
    }

    private void addSpan(int triangle, boolean isOpaque, int span) {
        int start = raster.start(span);
        int end = raster.end(span);
        int down = raster.row(span) - tile.top();
        int pixelColumn = (start - tile.left()) / grid.across();
        int pixel = down / grid.down() * PixelGrid.TILE_SIDE + pixelColumn;
        int rowInPixel = down % grid.down();
        int pixelLeft = tile.left() + pixelColumn * grid.across();
        double depth = raster.depth(span);
        for (int from = start; from < end; from = pixelLeft) {
            int to = Math.min(end, pixelLeft + grid.across());
            double first = depth + (from - start) * raster.step();
            double last = depth + (to - 1 - start) * raster.step();
            lists.add(
                    pixel++,
                    triangle,
                    isOpaque,
                    grid.mask(rowInPixel, from - pixelLeft, to - pixelLeft),
                    Math.min(first, last) - raster.error(),
                    Math.max(first, last) + raster.error());
            pixelLeft += grid.across();
        }
    }
}
