package hsr.drawing.geometry;

import hsr.drawing.Spot;
import hsr.model.Vector3;

/** Coordinates in a plane. Seen from where its normal points, the first axis runs right and the second up. */
public record Frame(Vector3 origin, Vector3 first, Vector3 second) {
    public static Frame on(Vector3 origin, Vector3 normal) {
        Vector3 first = Vectors.anyAcross(normal);
        return new Frame(origin, first, normal.cross(first));
    }

    public Spot spotOf(Vector3 point) {
        Vector3 offset = point.minus(origin);
        return new Spot(offset.dot(first), offset.dot(second));
    }

    public Vector3 pointAt(double x, double y) {
        return origin.plus(first.times(x).plus(second.times(y)));
    }
}
