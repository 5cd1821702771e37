package hsr.checking.scenes;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.List;

/** Scenes of short binary fractions, in which things coincide exactly. */
final class TiedScenes {
    private static final List<Integer> STEPS = List.of(1, 2, 2, 4, 8);

    private TiedScenes() {}

    /** Triangles, and a few polygons of any shape, with their corners on a coarse grid. */
    static Specimen lattice(Dice dice) {
        int steps = dice.among(STEPS);
        Sketch sketch = Sketch.triangles(dice.whole(2, 10), () -> dice.latticePoint(steps));
        while (dice.oneIn(3)) {
            List<Vector3> polygon = new ArrayList<>();
            for (int corners = dice.whole(4, 6); corners > 0; corners--) {
                polygon.add(dice.latticePoint(steps));
            }
            sketch.faces().add(polygon);
        }
        return sketch.shuffled(dice).seenIn(Views.lattice(dice));
    }

    /** Corners on samples, in planes that all pass through the point at one sample. */
    static Specimen throughSamples(Dice dice) {
        int size = dice.oneIn(2) ? 8 : 16;
        Vector3 hub = sample(dice, size);
        Sketch sketch = new Sketch();
        for (int count = dice.whole(2, 6); count > 0; count--) {
            Vector3 slope = dice.latticePoint(1).times(0.25);
            sketch.faces()
                    .addAll(Sketch.triangles(1, () -> sample(dice, size))
                            .map(at -> new Vector3(at.x(), at.y(), slope.dot(at.minus(hub))))
                            .faces());
        }
        double[] matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, dice.among(List.of(1, -1, 4)), 0, 0, 0, 0, 1};
        return sketch.seenIn(Views.varied(dice, View.of(matrix, size, size)));
    }

    private static Vector3 sample(Dice dice, int size) {
        return new Vector3(
                (2.0 * dice.whole(0, size - 1) + 1) / size - 1, (2.0 * dice.whole(0, size - 1) + 1) / size - 1, 0);
    }

    /** A bent sheet whose triangles are halved at random, so that vertices are shared and lie on neighbours' edges. */
    static Specimen tJunctions(Dice dice) {
        Vector3 a = new Vector3(-1, -1, dice.latticeValue(4) / 2);
        Vector3 c = new Vector3(1, 1, dice.latticeValue(4) / 2);
        Sketch sketch = Sketch.triangles(dice.whole(0, 2), () -> dice.latticePoint(2));
        sketch.add(a, new Vector3(1, -1, dice.latticeValue(4) / 2), c);
        sketch.add(a, c, new Vector3(-1, 1, dice.latticeValue(4) / 2));
        for (int cuts = dice.whole(1, 9); cuts > 0; cuts--) {
            List<Vector3> face =
                    sketch.faces().remove(dice.whole(0, sketch.faces().size() - 1));
            int k = dice.whole(0, 2);
            Vector3 middle = face.get(k).plus(face.get((k + 1) % 3)).times(0.5);
            sketch.add(face.get(k), middle, face.get((k + 2) % 3));
            sketch.add(middle, face.get((k + 1) % 3), face.get((k + 2) % 3));
        }
        return inAnyView(dice, sketch.shuffled(dice));
    }

    /** Overlapping and repeated faces in one or two planes, and at times a face that cuts through them. */
    static Specimen coplanar(Dice dice) {
        Sketch sketch = Sketch.triangles(dice.whole(0, 2), () -> dice.latticePoint(4));
        for (int planes = dice.whole(1, 2); planes > 0; planes--) {
            Vector3 slope = dice.latticePoint(2).times(0.5);
            sketch.faces()
                    .addAll(Sketch.triangles(dice.whole(2, 4), () -> dice.latticePoint(8))
                            .map(at -> new Vector3(at.x(), at.y(), slope.dot(new Vector3(at.x(), at.y(), 1))))
                            .faces());
        }
        if (dice.oneIn(2)) {
            sketch.faces().add(dice.among(sketch.faces()));
        }
        return inAnyView(dice, sketch.jumbled(dice));
    }

    /** Boxes that touch and overlap. */
    static Specimen voxels(Dice dice) {
        Sketch sketch = new Sketch();
        for (int count = dice.whole(2, 3); count > 0; count--) {
            Vector3 low = dice.latticePoint(1).times(0.5).minus(new Vector3(0.5, 0.5, 0.5));
            sketch.addBox(low, low.plus(new Vector3(dice.whole(1, 2), dice.whole(1, 2), dice.whole(1, 2)).times(0.5)));
        }
        return inAnyView(dice, sketch.shuffled(dice));
    }

    /**
     * Repeated corners, corners in a line, faces through the lattice views' eyes, and faces in their near and far
     * planes.
     */
    static Specimen degenerate(Dice dice) {
        Sketch sketch = Sketch.triangles(dice.whole(1, 3), () -> dice.latticePoint(4));
        for (int count = dice.whole(1, 5); count > 0; count--) {
            Vector3 a = dice.latticePoint(4);
            Vector3 b = dice.latticePoint(4);
            double z = dice.among(List.of(-1.0, -0.5, 0.25, 0.5, 1.0));
            switch (dice.whole(0, 4)) {
                case 0 -> sketch.add(a, dice.oneIn(2) ? a : b, a);
                case 1 -> sketch.add(a, a.plus(b).times(0.5), b);
                case 2 -> sketch.add(a, b, new Vector3(0, 0, dice.oneIn(2) ? 2 : 0.5));
                case 3 -> sketch.add(a, b, new Vector3(a.x(), a.y(), z));
                default ->
                    sketch.add(
                            new Vector3(a.x(), a.y(), z), new Vector3(b.x(), b.y(), z), new Vector3(a.z(), b.z(), z));
            }
        }
        return sketch.shuffled(dice).seenIn(Views.lattice(dice));
    }

    private static Specimen inAnyView(Dice dice, Sketch sketch) {
        Scene scene = sketch.toScene();
        return new Specimen(scene, dice.oneIn(3) ? Views.ordinary(dice, scene, dice.point(1)) : Views.lattice(dice));
    }
}
