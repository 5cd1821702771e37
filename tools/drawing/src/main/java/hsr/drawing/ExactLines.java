package hsr.drawing;

import hsr.drawing.Edges.Edge;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Piercings;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Shadows;
import hsr.model.geometry.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The lines of the doubles as they are. Each is divided by taking away the exact shadow of each triangle before it. */
final class ExactLines {
    private final Projection projection;
    private final Scene scene;
    private final ExactSurface surface;
    private final Options options;
    private final Shadows shadows;
    private final Job job;

    ExactLines(Projection projection, Options options, Job job) {
        this.projection = projection;
        this.options = options;
        this.job = job;
        scene = projection.scene();
        surface = new ExactSurface(projection, job);
        shadows = new Shadows(projection, job);
    }

    List<Line> all() {
        List<Edge> edges = new Edges(surface, options).all(job);
        List<Line> lines = Batches.collect(edges.size(), job, (index, into) -> {
            Edge edge = edges.get(index);
            add(
                    edge.kind(),
                    edge.faces(),
                    Stretch.between(scene, edge.link().from(), edge.link().to()),
                    into);
        });
        Piercings piercings = new Piercings(scene);
        lines.addAll(
                Batches.collect(scene.triangleCount(), job, (triangle, into) -> addInside(triangle, piercings, into)));
        return lines;
    }

    /** The crossings and cuts of a triangle. */
    private void addInside(int triangle, Piercings piercings, List<Line> into) {
        Adjacency adjacency = surface.adjacency();
        if (!adjacency.counts(triangle)) {
            return;
        }
        int face = scene.faceOf(triangle);
        for (Stretch cut : projection.frustum().cutsOf(Objects.requireNonNull(Fragment.of(scene, triangle)))) {
            add(LineKind.CUT, List.of(face), cut, into);
        }
        if (!surface.isCulled(triangle)) {
            piercings.forEachMeeting(
                    triangle,
                    other -> other > triangle
                            && adjacency.counts(other)
                            && !surface.isCulled(other)
                            && scene.faceOf(other) != face
                            && !adjacency.areNeighbours(triangle, other),
                    (stretch, other) -> add(LineKind.CROSSING, List.of(face, scene.faceOf(other)), stretch, into));
        }
    }

    private void add(LineKind kind, List<Integer> faces, Stretch whole, List<Line> into) {
        job.checkpoint();
        Stretch inView = projection.frustum().clip(whole);
        if (inView == null) {
            return;
        }
        List<Stretch> visible = new ArrayList<>(List.of(inView));
        shadows.anyThatMayHide(inView, triangle -> {
            Stretch behind = shadows.partBehind(triangle, inView);
            if (behind != null) {
                takeAway(behind, visible);
            }
            return visible.isEmpty();
        });
        visible.forEach(part -> into.add(line(kind, true, faces, part)));
        if (options.hidden()) {
            List<Stretch> hidden = new ArrayList<>(List.of(inView));
            visible.forEach(part -> takeAway(part, hidden));
            hidden.forEach(part -> into.add(line(kind, false, faces, part)));
        }
    }

    private static void takeAway(Stretch taken, List<Stretch> parts) {
        List<Stretch> before = List.copyOf(parts);
        parts.clear();
        before.forEach(part -> part.forEachPartOutside(taken, parts::add));
    }

    private Line line(LineKind kind, boolean isVisible, List<Integer> faces, Stretch part) {
        return new Line(
                kind,
                isVisible,
                faces,
                Spot.of(projection.roundedEnd(part, 0)),
                Spot.of(projection.roundedEnd(part, 1)),
                0,
                () -> part);
    }
}
