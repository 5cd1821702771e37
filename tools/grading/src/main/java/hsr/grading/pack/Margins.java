package hsr.grading.pack;

import hsr.checking.mistakes.ScreenFace;
import hsr.checking.scenes.Specimen;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether a scene's image stays the same under more rounding than any renderer has. */
final class Margins {
    /** In pixels. Cutting vertices down to 4 bits below the pixel moves them by less than 0.09. */
    static final double ON_SCREEN = 1.0 / 8;

    /** In z / w, beside what that movement does: 16 steps of a 16-bit depth buffer. */
    private static final double IN_DEPTH = 1.0 / 2048;

    /** In widths of the image. Floats are coarse at the corners of a face that reaches much farther. */
    private static final double REACH = 8;

    private static final List<Vector3> CLIPPING_PLANES = List.of(new Vector3(0, 0, -1), new Vector3(0, 0, 1));

    private Margins() {}

    static Stream<Vector3> pixelsOf(View view) {
        return IntStream.range(0, view.columns() * view.rows()).mapToObj(k -> {
            int row = k / view.columns();
            return new Vector3(k % view.columns(), row, 1);
        });
    }

    /** No sample is close to an edge. */
    static boolean areWideOnScreen(Specimen specimen) {
        return ScreenFace.allOf(specimen.scene(), specimen.view()).stream()
                .allMatch(face -> staysWithinReach(face, specimen.view())
                        && pixelsOf(specimen.view()).allMatch(pixel -> Math.abs(face.clearanceAt(pixel)) >= ON_SCREEN));
    }

    /** At no sample is a face close to another, or to a clipping plane. Copies of one face count once. */
    static boolean areWideInDepth(Specimen specimen) {
        List<ScreenFace> faces = ScreenFace.allOf(specimen.scene(), specimen.view()).stream()
                .distinct()
                .toList();
        return pixelsOf(specimen.view()).allMatch(pixel -> {
            List<Vector3> planes = new ArrayList<>(CLIPPING_PLANES);
            for (ScreenFace face : faces) {
                if (face.clearanceAt(pixel) > 0) {
                    Vector3 plane = face.depthPlane();
                    if (!planes.stream().allMatch(other -> areApart(plane, other, pixel))) {
                        return false;
                    }
                    planes.add(plane);
                }
            }
            return true;
        });
    }

    private static boolean areApart(Vector3 one, Vector3 other, Vector3 pixel) {
        return Math.abs(one.minus(other).dot(pixel))
                >= IN_DEPTH + ON_SCREEN * (ScreenFace.slopeOf(one) + ScreenFace.slopeOf(other));
    }

    /** Of what the near plane leaves of it. */
    private static boolean staysWithinReach(ScreenFace face, View view) {
        Vector3 past = face.w().plus(face.z());
        double[] pastNear = {past.x(), past.y(), past.z()};
        return IntStream.range(0, 3).allMatch(k -> {
            Vector3 from = face.corners().get(k);
            Vector3 to = face.corners().get((k + 1) % 3);
            double share = pastNear[k] / (pastNear[k] - pastNear[(k + 1) % 3]);
            return (pastNear[k] < 0 || ScreenFace.isOnScreen(from, view, REACH))
                    && (!(share > 0 && share < 1)
                            || ScreenFace.isOnScreen(from.plus(to.minus(from).times(share)), view, REACH));
        });
    }
}
