package hsr.checking.scenes;

import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Faces as lists of points, which are easier to make and to change than a {@link Scene}. */
public record Sketch(List<List<Vector3>> faces) {
    private static final int[][] BOX_SIDES = {
        {0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}
    };

    public Sketch() {
        this(new ArrayList<>());
    }

    public static Sketch of(Scene scene) {
        Sketch sketch = new Sketch();
        for (int face = 0; face < scene.faceCount(); face++) {
            sketch.faces.add(Arrays.stream(scene.faceVertices(face))
                    .mapToObj(scene::position)
                    .toList());
        }
        return sketch;
    }

    static Sketch triangles(int count, Supplier<Vector3> corners) {
        Sketch sketch = new Sketch();
        for (int k = 0; k < count; k++) {
            sketch.add(corners.get(), corners.get(), corners.get());
        }
        return sketch;
    }

    public void add(Vector3... corners) {
        faces.add(List.of(corners));
    }

    /** The different corners, in the order in which faces first use them. */
    public List<Vector3> corners() {
        return faces.stream().flatMap(List::stream).distinct().toList();
    }

    /** Six quads that face outwards. */
    public void addBox(Vector3 low, Vector3 high) {
        for (int[] side : BOX_SIDES) {
            faces.add(Arrays.stream(side)
                    .mapToObj(k -> new Vector3(
                            (k & 4) == 0 ? low.x() : high.x(),
                            (k & 2) == 0 ? low.y() : high.y(),
                            (k & 1) == 0 ? low.z() : high.z()))
                    .toList());
        }
    }

    /** Every corner moved. Equal corners stay equal, even if the move is random. */
    public Sketch map(UnaryOperator<Vector3> move) {
        Map<Vector3, Vector3> moved = new HashMap<>();
        Sketch sketch = new Sketch();
        faces.forEach(face -> sketch.faces.add(
                face.stream().map(corner -> moved.computeIfAbsent(corner, move)).toList()));
        return sketch;
    }

    Sketch shuffled(Dice dice) {
        return new Sketch(dice.shuffled(faces));
    }

    /** The faces in a random order, each with a random winding. */
    Sketch jumbled(Dice dice) {
        Sketch sketch = new Sketch();
        for (List<Vector3> face : dice.shuffled(faces)) {
            List<Vector3> corners = new ArrayList<>(face);
            if (dice.oneIn(2)) {
                Collections.reverse(corners);
            }
            sketch.faces.add(corners);
        }
        return sketch;
    }

    /** Equal corners share a vertex. */
    public Scene toScene() {
        SceneBuilder scene = Scene.builder();
        Map<Vector3, Integer> vertices = new HashMap<>();
        faces.forEach(face -> scene.face(face.stream()
                .mapToInt(corner -> vertices.computeIfAbsent(corner, scene::vertex))
                .toArray()));
        return scene.build();
    }

    public Specimen seenIn(View view) {
        return new Specimen(toScene(), view);
    }
}
