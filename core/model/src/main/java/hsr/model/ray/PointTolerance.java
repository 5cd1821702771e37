package hsr.model.ray;

import hsr.model.BadInputException;
import hsr.model.Scene;
import hsr.model.filter.Rounding;
import org.jspecify.annotations.Nullable;

/**
 * How close to a triangle's plane a point counts as lying on it, and so as not hidden by it. The distance is taken at
 * right angles to the plane, since along a sight line that grazes a surface the same rounding is far longer.
 */
public sealed interface PointTolerance {
    PointTolerance EXACT = new Distance(0);
    PointTolerance ROUNDING = new OfRounding(false);

    /** A distance in the scene's units; or, if none is given, whatever rounding may need. */
    static PointTolerance of(@Nullable Double length) {
        return length == null ? ROUNDING : new Distance(length);
    }

    /** For points that were stored as floats. Their values cannot tell, since a round double is a float too. */
    static PointTolerance forFloats(PointTolerance given) {
        return given instanceof OfRounding ? new OfRounding(true) : given;
    }

    /** In the scene's units. */
    record Distance(double length) implements PointTolerance {
        public Distance {
            if (!(length >= 0 && Double.isFinite(length))) {
                throw new BadInputException("a tolerance is a finite distance of 0 or more, not " + length);
            }
        }
    }

    /** As far as rounding may have moved a point that was worked out from the triangle's corners. */
    record OfRounding(boolean areFloats) implements PointTolerance {
        /** Four to eight steps of a float, or the sixth decimal place of a number near 1. */
        private static final double SHARE = 5e-7;

        /** A scene that is farther from the origin than this many times its size is kept in doubles for a reason. */
        private static final double FAR = 8;

        private static final double DOUBLE_SHARE = 32 * Rounding.UNIT;
        private static final int FLOAT_STEPS = 3;

        /** Along one axis, so that a floor's width does not add to the tolerance across it. */
        double along(int axis, double[] point, Scene scene, int triangle, double sceneSize) {
            double size = Math.max(
                    Rounding.largest(point[0], point[1], point[2]),
                    Rounding.largest(
                            scene.coordinate(scene.vertex(triangle, 0), axis),
                            scene.coordinate(scene.vertex(triangle, 1), axis),
                            scene.coordinate(scene.vertex(triangle, 2), axis)));
            double usual = Math.max(SHARE * Math.min(size, FAR * sceneSize), DOUBLE_SHARE * size);
            return areFloats ? Math.max(usual, FLOAT_STEPS * (double) Math.ulp((float) point[axis])) : usual;
        }
    }
}
