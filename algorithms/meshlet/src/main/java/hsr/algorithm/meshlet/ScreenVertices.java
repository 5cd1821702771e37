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

    double x(int vertex) {
        return values[4 * vertex];
    }

    double y(int vertex) {
        return values[4 * vertex + 1];
    }

    double depth(int vertex) {
        return values[4 * vertex + 2];
    }

    /** The least depth of a triangle's corners. */
    double nearest(int corners) {
        return Math.min(depth(Cluster.vertexOf(corners, 0)), Math.min(depth(Cluster.vertexOf(corners, 1)), depth(Cluster.vertexOf(corners, 2))));
    }

    /** Round the first vertices. */
    Extent extent(int count) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double nearest = left;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = right;
        double farthest = right;
        for (int vertex = 0; vertex < count; vertex++) {
            left = Math.min(left, x(vertex));
            right = Math.max(right, x(vertex));
            top = Math.min(top, y(vertex));
            bottom = Math.max(bottom, y(vertex));
            nearest = Math.min(nearest, depth(vertex));
            farthest = Math.max(farthest, depth(vertex));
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
        return new ScreenTriangle(x, y, depth, x(b) - x, y(b) - y, depth(b) - depth, x(c) - x, y(c) - y, depth(c) - depth);
    }
}
