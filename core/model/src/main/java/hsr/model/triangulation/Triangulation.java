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
