package hsr.model.tile;

import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.SampleBox;

/** Gives the layers of a view whole, or paints them part by part. */
public interface LayerPainter {
    /** The triangles at each sample, from the nearest to the first opaque one. */
    LayerImage renderLayers(View view, Job job);

    /**
     * Paints each sample's layers back to front, for a caller that need not keep them. Threads may paint different
     * samples at once. A renderer that does this itself, and finishes the canvas part by part, needs little memory.
     */
    default void paintLayers(View view, Filler.Canvas canvas, Job job) {
        LayerImage image = renderLayers(view, job);
        for (int row = 0; row < view.rows(); row++) {
            for (int column = 0; column < view.columns(); column++) {
                int[] layers = image.get(column, row);
                for (int k = layers.length - 1; k >= 0; k--) {
                    canvas.paint(row, column, column + 1, layers[k]);
                }
            }
            canvas.finish(new SampleBox(0, view.columns(), row, row + 1));
        }
    }
}
