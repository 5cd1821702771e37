package hsr.model.ray;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.DepthRange;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The sight lines of a view, taken back into the world. Immutable.
 *
 * <p>All run through the eye, a homogeneous point that may lie at infinity. A position on screen gives a second point,
 * {@code column · perColumn + row · perRow + first}. Adding a multiple of the eye leaves the line alone, and is used to
 * make that point a direction; or, where the eye is one, a point in a plane through the world's origin.
 */
public final class CameraRays {
    /** One coordinate of the second point, rounded. */
    record Coordinate(double perColumn, double perRow, double first) {
        double at(double column, double row) {
            return perColumn * column + perRow * row + first;
        }

        /** A term is rounded as a coefficient (1.01u), as a product and in two sums: under 5u. */
        double errorAt(double column, double row) {
            return 5 * UNIT * (Math.abs(perColumn * column) + Math.abs(perRow * row) + Math.abs(first))
                    + TINY * (1 + Math.abs(column) + Math.abs(row));
        }
    }

    final View view;
    final ExactVector eye;
    final ExactVector perColumn;
    final ExactVector perRow;
    final ExactVector first;

    // Each is positive on the side that is in view.
    final ExactVector nearPlane;
    final ExactVector farPlane;

    /** The sign of the matrix's determinant, which is what turns a ray's way round a triangle into its winding. */
    final int handedness;

    /** The sign of the eye's fourth coordinate. It is negative where points count as nearer the farther they are. */
    final int perspective;

    /** The eye, within 4u; or, if that is at infinity, the direction of all rays. */
    final Vector3 shared;

    final Coordinate x;
    final Coordinate y;
    final Coordinate z;
    final Coordinate w;

    public CameraRays(View view) {
        this.view = view;
        DepthRange range = view.depthRange();
        ExactVector xRow = ExactVector.rowOf(view.matrix(), 0);
        ExactVector yRow = ExactVector.rowOf(view.matrix(), 1);
        ExactVector zRow = ExactVector.rowOf(view.matrix(), 2).times(range.direction());
        ExactVector wRow = ExactVector.rowOf(view.matrix(), 3);
        nearPlane = zRow.minus(wRow.times(range.nearDepth()));
        farPlane = wRow.times(range.farDepth()).minus(zRow);

        // The columns of the inverse matrix, each times the size of the determinant.
        handedness = ExactVector.cross(yRow, zRow, wRow).dot(xRow).signum();
        ExactVector right = ExactVector.cross(yRow, zRow, wRow).times(handedness);
        ExactVector down = ExactVector.cross(xRow, zRow, wRow).times(handedness);
        ExactVector centre = ExactVector.cross(xRow, yRow, zRow).times(-handedness);
        eye = ExactVector.cross(xRow, yRow, wRow).times(-handedness);
        perspective = eye.w().signum();

        double columns = view.columns();
        double rows = view.rows();
        perColumn = slid(right.times(2 * rows));
        perRow = slid(down.times(2 * columns));
        first = slid(centre.times(columns * rows)
                .minus(right.times(rows * (columns - 1)))
                .minus(down.times(columns * (rows - 1))));

        Dyadic divisor = perspective == 0 ? Dyadic.ONE.negate().timesPowerOfTwo(eye.directionMagnitude()) : eye.w();
        shared = new Vector3(
                eye.x().over(divisor), eye.y().over(divisor), eye.z().over(divisor));
        int scale = Stream.of(perColumn, perRow, first)
                .mapToInt(part -> perspective == 0 ? part.w().magnitude() : part.directionMagnitude())
                .max()
                .orElseThrow();
        x = rounded(ExactVector::x, scale);
        y = rounded(ExactVector::y, scale);
        z = rounded(ExactVector::z, scale);
        w = rounded(ExactVector::w, scale);
    }

    /** Slides a point along its sight line until its fourth coordinate is 0, or else the eye's largest. */
    private ExactVector slid(ExactVector point) {
        int largest = eye.directionMagnitude();
        ExactVector plane;
        if (perspective != 0) {
            plane = ExactVector.of(0, 0, 0, 1);
        } else if (eye.x().magnitude() == largest) {
            plane = ExactVector.of(1, 0, 0, 0);
        } else {
            plane = eye.y().magnitude() == largest ? ExactVector.of(0, 1, 0, 0) : ExactVector.of(0, 0, 1, 0);
        }
        return point.blendToMeet(eye, plane).times(eye.dot(plane).signum());
    }

    private Coordinate rounded(Function<ExactVector, Dyadic> part, int scale) {
        return new Coordinate(
                part.apply(perColumn).rounded(scale),
                part.apply(perRow).rounded(scale),
                part.apply(first).rounded(scale));
    }
}
