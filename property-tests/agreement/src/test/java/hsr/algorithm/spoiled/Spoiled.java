package hsr.algorithm.spoiled;

import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Parameters;
import hsr.model.Renderer;
import hsr.model.Scene;

/** Passes for a built-in algorithm, by its package, and has a fault in its first sample. */
public record Spoiled(Algorithm sound) implements Algorithm {
    @Override
    public String name() {
        return sound.name();
    }

    @Override
    public String summary() {
        return sound.summary();
    }

    @Override
    public Algorithm with(Parameters parameters) {
        return new Spoiled(sound.with(parameters));
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        Renderer renderer = sound.prepare(scene, job);
        return (view, frame) -> {
            IdImage image = renderer.render(view, frame);
            image.set(0, 0, image.get(0, 0) == 0 ? IdImage.NOTHING : 0);
            return image;
        };
    }
}
