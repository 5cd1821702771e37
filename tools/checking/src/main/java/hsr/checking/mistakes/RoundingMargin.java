package hsr.checking.mistakes;

import hsr.harness.IdKind;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What a sound renderer in floats might show at a pixel. It only sets evidence aside, and allows no wrong pixel. */
record RoundingMargin(Scene scene, View view, FaceGrid grid, IdKind kind) {
    /** In pixels. Cutting vertices down to 4 bits below the pixel moves them by less. */
    private static final double ON_SCREEN = 3.0 / 32;

    /** In z / w, beside what that movement does. */
    private static final double IN_DEPTH = 0x1p-20;

    /** Whether it might show this id, if it drew only the ids that pass the test. */
    boolean allows(int id, int column, int row, IntPredicate isDrawn) {
        Vector3 pixel = new Vector3(column, row, 1);
        int[] near = Arrays.stream(grid.near(pixel, false))
                .filter(triangle -> isDrawn.test(kind.idOf(triangle, scene))
                        && !(view.cullsBackOf(scene, triangle)
                                && grid.face(triangle).isClockwise()))
                .toArray();
        int[] certain = Arrays.stream(near)
                .filter(triangle -> coversBy(1, grid.face(triangle), pixel))
                .toArray();
        return id == IdImage.NOTHING
                ? certain.length == 0
                : Arrays.stream(near)
                        .anyMatch(triangle -> kind.idOf(triangle, scene) == id
                                && coversBy(-1, grid.face(triangle), pixel)
                                && Arrays.stream(certain)
                                        .allMatch(other -> other == triangle
                                                || mightHide(grid.face(triangle), grid.face(other), pixel)));
    }

    /** With 1, whether it covers the pixel by the margin; with -1, whether it misses by less than that. */
    private boolean coversBy(int sign, ScreenFace face, Vector3 pixel) {
        double clearance = face.clearanceAt(pixel);
        if (!(clearance > -ON_SCREEN)) {
            return false;
        }
        double least = Math.min(
                clearance - sign * (isExact(face) ? 0 : ON_SCREEN),
                1 - Math.abs(face.depthPlane().dot(pixel)) - sign * inDepth(face));
        // An exact tie is no matter of rounding.
        return sign > 0 ? least >= 0 : least > 0;
    }

    /** Copies round alike. */
    private boolean mightHide(ScreenFace face, ScreenFace other, Vector3 pixel) {
        return !face.equals(other)
                && face.depthPlane().minus(other.depthPlane()).dot(pixel) < inDepth(face) + inDepth(other);
    }

    private double inDepth(ScreenFace face) {
        double slope = ScreenFace.slopeOf(face.depthPlane());
        return slope == 0 && isExact(face) ? 0 : IN_DEPTH + ON_SCREEN * slope;
    }

    /** Whether floats get its corners exactly, so that it is the fill rule or the order of faces that breaks a tie. */
    private boolean isExact(ScreenFace face) {
        return Stream.concat(face.corners().stream(), Stream.of(face.z().times(0x1p14)))
                        .allMatch(at -> isSixteenths(at.x()) && isSixteenths(at.y()) && isSixteenths(at.z()))
                && Arrays.stream(view.matrix()).allMatch(entry -> (double) (float) entry == entry);
    }

    private static boolean isSixteenths(double value) {
        return 16 * value == Math.rint(16 * value);
    }
}
