package hsr.model.geometry;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.exact.ExactVector;
import hsr.model.filter.Rounding;

/**
 * The eye's homogeneous coordinates, rounded, and at most 1 in size. From a point it gives a positive multiple of the
 * way towards the near end of that point's sight line.
 */
record Eye(double x, double y, double z, double w) {
    static Eye of(ExactVector exact) {
        int scale = Math.max(exact.directionMagnitude(), exact.w().magnitude());
        return new Eye(
                exact.x().rounded(scale),
                exact.y().rounded(scale),
                exact.z().rounded(scale),
                exact.w().rounded(scale));
    }

    double xFrom(double pointX) {
        return x - pointX * w;
    }

    double yFrom(double pointY) {
        return y - pointY * w;
    }

    double zFrom(double pointZ) {
        return z - pointZ * w;
    }

    /**
     * Bounds each component's error before its last rounding, for a point with coordinates up to that size. A
     * coordinate of the eye is within 1.01u, or underflows; and the product rounds by another u.
     */
    double errorFrom(double size, double pointError) {
        return 3 * UNIT * (Rounding.largest(x, y, z) + size * Math.abs(w))
                + 1.001 * pointError * Math.abs(w)
                + TINY * (1 + size + pointError);
    }
}
