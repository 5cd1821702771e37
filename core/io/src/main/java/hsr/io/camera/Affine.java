package hsr.io.camera;

import hsr.model.BadInputException;
import hsr.model.Vector3;

/** A 3x4 matrix, by its columns. It takes a point {@code p} to {@code p.x x + p.y y + p.z z + shift}. */
record Affine(Vector3 x, Vector3 y, Vector3 z, Vector3 shift) {
    static final Affine IDENTITY = scaling(1);

    /** An inverted matrix may have rounding errors in its last row. */
    private static final double WORST_LAST_ROW = 1e-4;

    private static final double ROUNDING = 1e-9;

    static Affine scaling(double factor) {
        return new Affine(
                Vector3.X_AXIS.times(factor), Vector3.Y_AXIS.times(factor), Vector3.Z_AXIS.times(factor), Vector3.ZERO);
    }

    /** From 12 numbers row by row, or from 16 that end in 0, 0, 0, 1. */
    static Affine ofRows(double[] m) {
        Pose.requireNotLost(m);
        if (m.length != 12
                && (m.length != 16 || Pose.vectorAt(m, 12).length() + Math.abs(m[15] - 1) >= WORST_LAST_ROW)) {
            throw new BadInputException("it must be a 3x4 matrix, or a 4x4 one whose last row is 0, 0, 0, 1");
        }
        return new Affine(column(m, 0), column(m, 1), column(m, 2), column(m, 3));
    }

    static Affine ofRows(Vector3 first, Vector3 second, Vector3 third, Vector3 shift) {
        Affine transposed = new Affine(first, second, third, shift);
        return new Affine(transposed.row(0), transposed.row(1), transposed.row(2), shift);
    }

    private static Vector3 column(double[] m, int k) {
        return new Vector3(m[k], m[4 + k], m[8 + k]);
    }

    /** The part of a row, 0, 1 or 2, that multiplies the point. */
    Vector3 row(int k) {
        Vector3 axis = k == 0 ? Vector3.X_AXIS : k == 1 ? Vector3.Y_AXIS : Vector3.Z_AXIS;
        return new Vector3(x.dot(axis), y.dot(axis), z.dot(axis));
    }

    double determinant() {
        return x.dot(y.cross(z));
    }

    private Vector3 turn(Vector3 direction) {
        return x.times(direction.x()).plus(y.times(direction.y())).plus(z.times(direction.z()));
    }

    /** First the other, and then this. */
    Affine after(Affine other) {
        return new Affine(
                turn(other.x), turn(other.y), turn(other.z), turn(other.shift).plus(shift));
    }

    Affine inverse() {
        if (determinant() == 0) {
            throw new BadInputException("it has no inverse");
        }
        Affine linear = scaling(1 / determinant()).after(ofRows(y.cross(z), z.cross(x), x.cross(y), Vector3.ZERO));
        return new Affine(linear.x, linear.y, linear.z, linear.turn(shift).times(-1));
    }

    boolean isIdentity() {
        return x.minus(Vector3.X_AXIS).length()
                        + y.minus(Vector3.Y_AXIS).length()
                        + z.minus(Vector3.Z_AXIS).length()
                        + shift.length()
                < ROUNDING;
    }
}
