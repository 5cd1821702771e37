package hsr.drawing;

import hsr.model.Job;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Shadows;
import hsr.model.geometry.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Divides a line into what is visible and what is hidden, by taking away the shadow of each triangle in front of it.
 */
final class HiddenLines {
    private final Projection projection;
    private final Shadows shadows;
    private final Job job;

    HiddenLines(Projection projection, Job job) {
        this.projection = projection;
        this.job = job;
        shadows = new Shadows(projection, job);
    }

    List<Line> partsOf(Feature feature) {
        job.checkpoint();
        Stretch inView = projection.frustum().clip(feature.stretch());
        if (inView == null) {
            return List.of();
        }
        List<Stretch> visible = new ArrayList<>(List.of(inView));
        shadows.anyThatMayHide(inView, triangle -> {
            Stretch behind = shadows.partBehind(triangle, inView);
            if (behind != null) {
                takeAway(behind, visible);
            }
            return visible.isEmpty();
        });
        List<Stretch> hidden = new ArrayList<>(List.of(inView));
        visible.forEach(part -> takeAway(part, hidden));
        return Stream.concat(
                        visible.stream().map(part -> line(feature, true, part)),
                        hidden.stream().map(part -> line(feature, false, part)))
                .toList();
    }

    private static void takeAway(Stretch taken, List<Stretch> parts) {
        List<Stretch> before = List.copyOf(parts);
        parts.clear();
        before.forEach(part -> part.forEachPartOutside(taken, parts::add));
    }

    private Line line(Feature feature, boolean isVisible, Stretch part) {
        return new Line(
                feature.kind(),
                isVisible,
                feature.faces(),
                Spot.of(projection.roundedEnd(part, 0)),
                Spot.of(projection.roundedEnd(part, 1)),
                part);
    }
}
