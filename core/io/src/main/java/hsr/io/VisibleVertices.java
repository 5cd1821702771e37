package hsr.io;

import hsr.model.Job;
import hsr.model.Labels;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Shadows;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;

/** Which vertices can be seen: exactly, by the rule of {@link Shadows}, and whatever the image's size. */
public record VisibleVertices(Scene scene, List<State> states) {
    public enum State {
        VISIBLE,
        HIDDEN,
        OUTSIDE
    }

    public static VisibleVertices of(Scene scene, View view, Job job) {
        Projection projection = Projection.inParallel(scene, view, job);
        Shadows shadows = new Shadows(projection, job);
        return new VisibleVertices(
                scene,
                job.collect(
                        scene.vertexCount(),
                        vertex -> !projection.frustum().holds(scene.position(vertex))
                                ? State.OUTSIDE
                                : shadows.hide(scene.position(vertex)) ? State.HIDDEN : State.VISIBLE));
    }

    /** With each vertex's position, since STL and glTF give them no numbers of their own. */
    public void writeCsv(OutputStream out) throws IOException {
        Csv.write(
                List.of("vertex", "state", "x", "y", "z"),
                IntStream.range(0, states.size())
                        .mapToObj(vertex -> List.of(
                                vertex,
                                Labels.of(states.get(vertex)),
                                scene.x(vertex),
                                scene.y(vertex),
                                scene.z(vertex))),
                out);
    }
}
