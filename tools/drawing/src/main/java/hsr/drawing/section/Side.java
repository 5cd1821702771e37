package hsr.drawing.section;

import hsr.drawing.Spot;
import org.locationtech.jts.geom.Coordinate;

/**
 * One triangle's cut, in the plane's own coordinates.
 *
 * @param source that triangle, or one of a dropped copy that it stands for
 */
record Side(Spot from, Spot to, int triangle, int source) {
    boolean isCopy() {
        return source != triangle;
    }

    Side reversed() {
        return new Side(to, from, triangle, source);
    }

    /** By how much it changes the winding number of a point, along the ray from there to the right. */
    int windingAround(Coordinate point) {
        boolean crosses = (from.y() > point.y) != (to.y() > point.y)
                && from.towards(to, (point.y - from.y()) / (to.y() - from.y())).x() > point.x;
        return crosses ? (to.y() > point.y ? 1 : -1) : 0;
    }
}
