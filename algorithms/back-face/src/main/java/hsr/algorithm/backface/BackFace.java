package hsr.algorithm.backface;

import hsr.model.Algorithm;
import hsr.model.Counters;
import hsr.model.Counts;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Draws the faces that face the eye, and compares no depths. */
public final class BackFace implements Algorithm {
    private static IdImage render(Scene scene, View view, Job job) {
        Projection projection = Projection.of(scene, view, job);
        List<Fragment> frontFaces = new ArrayList<>();
        for (int triangle = scene.triangleCount() - 1; triangle >= 0; triangle--) {
            job.checkpoint();
            Fragment face = Fragment.of(scene, triangle);
            if (face != null && projection.frustum().sideOfEye(face.plane()) > 0) {
                frontFaces.add(face);
            }
        }
        IdImage image = new IdImage(view);
        Counters<Work> work = job.counters(Work.class);
        work.add(Work.FRONT_FACES, frontFaces.size());
        work.add(Work.BACK_FACES, scene.triangleCount() - frontFaces.size());
        work.add(Work.SAMPLES_PAINTED, Filler.fill(frontFaces, projection, image::fill, job));
        return image;
    }

    enum Work {
        @Counts("triangles kept")
        FRONT_FACES,
        @Counts("triangles dropped")
        BACK_FACES,
        @Counts("samples painted, also those that are painted over")
        SAMPLES_PAINTED
    }

    @Override
    public String name() {
        return "back-face";
    }

    @Override
    public String summary() {
        return "drops faces that face away, and nothing else: right for one convex body";
    }

    @Override
    public String departures() {
        return "coverage and clipping are exact";
    }

    @Override
    public Map<String, String> counterMeanings() {
        return Counters.meaningsOf(Work.class);
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        return (view, frame) -> render(scene, view, frame);
    }
}
