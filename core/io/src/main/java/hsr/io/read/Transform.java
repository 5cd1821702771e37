package hsr.io.read;

import hsr.model.Vector3;

/** An affine map: the images of the three axes, and that of the origin. */
public record Transform(Vector3 x, Vector3 y, Vector3 z, Vector3 origin) {
    public static final Transform IDENTITY =
            new Transform(Vector3.X_AXIS, Vector3.Y_AXIS, Vector3.Z_AXIS, Vector3.ZERO);

    public static Transform ofColumns(double[] m) {
        return new Transform(vector(m, 0), vector(m, 4), vector(m, 8), vector(m, 12));
    }

    /** The quaternion need not have length 1, and one that was rounded to floats does not. */
    public static Transform of(double[] translation, double[] rotation, double[] scale) {
        double i = rotation[0];
        double j = rotation[1];
        double k = rotation[2];
        double r = rotation[3];
        double norm = i * i + j * j + k * k + r * r;
        double half = norm > 0 ? norm / 2 : 1;
        return new Transform(
                new Vector3(1 - (j * j + k * k) / half, (i * j + k * r) / half, (i * k - j * r) / half).times(scale[0]),
                new Vector3((i * j - k * r) / half, 1 - (i * i + k * k) / half, (j * k + i * r) / half).times(scale[1]),
                new Vector3((i * k + j * r) / half, (j * k - i * r) / half, 1 - (i * i + j * j) / half).times(scale[2]),
                vector(translation, 0));
    }

    private static Vector3 vector(double[] numbers, int first) {
        return new Vector3(numbers[first], numbers[first + 1], numbers[first + 2]);
    }

    public Vector3 apply(Vector3 point) {
        return turn(point).plus(origin);
    }

    private Vector3 turn(Vector3 direction) {
        return x.times(direction.x()).plus(y.times(direction.y())).plus(z.times(direction.z()));
    }

    public Transform after(Transform first) {
        return new Transform(turn(first.x), turn(first.y), turn(first.z), apply(first.origin));
    }

    public Transform plus(double weight, Transform other) {
        return new Transform(
                x.plus(other.x.times(weight)),
                y.plus(other.y.times(weight)),
                z.plus(other.z.times(weight)),
                origin.plus(other.origin.times(weight)));
    }

    public boolean mirrors() {
        return x.cross(y).dot(z) < 0;
    }

    /** The rounding of the floats that a point was made from. Its own digits, after the transform, do not show it. */
    public double roundingAt(Vector3 local) {
        double size =
                Math.abs(local.x()) * reachOf(x) + Math.abs(local.y()) * reachOf(y) + Math.abs(local.z()) * reachOf(z);
        // A shift is usually a float too; but one that is far larger than the mesh is a georeference, in doubles.
        return 0x1p-24 * (size + Math.min(reachOf(origin), 64 * size));
    }

    private static double reachOf(Vector3 way) {
        return Math.max(Math.abs(way.x()), Math.max(Math.abs(way.y()), Math.abs(way.z())));
    }
}
