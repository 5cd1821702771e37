package hsr.checking.scenes;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import java.util.Arrays;
import java.util.List;

/** Scenes that are decided by the last bits of their numbers, or whose products overflow and underflow. */
final class ExtremeScenes {
    private static final List<Kind> TIED =
            List.of(Kind.LATTICE, Kind.THROUGH_SAMPLES, Kind.T_JUNCTIONS, Kind.COPLANAR, Kind.VOXELS, Kind.DEGENERATE);

    private ExtremeScenes() {}

    /** Faces meant for one plane, kept apart by rounding alone or by little more. */
    static Specimen nearlyCoplanar(Dice dice) {
        Vector3 across = Vector3.X_AXIS.plus(dice.point(0.3));
        Vector3 along = Vector3.Y_AXIS.plus(dice.point(0.3));
        double noise = dice.oneIn(2) ? 0 : Math.scalb(1.0, -dice.whole(20, 52));
        Scene scene = Sketch.triangles(
                        dice.whole(2, 6),
                        () -> across.times(dice.real(-1, 1))
                                .plus(along.times(dice.real(-1, 1)))
                                .plus(dice.point(noise)))
                .toScene();
        return new Specimen(scene, Views.ordinary(dice, scene, Vector3.Z_AXIS.plus(dice.point(0.5))));
    }

    /** A scene full of ties, shaken by about as much as an error bound. */
    static Specimen nearlyTied(Dice dice) {
        Specimen tied = tied(dice);
        double noise = Math.scalb(1.0, -dice.whole(36, 56));
        return Sketch.of(tied.scene())
                .map(corner -> dice.oneIn(3) ? corner : corner.plus(dice.point(noise)))
                .seenIn(tied.view());
    }

    /** Faces far thinner than a pixel, along and just beside lines of samples. */
    static Specimen slivers(Dice dice) {
        Sketch sketch = Sketch.triangles(dice.whole(0, 2), () -> dice.latticePoint(2));
        for (int count = dice.whole(2, 7); count > 0; count--) {
            Vector3 from = dice.latticePoint(8);
            Vector3 to = from.plus(dice.latticePoint(1));
            double width = Math.scalb(1.0, -dice.whole(8, 54));
            Vector3 apart = dice.point(width);
            sketch.add(from.plus(dice.oneIn(2) ? Vector3.ZERO : dice.point(width)), to.plus(apart), to.minus(apart));
        }
        return sketch.shuffled(dice).seenIn(Views.lattice(dice));
    }

    static Specimen extremeScales(Dice dice) {
        Specimen base = dice.oneIn(2) ? tied(dice) : CrossingScenes.piercing(dice);
        Sketch sketch =
                new Sketch(Sketch.of(base.scene()).faces().stream().limit(5).toList());
        return switch (dice.whole(0, 4)) {
            case 0 -> rescaled(dice, sketch, base.view());
            case 1 -> farFromOrigin(dice, sketch);
            case 2 ->
                sketch.map(corner -> dice.oneIn(3) ? corner.times(Math.scalb(1.0, dice.whole(-1070, 1020))) : corner)
                        .seenIn(base.view());
            case 3 ->
                sketch.map(corner -> dice.oneIn(3) ? corner.times(Math.scalb(1.0, dice.whole(-60, 60))) : corner)
                        .seenIn(base.view());
            default -> deepRange(dice, sketch);
        };
    }

    private static Specimen tied(Dice dice) {
        return dice.among(TIED).generate(dice.whole(0, Integer.MAX_VALUE - 1));
    }

    /** The same picture from numbers of any size: each axis of the world, and clip space, gets a scale of its own. */
    private static Specimen rescaled(Dice dice, Sketch sketch, View view) {
        while (true) {
            int common = dice.whole(-1072, 1020);
            int[] world = {common, common, dice.oneIn(3) ? dice.whole(-1072, 1020) : common, 0};
            int clip = dice.oneIn(2) ? 0 : dice.whole(-1072, 1020);
            double[] matrix = view.matrix();
            Arrays.setAll(matrix, k -> Math.scalb(matrix[k], clip - world[k % 4]));
            if (Arrays.stream(matrix).allMatch(Double::isFinite) && Frustum.isInvertible(matrix)) {
                return sketch.map(at -> new Vector3(
                                Math.scalb(at.x(), world[0]),
                                Math.scalb(at.y(), world[1]),
                                Math.scalb(at.z(), world[2])))
                        .seenIn(view.withMatrix(matrix));
            }
        }
    }

    private static Specimen farFromOrigin(Dice dice, Sketch sketch) {
        Vector3 offset = dice.point(Math.scalb(1.0, dice.whole(10, 46)));
        Scene scene = sketch.map(offset::plus).toScene();
        return new Specimen(scene, Views.ordinary(dice, scene, dice.point(1)));
    }

    /** A near plane so close that all depths round to the same double. */
    private static Specimen deepRange(Dice dice, Sketch sketch) {
        double near = Math.scalb(1.0, -dice.whole(30, 200));
        double[] matrix = {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1, -2 * near, 0, 0, -1, 0};
        Vector3 ahead = new Vector3(0, 0, -dice.whole(0, 3));
        return sketch.map(ahead::plus).seenIn(View.of(matrix, dice.whole(8, 16), dice.whole(8, 16)));
    }
}
