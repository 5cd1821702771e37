package hsr.algorithm.painter;

import hsr.algorithm.painter.narration.Narrator;
import hsr.model.Algorithm;
import hsr.model.Counters;
import hsr.model.Counts;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Parameters;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Sorts triangles once by a single depth, and paints them with no test and no splitting. */
public final class Painter implements Algorithm {
    private IdImage render(Scene scene, View view, Job job) {
        Projection projection = Projection.of(scene, view, job);
        List<Keyed> list = new ArrayList<>();
        // The sort is stable, so of two equally far triangles the later is painted first, and the earlier wins.
        for (int triangle = scene.triangleCount() - 1; triangle >= 0; triangle--) {
            job.checkpoint();
            Fragment part = projection.partInView(triangle);
            if (part != null) {
                list.add(new Keyed(part, depthOf(part, projection)));
            }
        }
        list.sort(Comparator.comparingDouble(Keyed::depth).reversed());
        Narrator.sorted(list, job.trace());
        IdImage image = new IdImage(view);
        Counters<Work> work = job.counters(Work.class);
        work.add(Work.TRIANGLES_SORTED, list.size());
        work.add(
                Work.SAMPLES_PAINTED,
                Filler.fill(list.stream().map(Keyed::fragment).toList(), projection, image::fill, job));
        return image;
    }

    public enum Work {
        @Counts("triangles in the sorted list")
        TRIANGLES_SORTED,
        @Counts("samples painted, also those that are painted over")
        SAMPLES_PAINTED
    }

    public record Keyed(Fragment fragment, double depth) {}

    private final boolean sortsByCentre;

    public Painter() {
        this(false);
    }

    private Painter(boolean sortsByCentre) {
        this.sortsByCentre = sortsByCentre;
    }

    @Override
    public String name() {
        return "painter";
    }

    @Override
    public String summary() {
        return "sorts triangles by their " + (sortsByCentre ? "centres" : "farthest corners")
                + ", and paints back to front";
    }

    @Override
    public String departures() {
        return "coverage and clipping are exact";
    }

    @Override
    public List<String> steps() {
        return Narrator.steps();
    }

    @Override
    public Map<String, String> counterMeanings() {
        return Counters.meaningsOf(Work.class);
    }

    @Override
    public Painter with(Parameters parameters) {
        return new Painter(parameters.choice("key", "farthest", "centre").equals("centre"));
    }

    @Override
    public List<String> variants() {
        return List.of("painter:key=centre");
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        return (view, frame) -> render(scene, view, frame);
    }

    private double depthOf(Fragment part, Projection projection) {
        if (sortsByCentre) {
            Vector3 centre = Vector3.ZERO;
            for (int k = 0; k < part.cornerCount(); k++) {
                centre = centre.plus(part.roundedCorner(k).times(1.0 / part.cornerCount()));
            }
            return projection.roundedDepthOf(centre);
        }
        double farthest = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < part.cornerCount(); k++) {
            farthest = Math.max(farthest, projection.roundedDepthOf(part.roundedCorner(k)));
        }
        return farthest;
    }
}
