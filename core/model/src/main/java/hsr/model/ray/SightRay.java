package hsr.model.ray;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.Vector3;
import hsr.model.filter.Rounding;
import java.util.Arrays;

/**
 * One sight line, as {@code origin + t · direction}, where {@code t} grows with depth. Its box test never misses a box
 * that the true line meets in view. It is aimed again and again, and each thread needs its own.
 */
public final class SightRay {
    /** Past this relative error a direction is of no use, and every question goes to exact numbers. */
    private static final double WORST_ERROR = 0x1p-10;

    final CameraRays camera;
    final ClipPlane nearPlane;
    final ClipPlane farPlane;
    private final double sceneReach;

    // The position on screen.
    double column;
    double row;

    // Each coordinate is within its error of the true one. The origin's error is infinite where doubles are of no use.
    final double[] origin = new double[3];
    final double[] direction = new double[3];
    final double[] inverse = new double[3];
    double originError;
    double directionError;

    /** Where it was last told to {@link #endAt}. */
    final double[] point = new double[3];

    /** The direction's largest coordinate. */
    double length;

    // For each axis: the place in a box of the side that the ray meets first, and the origin, moved by the padding.
    private int firstX;
    private int firstY;
    private int firstZ;
    private double earlyX;
    private double earlyY;
    private double earlyZ;
    private double lateX;
    private double lateY;
    private double lateZ;
    private double inverseX;
    private double inverseY;
    private double inverseZ;

    private double start;
    private double end;

    /** No coordinate of a box that is tested may be larger than {@code sceneReach}. */
    public SightRay(CameraRays camera, double sceneReach) {
        this.camera = camera;
        this.sceneReach = sceneReach;
        nearPlane = new ClipPlane(camera.nearPlane);
        farPlane = new ClipPlane(camera.farPlane);
    }

    /**
     * Aims at any finite position on screen, counted in samples, inside the image or not. Like a sample, the ray passes
     * an infinitely small step to the right of it, and a far smaller one below.
     */
    public void aim(double column, double row) {
        this.column = column;
        this.row = row;
        if (camera.perspective == 0) {
            aimParallel();
        } else {
            aimFromEye();
        }
        prepareBoxTest();
        clipBy(farPlane);
    }

    /** Aims at a finite point that is ahead of the eye. The ray ends there, with {@code t} = 0. */
    public void endAt(double x, double y, double z) {
        set(point, x, y, z, 1);
        set(origin, x, y, z, 1);
        // The origin is exact, but the clipping planes count on this much error.
        originError = Rounding.quotientError(Rounding.largest(x, y, z));
        Vector3 shared = camera.shared;
        directionError = Rounding.quotientError(Rounding.largest(shared.x(), shared.y(), shared.z()));
        if (camera.perspective == 0) {
            set(direction, shared.x(), shared.y(), shared.z(), 1);
        } else {
            set(direction, x - shared.x(), y - shared.y(), z - shared.z(), camera.perspective);
            directionError += 2 * UNIT * Rounding.largest(direction[0], direction[1], direction[2]);
        }
        prepareBoxTest();
        shortenTo(0);
    }

    private void prepareBoxTest() {
        length = Rounding.largest(direction[0], direction[1], direction[2]);
        // No coordinate of the direction is left at 0, so that a box test never multiplies 0 by infinity.
        directionError += UNIT * length;
        for (int axis = 0; axis < 3; axis++) {
            direction[axis] = Math.copySign(Math.max(Math.abs(direction[axis]), UNIT * length), direction[axis]);
            inverse[axis] = 1 / direction[axis];
        }
        start = Double.NEGATIVE_INFINITY;
        end = Double.POSITIVE_INFINITY;
        padBoxes();
        clipBy(nearPlane);
    }

    /** The position on screen that it is aimed at. */
    public double column() {
        return column;
    }

    public double row() {
        return row;
    }

    private void aimFromEye() {
        set(origin, camera.shared.x(), camera.shared.y(), camera.shared.z(), 1);
        originError = Rounding.quotientError(Rounding.largest(origin[0], origin[1], origin[2]));
        set(
                direction,
                camera.x.at(column, row),
                camera.y.at(column, row),
                camera.z.at(column, row),
                camera.perspective);
        directionError = secondPointError();
    }

    private void aimParallel() {
        set(direction, camera.shared.x(), camera.shared.y(), camera.shared.z(), 1);
        directionError = Rounding.quotientError(1);
        double scale = 1 / camera.w.at(column, row);
        set(origin, camera.x.at(column, row), camera.y.at(column, row), camera.z.at(column, row), scale);
        // x / w is off by at most (xError + |x / w| wError) / (w - wError). Doubling covers the last term and the
        // rounding, since wError is at least 5u of w.
        double share = camera.w.errorAt(column, row) * scale;
        originError = scale > 0 && share < WORST_ERROR
                ? 2 * (secondPointError() * scale + Rounding.largest(origin[0], origin[1], origin[2]) * share) + TINY
                : Double.POSITIVE_INFINITY;
    }

    private double secondPointError() {
        return camera.x.errorAt(column, row) + camera.y.errorAt(column, row) + camera.z.errorAt(column, row);
    }

    private static void set(double[] vector, double x, double y, double z, double factor) {
        vector[0] = x * factor;
        vector[1] = y * factor;
        vector[2] = z * factor;
    }

    /** Pads boxes so that the rounded ray is in one wherever the true ray is in the box itself. */
    private void padBoxes() {
        // 1. Inside a box, the ray is no farther than `reach` from its origin along any axis.
        // 2. So |t| is at most reach / length, and the rounded ray is off by originError + |t| · directionError.
        // 3. A side's t is rounded in two sums, a reciprocal and a product, which is as if it moved by 4u of the reach.
        // 4. Doubling covers what is of second order.
        double reach = sceneReach + Rounding.largest(origin[0], origin[1], origin[2]) + originError;
        double share = directionError / length;
        double pad = 2 * (originError + reach * (share + 4 * UNIT)) + TINY * (1 + length);
        if (!(share < WORST_ERROR && Double.isFinite(4 * (reach + pad)))) {
            // Every box is then met at t = 0.
            originError = Double.POSITIVE_INFINITY;
            Arrays.fill(origin, 0);
            Arrays.fill(inverse, 0);
            pad = 0;
        }
        inverseX = inverse[0];
        inverseY = inverse[1];
        inverseZ = inverse[2];
        firstX = inverseX < 0 ? 3 : 0;
        firstY = inverseY < 0 ? 4 : 1;
        firstZ = inverseZ < 0 ? 5 : 2;
        earlyX = origin[0] + Math.copySign(pad, inverseX);
        earlyY = origin[1] + Math.copySign(pad, inverseY);
        earlyZ = origin[2] + Math.copySign(pad, inverseZ);
        lateX = origin[0] - Math.copySign(pad, inverseX);
        lateY = origin[1] - Math.copySign(pad, inverseY);
        lateZ = origin[2] - Math.copySign(pad, inverseZ);
    }

    private void clipBy(ClipPlane plane) {
        plane.follow(this);
        // A comparison with NaN is false, so a plane whose crossing is in doubt leaves the ray alone.
        double bound = plane.outermostCrossing();
        if (plane.risesAlongRay()) {
            start = bound > start ? bound : start;
        } else {
            shortenTo(bound);
        }
    }

    /** From now on, boxes that lie wholly beyond this {@code t} are missed. */
    public void shortenTo(double t) {
        end = t < end ? t : end;
    }

    /**
     * The slab test: the {@code t} at which the ray may enter a box, or NaN if it certainly misses. The box is three
     * low ends and then three high ones, from a place in an array.
     */
    public double entry(double[] boxes, int at) {
        double entry = Math.max(
                Math.max(start, (boxes[at + firstX] - earlyX) * inverseX),
                Math.max((boxes[at + firstY] - earlyY) * inverseY, (boxes[at + firstZ] - earlyZ) * inverseZ));
        double exit = Math.min(
                Math.min(end, (boxes[at + 3 - firstX] - lateX) * inverseX),
                Math.min((boxes[at + 5 - firstY] - lateY) * inverseY, (boxes[at + 7 - firstZ] - lateZ) * inverseZ));
        return entry <= exit ? entry : Double.NaN;
    }

    /** Whether an {@link #entry} is a hit, and the ray has not since been shortened to end before it. */
    public boolean reaches(double entry) {
        return entry <= end;
    }
}
