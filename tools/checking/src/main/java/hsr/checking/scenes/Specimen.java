package hsr.checking.scenes;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A scene in a view: one question with one right answer. */
public record Specimen(Scene scene, View view) {
    public Specimen with(View other) {
        return new Specimen(scene, other);
    }

    /** Triangles alone, with every number rounded to a float; empty if that overflows or makes the matrix singular. */
    public Optional<Specimen> inFloats() {
        double[] matrix =
                Arrays.stream(view.matrix()).map(entry -> (float) entry).toArray();
        Sketch sketch =
                Sketch.of(scene.asTriangles()).map(at -> new Vector3((float) at.x(), (float) at.y(), (float) at.z()));
        return of(sketch, view, matrix);
    }

    /** The sketch in a view with another matrix; empty if a number is not finite or the matrix is singular. */
    public static Optional<Specimen> of(Sketch sketch, View view, double[] matrix) {
        boolean isValid = sketch.corners().stream().allMatch(Vector3::isFinite)
                && Arrays.stream(matrix).allMatch(Double::isFinite)
                && Frustum.isInvertible(matrix);
        return isValid ? Optional.of(sketch.seenIn(view.withMatrix(matrix))) : Optional.empty();
    }

    /**
     * About the same picture in a view that a matrix and a size describe: OpenGL's range, one sample a pixel, no
     * culling.
     */
    public Optional<Specimen> inPlainView() {
        return of(Sketch.of(scene), View.of(view.matrix(), view.columns(), view.rows()), view.matrixInOpenGlRange());
    }

    /** The picture with each sample replaced by {@code factor} × {@code factor}. */
    public Specimen enlarged(int factor) {
        return with(view.withSize(factor * view.width(), factor * view.height()));
    }

    /** Many scenes of one kind on top of each other, in a larger view: too much for the reference. */
    public static Specimen crowd(Draw draw) {
        Dice dice = new Dice(draw.seed());
        Sketch sketch = new Sketch();
        int faces = draw.kind() == Kind.EXTREME_SCALES || draw.kind() == Kind.NEARLY_TIED ? 20 : dice.whole(30, 90);
        for (long seed = draw.seed(); sketch.faces().size() < faces; seed++) {
            sketch.faces()
                    .addAll(Sketch.of(new Draw(draw.kind(), seed).specimen().scene())
                            .faces());
        }
        return sketch.seenIn(draw.specimen().view()).enlarged(2 * dice.whole(2, 7) + 1);
    }

    /**
     * The draw's triangles, each cut into four again and again until there are at least this many, in a larger view.
     * The new corners are rounded midpoints, so scenes on a lattice keep their ties.
     */
    public static Specimen mesh(Draw draw, int triangles) {
        Specimen specimen = draw.specimen();
        Sketch sketch = Sketch.of(specimen.scene().asTriangles());
        while (!sketch.faces().isEmpty() && sketch.faces().size() < triangles) {
            sketch = new Sketch(
                    sketch.faces().stream().flatMap(Specimen::quarters).toList());
        }
        return sketch.seenIn(specimen.view()).enlarged(2 * new Dice(draw.seed()).whole(0, 12) + 1);
    }

    private static Stream<List<Vector3>> quarters(List<Vector3> corners) {
        List<Vector3> middles = IntStream.range(0, 3)
                .mapToObj(k ->
                        corners.get(k).times(0.5).plus(corners.get((k + 1) % 3).times(0.5)))
                .toList();
        return Stream.concat(
                Stream.of(middles),
                IntStream.range(0, 3).mapToObj(k -> List.of(corners.get(k), middles.get(k), middles.get((k + 2) % 3))));
    }
}
