package hsr.model.geometry;

import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.screen.LinearOnScreen;
import hsr.model.screen.ScreenTransform;

/**
 * Converts between depths and distances along a view's sight lines. It is rounded, and decides nothing.
 *
 * <p>A depth here is the model's, less the {@link #origin}. Under a close near plane all of {@code z / w} crowds just
 * below 1, and counting from there keeps its digits. A distance runs along the view's axis, from the eye; or in a
 * parallel view, whose matrix has no eye, from the near plane.
 */
public final class SightLines {
    /** Only a skew view has its horizon farther out, and counting from there would lose digits. */
    private static final double FARTHEST_ORIGIN = 2;

    private final View view;
    private final ScreenTransform transform;
    private final boolean isParallel;
    private final double origin;

    /** In a perspective view: the way from the eye to a sample at a distance of 1, from the middle, by parts. */
    private final Vector3 rayPerColumn;

    private final Vector3 rayPerRow;
    private final Vector3 centralRay;
    private final double axisPerW;

    /** In a perspective view, a depth is the horizon's plus {@code zOfEye / w}. The horizon's is linear in x and y. */
    private final Vector3 horizon;

    private final double zOfEye;

    /** In a parallel view: the distance along a sight line for each unit of clip z. */
    private final double distancePerZ;

    /** In a parallel view, where w is the same all along a sight line. */
    private final LinearOnScreen inverseW;

    /** In a parallel view: eight of its widths in units of depth, and at most 1. */
    private final double breadth;

    public SightLines(View view) {
        this.view = view;
        double[] matrix = view.matrix();
        ExactVector x = ExactVector.rowOf(matrix, 0);
        ExactVector y = ExactVector.rowOf(matrix, 1);
        ExactVector z = ExactVector.rowOf(matrix, 2).times(view.depthRange().direction());
        ExactVector w = ExactVector.rowOf(matrix, 3);
        ExactVector eye = ExactVector.cross(x, y, w);
        isParallel = eye.w().signum() == 0;
        Dyadic volume = isParallel ? Dyadic.ONE : x.dot(y.cross3(w));
        double wPerAxis = new Vector3(matrix[12], matrix[13], matrix[14]).length();
        axisPerW = 1 / wPerAxis;
        rayPerColumn = over(y.cross3(w), volume).times(wPerAxis).times(2.0 / view.columns());
        rayPerRow = over(w.cross3(x), volume).times(wPerAxis).times(-2.0 / view.rows());
        centralRay = over(x.cross3(y), volume).times(wPerAxis);

        double centralHorizon = z.dot(x.cross3(y)).over(volume);
        origin = isParallel || Math.abs(centralHorizon) > FARTHEST_ORIGIN ? 0 : centralHorizon;
        ExactVector fromOrigin = z.minus(w.times(origin));
        horizon = new Vector3(
                fromOrigin.dot(y.cross3(w)).over(volume),
                fromOrigin.dot(w.cross3(x)).over(volume),
                fromOrigin.dot(x.cross3(y)).over(volume));
        zOfEye = isParallel ? 0 : z.dot(eye).over(eye.w());

        transform = new ScreenTransform(view);
        inverseW = LinearOnScreen.of(
                new ExactVector(
                        transform.inverseColumn(0).w(),
                        transform.inverseColumn(1).w(),
                        transform.determinant().negate(),
                        transform.inverseColumn(3).w()),
                0,
                0);
        distancePerZ = over(eye, z.dot(eye)).length();
        double widths = 16 / (new Vector3(matrix[0], matrix[1], matrix[2]).length() * distancePerZ);
        breadth = widths < 1 ? widths : 1;
    }

    private static Vector3 over(ExactVector vector, Dyadic divisor) {
        return new Vector3(
                vector.x().over(divisor), vector.y().over(divisor), vector.z().over(divisor));
    }

    /** Whether the eye is at infinity. */
    public boolean isParallel() {
        return isParallel;
    }

    /** The eye's position; or, if it is at infinity, the way to it. */
    public Vector3 eye() {
        ExactVector eye = transform.inverseColumn(2);
        return over(eye, isParallel ? transform.determinant().negate() : eye.w());
    }

    /** The point at a depth of the model's, not counted from the {@link #origin}; zero if it is at infinity. */
    public Vector3 pointAt(double column, double row, double modelDepth) {
        ExactVector point = transform
                .inverseColumn(0)
                .times(column)
                .plus(transform.inverseColumn(1).times(row))
                .plus(transform.inverseColumn(2).times(modelDepth))
                .plus(transform.inverseColumn(3));
        return point.w().signum() == 0 ? Vector3.ZERO : over(point, point.w());
    }

    /** The model's depth from which depths are counted here: in a perspective view, that of infinity straight ahead. */
    public double origin() {
        return origin;
    }

    public double nearDepth() {
        return view.depthRange().nearDepth() - origin;
    }

    public double farDepth() {
        return view.depthRange().farDepth() - origin;
    }

    public double depthAt(double column, double row, double distance) {
        return isParallel
                ? nearDepth() + distance * inverseW.at(column, row) / distancePerZ
                : horizonAt(column, row) + zOfEye * axisPerW / distance;
    }

    /** Infinite at the horizon and beyond it. */
    public double distanceAt(double column, double row, double depth) {
        if (isParallel) {
            return parallelDistance(column, row, depth - nearDepth());
        }
        double w = zOfEye / (depth - horizonAt(column, row));
        return w >= 0 ? distanceAtW(w) : Double.POSITIVE_INFINITY;
    }

    /** In a parallel view: the length of a step in depth. */
    double parallelDistance(double column, double row, double step) {
        return step * distancePerZ / inverseW.at(column, row);
    }

    /**
     * How far a depth of {@link DepthGauge}'s may be off, before its last rounding. In a parallel view, that is its
     * accuracy times eight widths of the view, or times the unit of depth if that is less.
     */
    public double depthError(double depth) {
        return DepthGauge.ACCURACY * (isParallel ? breadth : Math.abs(depth));
    }

    /** A finite point to count from: the eye, or in a parallel view the image's middle at a depth of the model's. */
    Vector3 originAt(double modelDepth) {
        Vector3 point = isParallel ? pointAt(view.columns() / 2.0, view.rows() / 2.0, modelDepth) : eye();
        return point.isFinite() ? point : Vector3.ZERO;
    }

    /** In a perspective view: how far apart two depths are, as a share of the first one's distance. */
    public double shareBetween(double column, double row, double depth, double other) {
        double toHorizon = (other - horizonAt(column, row)) * Math.signum(zOfEye);
        return toHorizon > 0 ? Math.abs(other - depth) / toHorizon : Double.POSITIVE_INFINITY;
    }

    /** The length of a sample's sight line for each unit of distance. */
    public double rangePerDistance(double column, double row) {
        if (isParallel) {
            return 1;
        }
        double across = column - (view.columns() - 1) * 0.5;
        double down = row - (view.rows() - 1) * 0.5;
        double rayX = centralRay.x() + rayPerColumn.x() * across + rayPerRow.x() * down;
        double rayY = centralRay.y() + rayPerColumn.y() * across + rayPerRow.y() * down;
        double rayZ = centralRay.z() + rayPerColumn.z() * across + rayPerRow.z() * down;
        double length = Math.sqrt(rayX * rayX + rayY * rayY + rayZ * rayZ);
        // It is at least 1, so only its square's overflow needs the slow way.
        return Double.isFinite(length) ? length : new Vector3(rayX, rayY, rayZ).length();
    }

    /** In a parallel view: about how wide a sample is in the world. */
    public double sampleWidth(double column, double row) {
        double[] matrix = view.matrix();
        return 2 / (inverseW.at(column, row) * view.columns() * new Vector3(matrix[0], matrix[1], matrix[2]).length());
    }

    /** In a perspective view. */
    public double distanceAtW(double w) {
        return w * axisPerW;
    }

    private double horizonAt(double column, double row) {
        return horizon.dot(new Vector3(xOf(column), yOf(row), 1));
    }

    private double xOf(double column) {
        return (2.0 * column + 1) / view.columns() - 1;
    }

    private double yOf(double row) {
        return 1 - (2.0 * row + 1) / view.rows();
    }
}
