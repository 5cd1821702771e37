package hsr.model.exact;

import org.jspecify.annotations.Nullable;

/** A homogeneous point, or the coefficients of a plane. A positive multiple means the same. */
public final class ExactVector {
    private final Dyadic x;
    private final Dyadic y;
    private final Dyadic z;
    private final Dyadic w;

    // Threads may race to fill this; they store equal, immutable values.
    private @Nullable DoubleDoubleVector rounded;

    private boolean wasAsked;

    public ExactVector(Dyadic x, Dyadic y, Dyadic z, Dyadic w) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
    }

    public Dyadic x() {
        return x;
    }

    public Dyadic y() {
        return y;
    }

    public Dyadic z() {
        return z;
    }

    public Dyadic w() {
        return w;
    }

    public static ExactVector of(double x, double y, double z, double w) {
        return new ExactVector(Dyadic.of(x), Dyadic.of(y), Dyadic.of(z), Dyadic.of(w));
    }

    public static ExactVector rowOf(double[] matrix, int row) {
        return of(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2], matrix[4 * row + 3]);
    }

    /** Whether the exact determinant of 16 finite numbers, given row by row, is not zero. */
    public static boolean isInvertible(double[] matrix) {
        ExactVector cofactors = cross(rowOf(matrix, 1), rowOf(matrix, 2), rowOf(matrix, 3));
        return cofactors.dot(rowOf(matrix, 0)).signum() != 0;
    }

    /**
     * The vector whose product with any {@code p} is {@code det(p, a, b, c)}: the plane through three points, with the
     * normal {@code (b - a) × (c - a)}, or the point where three planes meet.
     */
    public static ExactVector cross(ExactVector a, ExactVector b, ExactVector c) {
        Dyadic xy = minor(a.x, a.y, b.x, b.y);
        Dyadic xz = minor(a.x, a.z, b.x, b.z);
        Dyadic xw = minor(a.x, a.w, b.x, b.w);
        Dyadic yz = minor(a.y, a.z, b.y, b.z);
        Dyadic yw = minor(a.y, a.w, b.y, b.w);
        Dyadic zw = minor(a.z, a.w, b.z, b.w);
        return new ExactVector(
                c.y.times(zw).minus(c.z.times(yw)).plus(c.w.times(yz)),
                c.z.times(xw).minus(c.x.times(zw)).minus(c.w.times(xz)),
                c.x.times(yw).minus(c.y.times(xw)).plus(c.w.times(xy)),
                c.y.times(xz).minus(c.x.times(yz)).minus(c.z.times(xy)));
    }

    /** A column of the inverse of the matrix with these four rows, times its determinant. */
    public static ExactVector inverseColumn(ExactVector[] rows, int index) {
        return cross(rows[(index + 1) % 4], rows[(index + 2) % 4], rows[(index + 3) % 4])
                .times(index % 2 == 0 ? 1 : -1);
    }

    /** The determinant of the rows {@code (a, b)} and {@code (c, d)}. */
    public static Dyadic minor(Dyadic a, Dyadic b, Dyadic c, Dyadic d) {
        return a.times(d).minus(b.times(c));
    }

    /** The cross product of the first three components. */
    public ExactVector cross3(ExactVector other) {
        return new ExactVector(
                minor(y, z, other.y, other.z),
                minor(z, x, other.z, other.x),
                minor(x, y, other.x, other.y),
                Dyadic.ZERO);
    }

    public Dyadic dot(ExactVector other) {
        return x.times(other.x).plus(y.times(other.y)).plus(z.times(other.z)).plus(w.times(other.w));
    }

    /** The sign of {@link #dot}, and faster for vectors that are asked again and again. */
    public int signOfDot(ExactVector other) {
        int sign = wasAsked && other.wasAsked ? rounded().certainSignOfDot(other.rounded()) : 0;
        wasAsked = true;
        other.wasAsked = true;
        return sign != 0 ? sign : dot(other).signum();
    }

    private DoubleDoubleVector rounded() {
        DoubleDoubleVector known = rounded;
        if (known == null) {
            known = new DoubleDoubleVector(this);
            rounded = known;
        }
        return known;
    }

    public ExactVector plus(ExactVector other) {
        return new ExactVector(x.plus(other.x), y.plus(other.y), z.plus(other.z), w.plus(other.w));
    }

    public ExactVector minus(ExactVector other) {
        return new ExactVector(x.minus(other.x), y.minus(other.y), z.minus(other.z), w.minus(other.w));
    }

    public ExactVector times(Dyadic factor) {
        return new ExactVector(x.times(factor), y.times(factor), z.times(factor), w.times(factor));
    }

    public ExactVector times(double factor) {
        return factor == 1 ? this : times(Dyadic.of(factor));
    }

    /** The vector in the span of this one and another whose product with {@code target} is zero. */
    public ExactVector blendToMeet(ExactVector other, ExactVector target) {
        return times(other.dot(target)).minus(other.times(dot(target)));
    }

    public boolean hasNoDirection() {
        return x.signum() == 0 && y.signum() == 0 && z.signum() == 0;
    }

    /** The largest magnitude among the first three components. */
    public int directionMagnitude() {
        return Math.max(x.magnitude(), Math.max(y.magnitude(), z.magnitude()));
    }
}
