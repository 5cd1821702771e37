package hsr.checking.scenes;

import hsr.model.Camera;
import hsr.model.DepthRange;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Small views of the cube from -1 to 1, in which generators build their scenes. */
public final class Views {
    /** With these sizes, samples fall on multiples of 1/2, 1/4, 1/8 or 1/16, or on 0. */
    private static final List<Integer> LATTICE_SIZES = List.of(4, 8, 8, 8, 9, 12, 15, 16);

    private Views() {}

    /** An unmirrored camera that has all of the cube in view, from about the given direction. */
    public static View ordinary(Dice dice, Vector3 direction) {
        Sketch cube = new Sketch();
        cube.addBox(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));
        return ordinary(dice, cube.toScene(), direction);
    }

    /** An unmirrored camera that has all of the scene in view, from about the given direction. */
    static View ordinary(Dice dice, Scene scene, Vector3 direction) {
        boolean parallel = dice.oneIn(4);
        Camera camera = new Camera(
                direction.plus(dice.point(0.15)),
                null,
                null,
                null,
                parallel ? null : Double.valueOf(dice.real(20, 80)),
                parallel ? Double.valueOf(dice.real(4.5, 5)) : null,
                null,
                null);
        int height = dice.whole(12, 18);
        return camera.view(scene, height + dice.whole(0, 6), height);
    }

    /** A camera among the faces, whose near and far planes cut them. */
    static View inside(Dice dice) {
        double far = dice.oneIn(4) ? Double.POSITIVE_INFINITY : dice.real(1, 4);
        Camera camera = new Camera(
                Vector3.Z_AXIS,
                dice.point(0.7),
                dice.point(0.3),
                dice.point(1),
                dice.real(40, 140),
                null,
                dice.real(0.01, 0.5),
                far);
        return camera.view(Scene.builder().build(), dice.whole(8, 20), dice.whole(8, 16));
    }

    /** Any projective map at all. The eye may lie at infinity, or have a negative fourth coordinate. */
    static View skew(Dice dice) {
        return View.of(skewMatrix(() -> dice.real(-2, 2), dice.real(2, 4)), dice.whole(8, 20), dice.whole(8, 16));
    }

    /** A view whose samples, eye and planes fall on lattice points. */
    static View lattice(Dice dice) {
        double[] matrix = switch (dice.whole(0, 4)) {
            case 0 -> new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 1};
            case 1 -> new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -dice.whole(1, 2), 0, 0, 0, 0, 1};
            case 2 -> new double[] {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -2, 1, 0, 0, -1, 2};
            case 3 -> new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, -1, 0.5};
            default -> skewMatrix(() -> dice.whole(-2, 2), dice.whole(1, 4));
        };
        return varied(dice, View.of(matrix, dice.among(LATTICE_SIZES), dice.among(LATTICE_SIZES)));
    }

    /** The view, at times with culling, another depth range, or its samples grouped into larger pixels. */
    static View varied(Dice dice, View view) {
        int across = view.width() % 4 == 0 && dice.oneIn(3) ? 4 : 1;
        int down = view.height() % 2 == 0 && dice.oneIn(3) ? (view.height() % 8 == 0 ? 8 : 2) : 1;
        double[] matrix = view.matrix();
        DepthRange range =
                dice.oneIn(4) ? dice.among(List.of(DepthRange.ZERO_ONE, DepthRange.REVERSED)) : DepthRange.OPENGL;
        for (int k = 8; k < 12 && range != DepthRange.OPENGL; k++) {
            matrix[k] = (matrix[k + 4] + range.direction() * matrix[k]) / 2;
        }
        return View.of(matrix, view.width() / across, view.height() / down)
                .withSamples(across, down)
                .withDepthRange(range)
                .withCulling(dice.oneIn(5));
    }

    private static double[] skewMatrix(DoubleSupplier entry, double middleW) {
        double[] matrix = new double[16];
        do {
            Arrays.setAll(matrix, k -> k == 15 ? middleW : entry.getAsDouble() * (k % 4 == 3 ? 0.5 : 1));
        } while (!Frustum.isInvertible(matrix));
        return matrix;
    }
}
