package hsr.algorithm.meshlet;

import hsr.model.geometry.Extent;

/** The vertices of the cluster in hand, on screen. A triangle is its three vertices' numbers, a byte each. */
final class ScreenVertices {
    private final double[] values = new double[4 << Byte.SIZE];

    void set(int vertex, double x, double y, double depth) {
        values[4 * vertex] = x;
        values[4 * vertex + 1] = y;
        values[4 * vertex + 2] = depth;
    }

    /** Here and below, only the lowest byte of a vertex counts, so a triangle stands for its first corner. */
    double x(int vertex) {
        return values[4 * (vertex & 0xFF)];
    }

    double y(int vertex) {
        return values[4 * (vertex & 0xFF) + 1];
    }

    double depth(int vertex) {
        return values[4 * (vertex & 0xFF) + 2];
    }

    /** The least depth of a triangle's corners. */
    double nearest(int corners) {
        return Math.min(
                depth(Cluster.vertexOf(corners, 0)),
                Math.min(depth(Cluster.vertexOf(corners, 1)), depth(Cluster.vertexOf(corners, 2))));
    }

    /** Round the first vertices, and on to a depth that none is beyond. */
    Extent extent(int count, double farthest) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double nearest = left;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = right;
        for (int at = 0; at < 4 * count; at += 4) {
            left = Math.min(left, values[at]);
            right = Math.max(right, values[at]);
            top = Math.min(top, values[at + 1]);
            bottom = Math.max(bottom, values[at + 1]);
            nearest = Math.min(nearest, values[at + 2]);
        }
        return new Extent(left, right, top, bottom, nearest, farthest);
    }

    ScreenTriangle triangle(int corners) {
        return triangle(Cluster.vertexOf(corners, 0), Cluster.vertexOf(corners, 1), Cluster.vertexOf(corners, 2));
    }

    ScreenTriangle triangle(int a, int b, int c) {
        double x = x(a);
        double y = y(a);
        double depth = depth(a);
        return new ScreenTriangle(
                x, y, depth, x(b) - x, y(b) - y, depth(b) - depth, x(c) - x, y(c) - y, depth(c) - depth);
    }
}
