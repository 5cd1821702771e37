package hsr.algorithm.warnock;

import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Tiles;

/** Divides the picture until what each window shows is simple. */
public final class Warnock implements Algorithm {
    enum Work {
        WINDOWS,
        // How faces were classed against windows.
        DISJOINT,
        CONTAINED,
        CROSSING,
        SURROUNDING,
        /** Faces dropped because a surrounding one was in front. */
        HIDDEN,
        /** Windows of one sample that still held several faces. */
        SINGLE_SAMPLES
    }

    @Override
    public String name() {
        return "warnock";
    }

    @Override
    public String summary() {
        return "divides the picture into four until one face is left in each window";
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        return (view, frame) -> render(scene, view, frame);
    }

    private static IdImage render(Scene scene, View view, Job job) {
        Projection projection = Projection.inParallel(scene, view, job);
        Tiles firstWindows = new Tiles(projection, Subdivision.FIRST_SIDE, Subdivision.FIRST_SIDE, job);
        IdImage image = new IdImage(view);
        job.inParallel(firstWindows.count(), () -> {
            Subdivision subdivision = new Subdivision(projection, image, job);
            return window -> subdivision.solve(firstWindows, window);
        });
        return image;
    }
}
