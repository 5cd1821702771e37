package hsr.model.triangulation;

import hsr.model.exact.EstimatedVector;
import hsr.model.exact.ExactVector;
import hsr.model.filter.ExactWork;
import java.util.Arrays;

/**
 * Cuts a polygon of {@code n} corners into {@code n - 2} triangles with its winding.
 *
 * <p>The result is the fan from the first corner, unless a triangle of that fan faces against the polygon's normal, the
 * sum of the fan's cross products. Then the outline, seen along the normal, is tiled by {@link EarClipping}. An outline
 * that crosses itself has no such tiling, and keeps the fan.
 */
public final class Triangulation {
    private Triangulation() {}

    /** Three vertices for each triangle. The coordinates hold x, y and z for each vertex. */
    public static int[] of(double[] coordinates, int[] outline) {
        if (outline.length == 3) {
            return outline;
        }
        if (isPlainlyAFan(coordinates, outline)) {
            int[] fan = new int[3 * (outline.length - 2)];
            for (int k = 0; k < outline.length - 2; k++) {
                fan[3 * k] = outline[0];
                fan[3 * k + 1] = outline[k + 1];
                fan[3 * k + 2] = outline[k + 2];
            }
            return fan;
        }
        EstimatedVector[] corners = new EstimatedVector[outline.length];
        Arrays.setAll(corners, k -> {
            int at = 3 * outline[k];
            return EstimatedVector.of(coordinates[at], coordinates[at + 1], coordinates[at + 2], 0);
        });
        int[] triangles = fanCertainlyFacesOneWay(corners)
                ? fan(corners.length)
                : exactly(Arrays.stream(corners)
                        .map(corner -> ExactVector.of(
                                corner.x().value(),
                                corner.y().value(),
                                corner.z().value(),
                                1))
                        .toArray(ExactVector[]::new));
        Arrays.setAll(triangles, k -> outline[triangles[k]]);
        return triangles;
    }

    /**
     * Whether each triangle of the fan faces within 40 degrees of the first, and so with all others and with their sum.
     * A cross product is off by 4u of its edges' sizes, which turns one that keeps 2^-20 of them by under 2^-30.
     */
    private static boolean isPlainlyAFan(double[] coordinates, int[] outline) {
        int apex = 3 * outline[0];
        double firstX = 0;
        double firstY = 0;
        double firstZ = 0;
        for (int k = 1; k < outline.length - 1; k++) {
            double ax = coordinates[3 * outline[k]] - coordinates[apex];
            double ay = coordinates[3 * outline[k] + 1] - coordinates[apex + 1];
            double az = coordinates[3 * outline[k] + 2] - coordinates[apex + 2];
            double bx = coordinates[3 * outline[k + 1]] - coordinates[apex];
            double by = coordinates[3 * outline[k + 1] + 1] - coordinates[apex + 1];
            double bz = coordinates[3 * outline[k + 1] + 2] - coordinates[apex + 2];
            double x = ay * bz - az * by;
            double y = az * bx - ax * bz;
            double z = ax * by - ay * bx;
            double length = Math.sqrt(x * x + y * y + z * z);
            double sizes = (Math.abs(ax) + Math.abs(ay) + Math.abs(az)) * (Math.abs(bx) + Math.abs(by) + Math.abs(bz));
            if (k == 1) {
                firstX = x / length;
                firstY = y / length;
                firstZ = z / length;
            }
            // After an overflow the second comparison is false, and the first keeps clear of underflow.
            if (!(length > 0x1p-20 * sizes + 0x1p-400 && x * firstX + y * firstY + z * firstZ > 0.77 * length)) {
                return false;
            }
        }
        return true;
    }

    private static boolean fanCertainlyFacesOneWay(EstimatedVector[] corners) {
        EstimatedVector apex = corners[0];
        EstimatedVector[] blades = new EstimatedVector[corners.length - 2];
        Arrays.setAll(blades, k -> corners[k + 1].minus(apex).cross(corners[k + 2].minus(apex)));
        EstimatedVector normal =
                Arrays.stream(blades).reduce(EstimatedVector::plus).orElseThrow();
        return Arrays.stream(blades).allMatch(blade -> blade.dot(normal).certainSign() > 0);
    }

    private static int[] exactly(ExactVector[] corners) {
        ExactWork.count();
        ExactVector apex = corners[0];
        ExactVector[] blades = new ExactVector[corners.length - 2];
        Arrays.setAll(blades, k -> corners[k + 1].minus(apex).cross3(corners[k + 2].minus(apex)));
        ExactVector normal = Arrays.stream(blades).reduce(ExactVector::plus).orElseThrow();
        if (Arrays.stream(blades).allMatch(blade -> blade.dot(normal).signum() >= 0)) {
            return fan(corners.length);
        }
        return new EarClipping(FlatPoint.seenAlong(normal, corners)).triangles().orElseGet(() -> fan(corners.length));
    }

    private static int[] fan(int corners) {
        int[] triangles = new int[3 * (corners - 2)];
        Arrays.setAll(triangles, k -> k % 3 == 0 ? 0 : k / 3 + k % 3);
        return triangles;
    }
}
