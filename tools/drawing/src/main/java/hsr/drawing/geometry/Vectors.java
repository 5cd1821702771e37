package hsr.drawing.geometry;

import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.List;

/** Quick sums on vectors of a moderate size, whose squares neither overflow nor vanish. */
public final class Vectors {
    private Vectors() {}

    public static double length(Vector3 way) {
        return Math.sqrt(way.dot(way));
    }

    public static double distance(Vector3 a, Vector3 b) {
        double dx = b.x() - a.x();
        double dy = b.y() - a.y();
        double dz = b.z() - a.z();
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** Zero stays zero. */
    public static Vector3 unit(Vector3 way) {
        double length = length(way);
        return length == 0 ? Vector3.ZERO : way.times(1 / length);
    }

    /** The size of its largest coordinate. */
    public static double magnitude(Vector3 at) {
        return Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z())));
    }

    public static Vector3 between(Vector3 from, Vector3 to, double share) {
        return share == 1 ? to : from.plus(to.minus(from).times(share));
    }

    /** Whether a point is within the tolerance of a segment, and abreast of its inside. */
    public static boolean liesBetween(Vector3 point, Vector3 from, Vector3 to, double tolerance) {
        Vector3 way = to.minus(from);
        Vector3 offset = point.minus(from);
        return offset.dot(way) > 0
                && offset.dot(way) < way.dot(way)
                && length(offset.cross(way)) <= tolerance * length(way);
    }

    /** A direction at right angles to one of length 1. */
    public static Vector3 anyAcross(Vector3 direction) {
        return unit(direction.cross(Math.abs(direction.z()) < 0.7 ? Vector3.Z_AXIS : Vector3.X_AXIS));
    }

    /** How far corners are from the plane that runs through the first of them. */
    public static double unevennessOf(List<Vector3> corners, Vector3 normal) {
        double most = 0;
        for (Vector3 corner : corners) {
            most = Math.max(most, Math.abs(normal.dot(corner.minus(corners.get(0)))));
        }
        return most;
    }

    public static List<Vector3> cornersOf(Scene scene, int triangle) {
        return List.of(
                scene.position(scene.vertex(triangle, 0)),
                scene.position(scene.vertex(triangle, 1)),
                scene.position(scene.vertex(triangle, 2)));
    }

    public static Vector3 farthest(List<Vector3> places, Vector3 from) {
        Vector3 farthest = places.get(0);
        double most = 0;
        for (Vector3 place : places) {
            double distance = distance(place, from);
            if (distance > most) {
                most = distance;
                farthest = place;
            }
        }
        return farthest;
    }
}
