package hsr.model;

/**
 * A point or direction in plain, rounded arithmetic. Results are the same doubles on every machine.
 *
 * <p>Its rounding never changes an exact algorithm's image. Those use it for choices that are all right, such as where
 * to cut, or pad its results by their error. The approximate {@code painter:key=centre} does sort by it.
 */
public record Vector3(double x, double y, double z) {
    public static final Vector3 ZERO = new Vector3(0, 0, 0);
    public static final Vector3 X_AXIS = new Vector3(1, 0, 0);
    public static final Vector3 Y_AXIS = new Vector3(0, 1, 0);
    public static final Vector3 Z_AXIS = new Vector3(0, 0, 1);

    public Vector3 plus(Vector3 other) {
        return new Vector3(x + other.x, y + other.y, z + other.z);
    }

    public Vector3 minus(Vector3 other) {
        return new Vector3(x - other.x, y - other.y, z - other.z);
    }

    public Vector3 times(double factor) {
        return new Vector3(x * factor, y * factor, z * factor);
    }

    public double dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vector3 cross(Vector3 other) {
        return new Vector3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public Vector3 min(Vector3 other) {
        return new Vector3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public Vector3 max(Vector3 other) {
        return new Vector3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    public double length() {
        return StrictMath.hypot(StrictMath.hypot(x, y), z);
    }

    /** The same direction with length 1; zero stays zero. */
    public Vector3 unit() {
        double length = length();
        return length == 0 ? ZERO : new Vector3(x / length, y / length, z / length);
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
