package hsr.model.geometry;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.filter.Rounding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A box in the world along the axes, borders included. */
public record Box(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
    /** Holds nothing, and changes no box that it is joined with. */
    public static final Box EMPTY = new Box(
            Double.POSITIVE_INFINITY,
            Double.POSITIVE_INFINITY,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.NEGATIVE_INFINITY);

    public static Box around(Scene scene, int triangle) {
        int a = scene.vertex(triangle, 0);
        int b = scene.vertex(triangle, 1);
        int c = scene.vertex(triangle, 2);
        return new Box(
                Math.min(scene.x(a), Math.min(scene.x(b), scene.x(c))),
                Math.min(scene.y(a), Math.min(scene.y(b), scene.y(c))),
                Math.min(scene.z(a), Math.min(scene.z(b), scene.z(c))),
                Math.max(scene.x(a), Math.max(scene.x(b), scene.x(c))),
                Math.max(scene.y(a), Math.max(scene.y(b), scene.y(c))),
                Math.max(scene.z(a), Math.max(scene.z(b), scene.z(c))));
    }

    /**
     * Boxes that together hold a triangle: one round each of a number of strips, which is a power of two. The strips
     * run along its shortest edge, so those of a long, slanted needle have far less volume than its one box.
     */
    public static List<Box> aroundStrips(Scene scene, int triangle, int count) {
        Vector3[] corners = new Vector3[3];
        Arrays.setAll(corners, k -> scene.position(scene.vertex(triangle, k)));
        int tip = IntStream.range(0, 3)
                .boxed()
                .min(Comparator.comparingDouble(
                        k -> corners[(k + 1) % 3].minus(corners[(k + 2) % 3]).length()))
                .orElseThrow();
        Box whole = around(scene, triangle);
        // A share and its complement are exact. The two products and their sum round by under 3u of the reach.
        double pad = 4 * UNIT * whole.reach() + TINY;
        List<Box> boxes = new ArrayList<>();
        Box before = whole.partNear(corners[tip], 0);
        for (int strip = 1; strip <= count; strip++) {
            double share = (double) strip / count;
            Vector3 fromTip = corners[tip].times(1 - share);
            Box across = whole.partNear(fromTip.plus(corners[(tip + 1) % 3].times(share)), pad)
                    .join(whole.partNear(fromTip.plus(corners[(tip + 2) % 3].times(share)), pad));
            boxes.add(before.join(across));
            before = across;
        }
        return boxes;
    }

    private Box partNear(Vector3 point, double pad) {
        return new Box(
                Math.max(lowX, point.x() - pad),
                Math.max(lowY, point.y() - pad),
                Math.max(lowZ, point.z() - pad),
                Math.min(highX, point.x() + pad),
                Math.min(highY, point.y() + pad),
                Math.min(highZ, point.z() + pad));
    }

    public Box join(Box other) {
        return new Box(
                Math.min(lowX, other.lowX),
                Math.min(lowY, other.lowY),
                Math.min(lowZ, other.lowZ),
                Math.max(highX, other.highX),
                Math.max(highY, other.highY),
                Math.max(highZ, other.highZ));
    }

    /** Along axis 0, 1 or 2; rounded, and never overflowing. */
    public double middle(int axis) {
        return low(axis) / 2 + high(axis) / 2;
    }

    /** Along axis 0, 1 or 2; rounded, and never overflowing. */
    public double halfSize(int axis) {
        return high(axis) / 2 - low(axis) / 2;
    }

    public double low(int axis) {
        return axis == 0 ? lowX : axis == 1 ? lowY : lowZ;
    }

    public double high(int axis) {
        return axis == 0 ? highX : axis == 1 ? highY : highZ;
    }

    public double largestHalfSize() {
        return Math.max(halfSize(0), Math.max(halfSize(1), halfSize(2)));
    }

    /** The largest size of a coordinate in it. */
    public double reach() {
        return Math.max(Rounding.largest(lowX, lowY, lowZ), Rounding.largest(highX, highY, highZ));
    }
}
