package hsr.programs.worker;

import hsr.model.Renderer;
import hsr.model.Scene;

/** A scene that a worker has prepared, and the threads that its frames may use. */
public record LoadedScene(Scene scene, Renderer renderer, int threads) {}
