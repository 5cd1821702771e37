package hsr.model;

/** What a {@link LayeredAlgorithm} prepares. */
public interface LayerRenderer extends Renderer {
    /** The triangles at each sample, from the nearest to the first opaque one. */
    LayerImage renderLayers(View view, Job job);
}
