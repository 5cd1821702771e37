package hsr.drawing.geometry;

import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The points whose {@link #heightOf} is not negative. The normal has length 1.
 *
 * @param mostTolerance points that are farther from its plane never count as lying in it
 */
public record HalfSpace(Vector3 normal, double offset, double mostTolerance) {
    public double heightOf(Vector3 point) {
        return normal.dot(point) + offset;
    }

    /** 0 for a point that is within the tolerance of the plane. */
    public double heightOf(Vector3 point, double tolerance) {
        double height = heightOf(point);
        return Math.abs(height) <= Math.min(tolerance, mostTolerance) ? 0 : height;
    }

    /** What is inside of a polygon, or of a segment. What lies in the plane is inside. */
    public List<Vector3> clip(List<Vector3> corners, double tolerance) {
        boolean hasOutside = false;
        boolean hasInside = false;
        for (Vector3 corner : corners) {
            double height = heightOf(corner, tolerance);
            hasOutside |= height < 0;
            hasInside |= height > 0;
        }
        if (!hasOutside || !hasInside) {
            return hasOutside ? List.of() : corners;
        }
        List<Vector3> inside = new ArrayList<>();
        for (int k = 0; k < corners.size(); k++) {
            Vector3 from = corners.get(k);
            Vector3 to = corners.get((k + 1) % corners.size());
            if (heightOf(from, tolerance) >= 0) {
                inside.add(from);
            }
            boolean isWayBack = corners.size() == 2 && k == 1;
            if (!isWayBack && Math.signum(heightOf(from, tolerance)) * Math.signum(heightOf(to, tolerance)) < 0) {
                inside.add(crossing(from, to, tolerance));
            }
        }
        return inside;
    }

    /** Where a segment leaves the inside. It is the same point whichever way the segment runs. */
    Vector3 crossing(Vector3 from, Vector3 to, double tolerance) {
        double first = heightOf(from, tolerance);
        double second = heightOf(to, tolerance);
        return first > second
                ? Vectors.between(from, to, first / (first - second))
                : Vectors.between(to, from, second / (second - first));
    }

    /** The lines along which a polygon leaves the inside, in its winding: two ends for each. */
    public List<List<Vector3>> cutsOf(List<Vector3> polygon, double tolerance) {
        List<Vector3> ends = new ArrayList<>(2);
        for (int k = 0; k < polygon.size(); k++) {
            Vector3 from = polygon.get(k);
            Vector3 to = polygon.get((k + 1) % polygon.size());
            if ((heightOf(from, tolerance) > 0) != (heightOf(to, tolerance) > 0)) {
                ends.add(crossing(from, to, tolerance));
            }
        }
        if (ends.isEmpty()) {
            return List.of();
        }
        int firstExit = heightOf(polygon.get(0), tolerance) > 0 ? 0 : 1;
        return IntStream.range(0, ends.size() / 2)
                .mapToObj(k -> List.of(ends.get(2 * k + firstExit), ends.get((2 * k + firstExit + 1) % ends.size())))
                .filter(cut -> !cut.get(0).equals(cut.get(1)))
                .toList();
    }
}
