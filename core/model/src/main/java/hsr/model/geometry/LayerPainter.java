package hsr.model.geometry;

import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.LayerRenderer;
import hsr.model.View;

/** A renderer that paints its layers itself. If it finishes the canvas part by part, it needs little memory. */
public interface LayerPainter extends LayerRenderer {
    /** Paints each sample's layers back to front. Threads may paint different samples at once. */
    void paintLayers(View view, Filler.Canvas canvas, Job job);

    /** Paints the layers of any renderer, for a caller that need not keep them. */
    static void paint(LayerRenderer renderer, View view, Filler.Canvas canvas, Job job) {
        if (renderer instanceof LayerPainter painter) {
            painter.paintLayers(view, canvas, job);
            return;
        }
        LayerImage image = renderer.renderLayers(view, job);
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
