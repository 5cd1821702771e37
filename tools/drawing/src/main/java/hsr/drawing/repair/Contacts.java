package hsr.drawing.repair;

import hsr.drawing.geometry.Frame;
import hsr.drawing.geometry.Polylines;
import hsr.drawing.geometry.Vectors;
import hsr.model.Vector3;
import java.util.List;

/** How two triangles that are near each other lie. */
public record Contacts(Facets facets) {
    /** The cosine of the widest angle at which rounding may leave a small face that was flush. */
    private static final double PARALLEL = 0.8;

    /** The larger sheet's, since a small face that is flush with a wall has the wall's rounding to bear. */
    public double toleranceFor(int a, int b) {
        Sheet first = facets.welded().sheetOf(a);
        Sheet second = facets.welded().sheetOf(b);
        return Math.max(first.toleranceFor(second), second.toleranceFor(first));
    }

    /** How far a corner of one triangle is above another's plane. */
    public double heightOf(int triangle, int corner, int over) {
        return facets.heightOver(over, facets.scene().vertex(triangle, corner));
    }

    /** The wider of two, whose plane is the surer. */
    public int baseOf(int a, int b) {
        return facets.heightOf(a) >= facets.heightOf(b) ? a : b;
    }

    /**
     * How many times the base's own rounding its plane may be off at a triangle's corner: the sum of the sizes of that
     * corner's barycentric coordinates.
     */
    public double leverageAt(int triangle, int corner, int base) {
        Vector3 point = facets.cornerOf(triangle, corner);
        return (areaBeside(base, 0, point) + areaBeside(base, 1, point) + areaBeside(base, 2, point))
                / areaBeside(base, 0, facets.cornerOf(base, 2));
    }

    /** Twice the area between one side of a triangle and a point, seen along the triangle's normal. */
    private double areaBeside(int triangle, int side, Vector3 point) {
        Vector3 from = facets.cornerOf(triangle, side);
        Vector3 way = facets.cornerOf(triangle, (side + 1) % 3).minus(from);
        return Math.abs(facets.normalOf(triangle).dot(way.cross(point.minus(from))));
    }

    boolean areNearlyParallel(int a, int b) {
        return Math.abs(facets.cosineBetween(a, b)) > PARALLEL;
    }

    /** Whether they are nearly parallel, and in one plane but for this distance. */
    public boolean areInOnePlane(int triangle, int base, double distance) {
        boolean isIn = areNearlyParallel(triangle, base);
        for (int corner = 0; corner < 3 && isIn; corner++) {
            isIn = Math.abs(heightOf(triangle, corner, base))
                    <= distance * (1 + leverageAt(triangle, corner, base)) / 2;
        }
        return isIn;
    }

    public Frame frameOf(int triangle) {
        return Frame.on(facets.cornerOf(triangle, 0), facets.normalOf(triangle));
    }

    public double[] outlineOf(int triangle, Frame frame) {
        return Polylines.withInsideToTheLeft(List.of(
                frame.spotOf(facets.cornerOf(triangle, 0)),
                frame.spotOf(facets.cornerOf(triangle, 1)),
                frame.spotOf(facets.cornerOf(triangle, 2))));
    }

    /** Whether two flush triangles share more than a rim of this width. */
    public boolean overlap(int a, int b, double width) {
        Vector3 normal = facets.normalOf(a);
        return !shutsOut(a, normal, b, width)
                && !shutsOut(b, normal.times(Math.signum(normal.dot(facets.normalOf(b)))), a, width);
    }

    /** Whether some side of a triangle has none of the other's corners farther inside it than the width. */
    private boolean shutsOut(int triangle, Vector3 normal, int other, double width) {
        for (int side = 0; side < 3; side++) {
            Vector3 from = facets.cornerOf(triangle, side);
            Vector3 inwards =
                    normal.cross(facets.cornerOf(triangle, (side + 1) % 3).minus(from));
            double deepest = Double.NEGATIVE_INFINITY;
            for (int corner = 0; corner < 3; corner++) {
                deepest = Math.max(
                        deepest, inwards.dot(facets.cornerOf(other, corner).minus(from)));
            }
            if (deepest <= width * Vectors.length(inwards)) {
                return true;
            }
        }
        return false;
    }
}
