package hsr.drawing;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Projection;
import java.util.List;

/**
 * The lines and surfaces of a scene in one view.
 *
 * @param scene as welded; it has the face ids of the one that was given
 * @param lines all that are in view, also where several coincide on screen; {@link Strokes} draws those once
 * @param regions by face; empty unless the options ask for a fill
 */
public record Drawing(Scene scene, View view, List<Line> lines, List<Region> regions) {
    public static Drawing of(Scene given, View givenView, Options options, Job job) {
        Scene scene = Welding.of(given, options.weld());
        View view = givenView.withSamples(1, 1);
        Projection projection = Projection.inParallel(scene, view, job);
        Features features = new Features(projection, options, job);
        HiddenLines hiddenLines = new HiddenLines(projection, job);
        List<Feature> all = features.all();
        List<Line> lines = job.collect(all.size(), index -> hiddenLines.partsOf(all.get(index))).stream()
                .flatMap(List::stream)
                .toList();
        return new Drawing(scene, view, lines, options.fill() ? Regions.of(projection, job) : List.of());
    }
}
