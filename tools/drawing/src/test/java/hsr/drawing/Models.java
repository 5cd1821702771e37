package hsr.drawing;

import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Sketch;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Random clean models within the cube from -4 to 4, with z up. What is flush in them is exactly so. */
final class Models {
    enum Kind {
        /** Windows in its wall, a door down to its edge, and a solid panel let into it. */
        HOUSE,
        /** Of 8 to 200 sides; with 12, its edges are just not creases. */
        COLUMN,
        /** Its quads are bent. */
        TWISTED_RING,
        /** A column that pierces a slab, and a block that stands on it. */
        ASSEMBLY,
        /** A sheet that is partly behind another, by a ten-thousandth of its size. */
        FOIL,
        /** An open, curved sheet. */
        VAULT
    }

    private Models() {}

    static List<List<Vector3>> of(Kind kind, Dice dice) {
        Sketch sketch = new Sketch();
        switch (kind) {
            case HOUSE -> {
                sketch.addBox(new Vector3(-4, -1, -2), new Vector3(4, eighths(dice, 1, 16), 2));
                for (double x = -3.5; x < 1; x += 1.5) {
                    panel(sketch, x, x + eighths(dice, 4, 10), -1, eighths(dice, -12, -1), eighths(dice, 2, 12));
                }
                panel(sketch, 1, 1.75, -1, -2, 0.25);
                sketch.addBox(new Vector3(2.25, -1, -1), new Vector3(3.5, -0.875, 1));
            }
            case COLUMN -> column(sketch, dice.among(List.of(8, 12, 16, 31, 64, 200)), dice.real(1, 3), 3);
            case TWISTED_RING -> {
                int round = dice.whole(16, 24);
                grid(sketch, round, 18, (i, j) -> {
                    double along = 2 * Math.PI * (i % round) / round;
                    double about = 2 * Math.PI * (j % 18) / 18 + 0.5 * StrictMath.sin(along);
                    double radius = 2.5 + StrictMath.cos(about);
                    return new Vector3(
                            radius * StrictMath.cos(along), radius * StrictMath.sin(along), StrictMath.sin(about));
                });
            }
            case ASSEMBLY -> {
                sketch.addBox(new Vector3(-4, -3, -1), new Vector3(4, 3, 0));
                column(sketch, dice.whole(13, 30), dice.real(0.5, 1.4), 3);
                sketch.addBox(new Vector3(2, eighths(dice, -20, -2), 0), new Vector3(3.5, 1, eighths(dice, 2, 20)));
            }
            case FOIL -> {
                panel(sketch, -3, 1, 0, -1.5, 1.5);
                panel(sketch, -2, 2, 5e-4, -0.5, 0.5);
            }
            case VAULT -> {
                int steps = dice.whole(8, 40);
                grid(
                        sketch,
                        steps,
                        3,
                        (i, j) -> new Vector3(
                                3 * StrictMath.cos(Math.PI * i / steps),
                                2.0 * j - 3,
                                3 * StrictMath.sin(Math.PI * i / steps)));
            }
        }
        return sketch.faces();
    }

    /** A regular polygon round a point's x and y, anticlockwise from above. */
    static List<Vector3> ring(Vector3 centre, double radius, int sides, double turn) {
        return IntStream.range(0, sides)
                .mapToDouble(k -> turn + 2 * Math.PI * k / sides)
                .mapToObj(angle -> new Vector3(
                        centre.x() + radius * StrictMath.cos(angle), centre.y() + radius * StrictMath.sin(angle), 0))
                .toList();
    }

    /** Round the z axis, one band of quads after another. */
    static List<List<Vector3>> torus(int round, int about) {
        Sketch sketch = new Sketch();
        grid(sketch, round, about, (i, j) -> {
            double along = 2 * Math.PI * (i % round) / round;
            double across = 2 * Math.PI * (j % about) / about;
            double radius = 2.5 + StrictMath.cos(across);
            return new Vector3(radius * StrictMath.cos(along), radius * StrictMath.sin(along), StrictMath.sin(across));
        });
        return sketch.faces();
    }

    /** Its walls, then its bottom and its top. */
    static List<List<Vector3>> prism(List<Vector3> ring, double bottom, double top) {
        List<Vector3> low =
                ring.stream().map(at -> at.plus(Vector3.Z_AXIS.times(bottom))).toList();
        List<Vector3> high =
                ring.stream().map(at -> at.plus(Vector3.Z_AXIS.times(top))).toList();
        List<List<Vector3>> faces = new ArrayList<>();
        for (int k = 0, before = ring.size() - 1; k < ring.size(); before = k++) {
            faces.add(List.of(low.get(before), low.get(k), high.get(k), high.get(before)));
        }
        Collections.addAll(faces, reversed(low), high);
        return faces;
    }

    static List<Vector3> reversed(List<Vector3> face) {
        List<Vector3> reversed = new ArrayList<>(face);
        Collections.reverse(reversed);
        return reversed;
    }

    static Scene sceneOf(List<List<Vector3>> faces) {
        SceneBuilder scene = Scene.builder();
        faces.forEach(face -> scene.polygon(face.toArray(Vector3[]::new)));
        return scene.build();
    }

    private static double eighths(Dice dice, int least, int most) {
        return dice.whole(least, most) / 8.0;
    }

    private static void panel(Sketch sketch, double left, double right, double y, double bottom, double top) {
        sketch.add(
                new Vector3(left, y, bottom),
                new Vector3(right, y, bottom),
                new Vector3(right, y, top),
                new Vector3(left, y, top));
    }

    private static void column(Sketch sketch, int sides, double radius, double reach) {
        BiFunction<Integer, Integer, Vector3> corner = (i, j) -> new Vector3(
                radius * StrictMath.cos(2 * Math.PI * (i % sides) / sides + 0.1),
                radius * StrictMath.sin(2 * Math.PI * (i % sides) / sides + 0.1),
                j == 0 ? -reach : reach);
        grid(sketch, sides, 1, corner);
        sketch.faces()
                .add(IntStream.range(0, sides)
                        .mapToObj(i -> corner.apply(sides - i, 0))
                        .toList());
        sketch.faces()
                .add(IntStream.range(0, sides).mapToObj(i -> corner.apply(i, 1)).toList());
    }

    private static void grid(Sketch sketch, int across, int down, BiFunction<Integer, Integer, Vector3> corner) {
        for (int i = 0; i < across; i++) {
            for (int j = 0; j < down; j++) {
                sketch.add(
                        corner.apply(i, j), corner.apply(i + 1, j), corner.apply(i + 1, j + 1), corner.apply(i, j + 1));
            }
        }
    }
}
