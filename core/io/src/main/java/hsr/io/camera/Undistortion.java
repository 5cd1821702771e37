package hsr.io.camera;

import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Lens} backwards, by Newton's method. Far from the axis a polynomial folds back over the picture, so the
 * search starts on the axis and never steps over the fold.
 */
final class Undistortion {
    private static final double RIGHT_ANGLE = Math.PI / 2;
    private static final int ANGLES_SCANNED = 4096;
    private static final int MOST_STEPS = 100;
    private static final double SHORTEST_STEP = 0x1p-20;

    /** As shares of the point's size: the miss at which the search ends, and the one that rounding may leave. */
    private static final double SETTLED = 0x1p-52;

    private static final double FOUND = 0x1p-40;

    record Point(double x, double y) {}

    /** A point, how far the lens takes it from the goal, and the derivatives of that. */
    private record Trial(double x, double y, double missX, double missY, double xx, double xy, double yx, double yy) {
        double miss() {
            return Math.sqrt(missX * missX + missY * missY);
        }

        double determinant() {
            return xx * yy - xy * yx;
        }
    }

    private final Lens lens;

    /** The distance from the axis at which the search stops: just past the fold, or at a right angle. */
    private final double reach;

    Undistortion(Lens lens) {
        this.lens = lens;
        int step = 1;
        while (step < ANGLES_SCANNED && spreadsAt(radiusAt(step))) {
            step++;
        }
        reach = radiusAt(step);
    }

    private double radiusAt(int step) {
        double angle = RIGHT_ANGLE * step / ANGLES_SCANNED;
        return lens.isFisheye() ? angle : StrictMath.tan(angle);
    }

    private boolean spreadsAt(double radius) {
        double s = radius * radius;
        return 1 + lens.divisor().at(s) > 0 && gainAt(s) + 2 * s * gainSlopeAt(s) > 0;
    }

    private double gainAt(double s) {
        return (1 + lens.radial().at(s)) / (1 + lens.divisor().at(s));
    }

    private double gainSlopeAt(double s) {
        return (lens.radial().slopeAt(s) - gainAt(s) * lens.divisor().slopeAt(s))
                / (1 + lens.divisor().at(s));
    }

    /** Whether a point that is not found lies beside or behind the camera, and not just beyond a fold. */
    boolean seesSideways() {
        return lens.isFisheye() && reach == RIGHT_ANGLE;
    }

    /** Where the lens takes a point at {@code z = 1}; null if that lies beyond the fold. */
    @Nullable
    Point imageOf(double x, double y) {
        double radius = Math.sqrt(x * x + y * y);
        double shrink = lens.isFisheye() && radius > 0 ? StrictMath.atan(radius) / radius : 1;
        Trial image = trial(x * shrink, y * shrink, 0, 0);
        return isBeforeFold(image) ? new Point(image.missX, image.missY) : null;
    }

    private boolean isBeforeFold(Trial trial) {
        return trial.x * trial.x + trial.y * trial.y < reach * reach && trial.determinant() > 0;
    }

    /** The point at {@code z = 1} that the lens takes to this one; null if there is none. */
    @Nullable
    Point sourceOf(double goalX, double goalY) {
        double size = Math.abs(goalX) + Math.abs(goalY);
        Trial best = trial(0, 0, goalX, goalY);
        for (int step = 0; step < MOST_STEPS && best.miss() > SETTLED * size; step++) {
            Trial next = improved(best, goalX, goalY);
            if (next == null) {
                break;
            }
            best = next;
        }
        if (best.miss() > FOUND * size) {
            return null;
        }
        double radius = Math.sqrt(best.x * best.x + best.y * best.y);
        double spread = lens.isFisheye() && radius > 0 ? StrictMath.tan(radius) / radius : 1;
        return new Point(best.x * spread, best.y * spread);
    }

    /** Newton's step, halved until it helps; null if it never does. */
    private @Nullable Trial improved(Trial from, double goalX, double goalY) {
        double stepX = (from.xy * from.missY - from.yy * from.missX) / from.determinant();
        double stepY = (from.yx * from.missX - from.xx * from.missY) / from.determinant();
        for (double share = 1; share >= SHORTEST_STEP; share /= 2) {
            Trial next = trial(from.x + share * stepX, from.y + share * stepY, goalX, goalY);
            if (isBeforeFold(next) && next.miss() < from.miss()) {
                return next;
            }
            if (next.x == from.x && next.y == from.y) {
                // Shorter steps are lost in rounding too.
                return null;
            }
        }
        return null;
    }

    private Trial trial(double x, double y, double goalX, double goalY) {
        double s = x * x + y * y;
        double gain = gainAt(s);
        double gainSlope = gainSlopeAt(s);
        double p1 = lens.p1();
        double p2 = lens.p2();
        // How each coordinate changes through s alone, doubled since s changes by 2x and 2y.
        double xByS = 2 * (x * gainSlope + p2 + lens.prismX().slopeAt(s));
        double yByS = 2 * (y * gainSlope + p1 + lens.prismY().slopeAt(s));
        return new Trial(
                x,
                y,
                x * gain + 2 * p1 * x * y + p2 * (s + 2 * x * x) + lens.prismX().at(s) - goalX,
                y * gain + 2 * p2 * x * y + p1 * (s + 2 * y * y) + lens.prismY().at(s) - goalY,
                gain + 2 * p1 * y + 4 * p2 * x + xByS * x,
                2 * p1 * x + xByS * y,
                2 * p2 * y + yByS * x,
                gain + 2 * p2 * x + 4 * p1 * y + yByS * y);
    }
}
