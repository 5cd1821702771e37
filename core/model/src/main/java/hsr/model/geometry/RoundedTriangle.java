package hsr.model.geometry;

import hsr.model.Vector3;

/**
 * The triangle that a gauge has in hand, in doubles: a corner as seen from an origin, its two edges and their cross
 * product. Each size bounds a value and all its terms, so a multiple of u times it bounds the value's error.
 */
final class RoundedTriangle {
    /**
     * Added to each size. A rounding of it covers any underflow, and the product of two is still a normal number, which
     * some processors need to be fast.
     */
    static final double LEAST_SIZE = 0x1p-400;

    /** Of three corners. */
    static final int COORDINATES = 9;

    /** Beyond this ratio of the normal's terms to the normal, another corner may do better. */
    private static final double MOST_CANCELLATION = 8;

    /** Corner 0 or 1. The edges lead from it to the next two. */
    int corner;

    // The corner less the origin, and the edges, are each off by u of themselves.
    double x;
    double y;
    double z;
    double firstX;
    double firstY;
    double firstZ;
    double secondX;
    double secondY;
    double secondZ;

    // The normal is off by 4u of its size: two edges, a product and a difference.
    double normalX;
    double normalY;
    double normalZ;
    double sizeX;
    double sizeY;
    double sizeZ;

    private final Vector3 origin;

    RoundedTriangle(Vector3 origin) {
        this.origin = origin;
    }

    /** The two long edges of a needle cancel, so it starts at the needle's blunt end. */
    void takeUp(double[] corners, int at) {
        corner = 0;
        startAt(corners, at, at + 3, at + 6);
        if (sizeX + sizeY + sizeZ > MOST_CANCELLATION * (Math.abs(normalX) + Math.abs(normalY) + Math.abs(normalZ))) {
            corner = 1;
            startAt(corners, at + 3, at + 6, at);
        }
    }

    private void startAt(double[] corners, int a, int b, int c) {
        x = corners[a] - origin.x();
        y = corners[a + 1] - origin.y();
        z = corners[a + 2] - origin.z();
        firstX = corners[b] - corners[a];
        firstY = corners[b + 1] - corners[a + 1];
        firstZ = corners[b + 2] - corners[a + 2];
        secondX = corners[c] - corners[a];
        secondY = corners[c + 1] - corners[a + 1];
        secondZ = corners[c + 2] - corners[a + 2];
        normalX = firstY * secondZ - firstZ * secondY;
        normalY = firstZ * secondX - firstX * secondZ;
        normalZ = firstX * secondY - firstY * secondX;
        sizeX = Math.abs(firstY * secondZ) + Math.abs(firstZ * secondY) + LEAST_SIZE;
        sizeY = Math.abs(firstZ * secondX) + Math.abs(firstX * secondZ) + LEAST_SIZE;
        sizeZ = Math.abs(firstX * secondY) + Math.abs(firstY * secondX) + LEAST_SIZE;
    }
}
