package hsr.programs.worker;

import hsr.harness.NamedScene;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.Job;
import hsr.model.MovableRenderer;
import hsr.model.Renderer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The scenes that a worker has prepared. Requests mean the one in the chosen slot. */
public final class Slots {
    private final Algorithm algorithm;
    private final Consumer<LoadedScene> forgetting;
    private final Map<Integer, LoadedScene> scenes = new HashMap<>();
    private int chosen;

    Slots(Algorithm algorithm, Consumer<LoadedScene> forgetting) {
        this.algorithm = algorithm;
        this.forgetting = forgetting;
    }

    void choose(int slot) {
        chosen = slot;
    }

    /** Refuses an empty slot. */
    public LoadedScene current() {
        return in(chosen);
    }

    public LoadedScene in(int slot) {
        LoadedScene loaded = scenes.get(slot);
        if (loaded == null) {
            throw new BadInputException("no scene is loaded");
        }
        return loaded;
    }

    /** Gives up the chosen scene's memory, before another needs its own. */
    public void clear() {
        Optional.ofNullable(scenes.remove(chosen)).ifPresent(forgetting);
    }

    /** The job's threads are also those of the scene's frames. */
    public void load(NamedScene scene, Job job) {
        put(scene, job.run(() -> algorithm.prepare(scene.scene(), job)), job);
    }

    /** Loads another scene's faces over other vertices, with as much of its preparation as still serves. */
    public void loadMoved(LoadedScene earlier, double[] coordinates, Job job) {
        NamedScene moved = earlier.named().with(earlier.scene().withVertices(coordinates));
        if (earlier.renderer() instanceof MovableRenderer movable) {
            put(moved, job.run(() -> movable.movedTo(moved.scene(), job)), job);
        } else {
            load(moved, job);
        }
    }

    private void put(NamedScene scene, Renderer renderer, Job job) {
        clear();
        scenes.put(chosen, new LoadedScene(scene, renderer, job.threads()));
    }

    /** For the threads of a request, in which 0 stands for all cores. */
    public static Job jobOf(int threads) {
        return new Job(threads == 0 ? Runtime.getRuntime().availableProcessors() : threads);
    }
}
