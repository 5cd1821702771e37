package hsr.drawing;

import org.jspecify.annotations.Nullable;

/**
 * Where a segment runs through a convex polygon in a plane, as shares of the way along the segment.
 *
 * <p>The outer stretch is that within the tolerance of the polygon. The core is that inside it, and may be empty. A
 * segment that runs along a side, within the tolerance, counts as inside that side.
 *
 * @param runsAlongSide whether it does so
 */
record Passage(double outerFrom, double outerTo, double coreFrom, double coreTo, boolean runsAlongSide) {
    /** In tolerances: along less than this, a segment's direction says nothing. */
    private static final double SHORTEST_RUN = 4;

    private static final double SHORTEST_SIDE = 0.01;

    /** A segment's own frame, in which it runs along the first axis from 0 to its length. */
    record Course(Spot from, double alongX, double alongY, double length) {
        static Course between(Spot from, Spot to) {
            double length = from.distanceTo(to);
            return new Course(from, (to.x() - from.x()) / length, (to.y() - from.y()) / length, length);
        }

        private double along(double[] polygon, int at) {
            return (polygon[at] - from.x()) * alongX + (polygon[at + 1] - from.y()) * alongY;
        }

        private double across(double[] polygon, int at) {
            return (polygon[at + 1] - from.y()) * alongX - (polygon[at] - from.x()) * alongY;
        }
    }

    /**
     * Null if they stay farther apart than the tolerance.
     *
     * @param polygon x and y of each corner, in the order that has the inside to the left for y upwards
     */
    static @Nullable Passage of(double[] polygon, Course course, double tolerance) {
        double first = Double.POSITIVE_INFINITY;
        double last = Double.NEGATIVE_INFINITY;
        boolean reachesLeft = false;
        boolean reachesRight = false;
        for (int k = 0; k < polygon.length; k += 2) {
            double along = course.along(polygon, k);
            double across = course.across(polygon, k);
            first = along < first ? along : first;
            last = along > last ? along : last;
            reachesLeft |= across >= -tolerance;
            reachesRight |= across <= tolerance;
        }
        return reachesLeft && reachesRight && first - tolerance <= course.length && last + tolerance >= 0
                ? within(polygon, course, first, last, tolerance)
                : null;
    }

    /** The polygon reaches from first to last along the segment's line. */
    private static @Nullable Passage within(
            double[] polygon, Course course, double first, double last, double tolerance) {
        double length = course.length;
        double outerFrom = Math.max(0, first - tolerance);
        double outerTo = Math.min(length, last + tolerance);
        double coreFrom = Math.max(0, first);
        double coreTo = Math.min(length, last);
        boolean runsAlongSide = false;
        for (int k = 0, before = polygon.length - 2; k < polygon.length && outerFrom <= outerTo; before = k, k += 2) {
            double x = course.along(polygon, before);
            double y = course.across(polygon, before);
            double dx = course.along(polygon, k) - x;
            double dy = course.across(polygon, k) - y;
            double sideLength = Math.sqrt(dx * dx + dy * dy);
            // The direction of a side that clipping has left no length is noise.
            if (sideLength <= SHORTEST_SIDE * tolerance) {
                continue;
            }
            // How far inside this side the segment starts, and how fast that grows.
            double start = (dy * x - dx * y) / sideLength;
            double growth = -dy / sideLength;
            double runFrom = Math.max(0, Math.min(x, x + dx));
            double runTo = Math.min(length, Math.max(x, x + dx));
            boolean isAlong = runTo - runFrom > Math.min(SHORTEST_RUN * tolerance, length / 2)
                    && Math.abs(start + growth * runFrom) <= tolerance
                    && Math.abs(start + growth * runTo) <= tolerance;
            double coreStart = isAlong ? start + tolerance : start;
            if (growth > 0) {
                outerFrom = Math.max(outerFrom, -(start + tolerance) / growth);
                coreFrom = Math.max(coreFrom, -coreStart / growth);
            } else if (growth < 0) {
                outerTo = Math.min(outerTo, -(start + tolerance) / growth);
                coreTo = Math.min(coreTo, -coreStart / growth);
            } else {
                outerTo = start + tolerance < 0 ? -1 : outerTo;
                coreTo = coreStart < 0 ? -1 : coreTo;
            }
            runsAlongSide |= isAlong;
        }
        return outerFrom > outerTo
                ? null
                : new Passage(outerFrom / length, outerTo / length, coreFrom / length, coreTo / length, runsAlongSide);
    }
}
