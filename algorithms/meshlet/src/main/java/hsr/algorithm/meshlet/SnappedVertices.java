package hsr.algorithm.meshlet;

import hsr.model.geometry.SampleBox;

/**
 * The vertices of the cluster in hand, in fixed point from a tile's corner. Near the tile, each is within 0.51 units of
 * its true place: half a unit for rounding, and {@link BoxTransform#WORST_ERROR}. So a sample is on the same side of
 * both, unless it is level with the snapped one.
 */
final class SnappedVertices {
    static final int BITS = 15;

    private static final int ONE = 1 << BITS;

    /** A vertex that is farther from the tile's corner is pulled in to this many samples. */
    private static final int REACH = PackedBox.REACH / 2;

    /** Adding this rounds to a whole number, which is then in the lowest bits. */
    private static final double ROUNDER = 0x1.8p52;

    /** For each: x times 2^32, plus y. */
    private final long[] positions = new long[1 << Byte.SIZE];

    /** For each: an empty box at its place, or one with the column or row that it is level with. */
    private final long[] boxes = new long[1 << Byte.SIZE];

    void snap(ScreenVertices vertices, int count, SampleBox tile) {
        double toX = ROUNDER - (double) tile.left() * ONE;
        double toY = ROUNDER - (double) tile.top() * ONE;
        for (int vertex = 0; vertex < count; vertex++) {
            int x = clamp(vertices.x(vertex) * ONE + toX);
            int y = clamp(vertices.y(vertex) * ONE + toY);
            long position = ((long) x << 32) + y;
            positions[vertex] = position;
            boxes[vertex] = PackedBox.at(position, BITS);
        }
    }

    /** Returns the whole number. One that is pulled in is level with no sample. */
    private static int clamp(double rounded) {
        return (int) Double.doubleToRawLongBits(
                Math.max(ROUNDER - REACH * ONE - 1, Math.min(ROUNDER + REACH * ONE + 1, rounded)));
    }

    /** Of a position, or of the difference of two. */
    static long xOf(long position) {
        return (position - yOf(position)) >> 32;
    }

    static long yOf(long position) {
        return (int) position;
    }

    long position(int corners, int corner) {
        return positions[Cluster.vertexOf(corners, corner) & (positions.length - 1)];
    }

    long box(int corners, int corner) {
        return boxes[Cluster.vertexOf(corners, corner) & (boxes.length - 1)];
    }

    /** It holds all samples near the tile that a triangle covers. */
    long boxAround(int corners) {
        return PackedBox.around(PackedBox.around(box(corners, 0), box(corners, 1)), box(corners, 2));
    }
}
