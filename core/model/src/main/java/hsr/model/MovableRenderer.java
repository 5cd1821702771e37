package hsr.model;

/** A prepared scene that helps to prepare the next frame of a moving one. */
public interface MovableRenderer extends Renderer {
    /**
     * Prepares any scene, and is quickest for one with the same triangles over vertices that have moved. This renderer
     * stays as it is.
     */
    Renderer movedTo(Scene scene, Job job);
}
