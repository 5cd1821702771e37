package hsr.model.ray;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.exact.ExactVector;

/** The near or the far plane, as a function along one ray: {@code value + t · slope}, which is positive in view. */
final class ClipPlane {
    // Each is within 1.01u, and at most 1 in size.
    private final double x;
    private final double y;
    private final double z;
    private final double offset;

    /** At least the sum of the true normal's sizes. */
    private final double steepness;

    private double value;
    private double valueError;
    private double slope;
    private double slopeError;

    ClipPlane(ExactVector plane) {
        int scale = Math.max(plane.directionMagnitude(), plane.w().magnitude());
        x = plane.x().rounded(scale);
        y = plane.y().rounded(scale);
        z = plane.z().rounded(scale);
        offset = plane.w().rounded(scale);
        steepness = 1.001 * (Math.abs(x) + Math.abs(y) + Math.abs(z)) + TINY;
    }

    void follow(SightRay ray) {
        value = x * ray.origin[0] + y * ray.origin[1] + z * ray.origin[2] + offset;
        slope = x * ray.direction[0] + y * ray.direction[1] + z * ray.direction[2];
        // A term is rounded as a coefficient, as a product and in three sums: under 6u. The origin's error is at least
        // 4u of its size, so tripling it covers that.
        valueError = 3 * steepness * ray.originError + 6 * UNIT * Math.abs(offset) + TINY;
        slopeError = steepness * (ray.directionError + 6 * UNIT * ray.length) + TINY;
    }

    boolean risesAlongRay() {
        return slope > 0;
    }

    /** A {@code t} at or outside the true crossing; NaN if the ray may run along the plane. */
    double outermostCrossing() {
        double inverse = 1 / slope;
        double crossing = -value * inverse;
        // It is off by (valueError + |t| slopeError) / (|slope| - slopeError), which is under 4/3 of that over |slope|.
        // The rest of the 2 covers the rounding, since slopeError is at least 6u of the slope.
        double outwards = 2 * (valueError + Math.abs(crossing) * slopeError) * inverse + Math.copySign(TINY, slope);
        return Math.abs(slope) > 4 * slopeError ? crossing - outwards : Double.NaN;
    }

    /** 1 if the point at {@code t} is certainly on the side that is in view, -1 if it is certainly not, and else 0. */
    int certainSideAt(double t, double tError) {
        double there = value + t * slope;
        // Doubling covers the rounding of these two operations.
        double error = 2 * (valueError + Math.abs(t) * slopeError + tError * (Math.abs(slope) + slopeError));
        return there > error ? 1 : there < -error ? -1 : 0;
    }
}
