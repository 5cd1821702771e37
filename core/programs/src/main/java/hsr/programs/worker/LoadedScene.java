package hsr.programs.worker;

import hsr.harness.NamedScene;
import hsr.model.Renderer;
import hsr.model.Scene;

/** A scene that a worker has prepared, and the threads that its frames may use. */
public record LoadedScene(NamedScene named, Renderer renderer, int threads) {
    /** What messages call it. */
    public static final String NAME = "the scene";

    public Scene scene() {
        return named.scene();
    }
}
