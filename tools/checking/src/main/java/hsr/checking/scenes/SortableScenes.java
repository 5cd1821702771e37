package hsr.checking.scenes;

import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Scenes in general position: each face or solid has a slab of space to itself. */
final class SortableScenes {
    private SortableScenes() {}

    static Specimen layers(Dice dice) {
        Sketch sketch = new Sketch();
        int count = dice.whole(2, 8);
        for (int k = 0; k < count; k++) {
            double from = 2.0 * k / count - 1;
            double to = from + 1.8 / count;
            sketch.faces()
                    .addAll(Sketch.triangles(
                                    1, () -> new Vector3(dice.real(-1, 1), dice.real(-1, 1), dice.real(from, to)))
                            .faces());
        }
        return fromTheFront(dice, sketch.shuffled(dice));
    }

    /** Double pyramids that face outwards. */
    static Specimen closedMeshes(Dice dice) {
        Sketch sketch = new Sketch();
        int count = dice.whole(1, 2);
        for (int solid = 0; solid < count; solid++) {
            double reach = 0.9 / count;
            Vector3 centre = new Vector3(dice.real(-0.3, 0.3), dice.real(-0.3, 0.3), (2.0 * solid + 1) / count - 1);
            List<Vector3> rim = star(dice, dice.whole(3, 5), 0.6, 0.7, centre);
            Vector3 front = centre.plus(new Vector3(0, 0, reach * dice.real(0.5, 1)));
            Vector3 back = centre.minus(new Vector3(0, 0, reach * dice.real(0.5, 1)));
            for (int k = 0; k < rim.size(); k++) {
                Vector3 next = rim.get((k + 1) % rim.size());
                sketch.add(rim.get(k), next, front);
                sketch.add(next, rim.get(k), back);
            }
        }
        Scene scene = sketch.shuffled(dice).toScene();
        return new Specimen(scene, Views.ordinary(dice, scene, dice.point(1)).withCulling(dice.oneIn(4)));
    }

    static Specimen concavePolygons(Dice dice) {
        Sketch sketch = new Sketch();
        int count = dice.whole(1, 3);
        for (int k = 0; k < count; k++) {
            List<Vector3> outline = star(dice, dice.whole(5, 9), 0.1, 1, new Vector3(0, 0, 2.0 * k / count - 1));
            Collections.rotate(outline, dice.whole(0, outline.size()));
            sketch.faces().add(outline);
        }
        return fromTheFront(dice, sketch.jumbled(dice));
    }

    /** An anticlockwise outline round a centre, at right angles to the z axis. */
    private static List<Vector3> star(Dice dice, int corners, double leastRadius, double mostRadius, Vector3 centre) {
        List<Vector3> outline = new ArrayList<>();
        double start = dice.real(0, 1);
        for (int k = 0; k < corners; k++) {
            outline.add(centre.plus(
                    polar(dice.real(leastRadius, mostRadius), start + (k + dice.real(0, 0.4)) / corners, 0)));
        }
        return outline;
    }

    static Vector3 polar(double radius, double turns, double z) {
        double angle = 2 * Math.PI * turns;
        return new Vector3(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), z);
    }

    private static Specimen fromTheFront(Dice dice, Sketch sketch) {
        Scene scene = sketch.toScene();
        return new Specimen(scene, Views.ordinary(dice, scene, Vector3.Z_AXIS));
    }
}
