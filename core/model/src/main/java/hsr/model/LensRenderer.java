package hsr.model;

/** A scene that a {@link LensAlgorithm} has prepared. */
public interface LensRenderer extends Renderer {
    /** The nearest triangle at each sample's position, by the same rules as on the grid; nothing where it has none. */
    IdImage render(View view, SamplePositions positions, Job job);
}
