package hsr.io;

import hsr.io.camera.LensSamples;
import hsr.model.Job;
import hsr.model.Labels;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum.Cutting;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Shadows;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Which vertices can be seen: exactly, by the rule of {@link Shadows}, and whatever the image's size. */
public record VisibleVertices(Scene scene, List<State> states) {
    public enum State {
        VISIBLE,
        HIDDEN,
        OUTSIDE
    }

    public static VisibleVertices of(Scene scene, View view, Job job) {
        return of(scene, view, Cutting.BOTH, job);
    }

    /** A plane that was chosen to keep all faces must not cut off a vertex that no face uses. */
    public static VisibleVertices of(Scene scene, View view, Cutting cutting, Job job) {
        return of(scene, view, cutting, vertex -> true, job);
    }

    /** Through a lens. Whether a vertex is in the image is decided in doubles, and whether it is hidden exactly. */
    public static VisibleVertices of(Scene scene, View view, Cutting cutting, LensSamples lens, Job job) {
        double[] matrix = view.matrix();
        BitSet inImage = new BitSet();
        double reach = 1;
        for (int vertex = 0; vertex < scene.vertexCount(); vertex++) {
            Vector3 at = scene.position(vertex);
            double w = rowTimes(matrix, 3, at);
            double x = rowTimes(matrix, 0, at) / w;
            double y = rowTimes(matrix, 1, at) / w;
            if (w > 0 && lens.takesIn(x, y)) {
                inImage.set(vertex);
                reach = Math.max(reach, Math.max(Math.abs(x), Math.abs(y)));
            }
        }
        // A power of two widens the view to hold them all, and leaves its eye and its planes exactly where they are.
        for (int k = 0; k < 8; k++) {
            matrix[k] = Math.scalb(matrix[k], -Math.getExponent(reach) - 2);
        }
        return of(scene, view.withMatrix(matrix), cutting, inImage::get, job);
    }

    private static double rowTimes(double[] matrix, int row, Vector3 point) {
        return new Vector3(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2]).dot(point) + matrix[4 * row + 3];
    }

    private static VisibleVertices of(Scene scene, View view, Cutting cutting, IntPredicate mayBeInImage, Job job) {
        Projection projection = Projection.inParallel(scene, view, job);
        Shadows shadows = new Shadows(projection, job);
        Predicate<Vector3> isInView = projection.frustum().holding(cutting);
        return new VisibleVertices(
                scene,
                job.collect(
                        scene.vertexCount(),
                        vertex -> !mayBeInImage.test(vertex) || !isInView.test(scene.position(vertex))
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
