package hsr.algorithm.meshlet;

import hsr.model.geometry.SampleBox;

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

    SampleBox samplesAround(int corners, BoxTransform.Placed placed) {
        int a = placeOf(corners, 0);
        int b = placeOf(corners, 1);
        int c = placeOf(corners, 2);
        return placed.samplesIn(
                Math.min(values[a], Math.min(values[b], values[c])),
                Math.max(values[a], Math.max(values[b], values[c])),
                Math.min(values[a + 1], Math.min(values[b + 1], values[c + 1])),
                Math.max(values[a + 1], Math.max(values[b + 1], values[c + 1])));
    }

    double depth(int corners, int corner) {
        return values[placeOf(corners, corner) + 2];
    }

    ScreenTriangle triangle(int corners) {
        int a = placeOf(corners, 0);
        int b = placeOf(corners, 1);
        int c = placeOf(corners, 2);
        double x = values[a];
        double y = values[a + 1];
        double depth = values[a + 2];
        return new ScreenTriangle(
                x,
                y,
                depth,
                values[b] - x,
                values[b + 1] - y,
                values[b + 2] - depth,
                values[c] - x,
                values[c + 1] - y,
                values[c + 2] - depth);
    }

    private static int placeOf(int corners, int corner) {
        return 4 * (corners >> (Byte.SIZE * corner) & 0xFF);
    }
}
