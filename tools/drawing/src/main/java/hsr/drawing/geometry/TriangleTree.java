package hsr.drawing.geometry;

import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.Scene;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A bounding volume hierarchy over some of a scene's triangles, each widened by a margin. Threads may share it, each
 * with its own {@link Sweep} or {@link NearPairs}.
 *
 * <p>Upright boxes fail on two kinds of mesh. Long, slanted triangles get a turned box too. The triangles of a fan all
 * meet at its hub, where no box parts them, so their nodes also get a box round the fan's rim.
 */
public final class TriangleTree {
    static final int DEEPEST = TreeLayout.DEEPEST_BY_PLACE + Integer.SIZE;

    /** A vertex with so many triangles is the hub of a fan. */
    private static final int FEWEST_IN_A_FAN = 48;

    /** A triangle is slender if it is this many times as long as it is wide. */
    private static final double SLENDER = 12;

    final Scene scene;

    // By position in the order of the leaves. A box is the least x, y and z, and then the most.
    final int[] order;
    final double[] margins;
    final double[] triangleBoxes;

    // By node. A node's first child is the next node; a leaf has 0 for its second.
    final int[] seconds;
    final int[] starts;
    final int[] ends;
    final byte[] axes;
    final double[] boxes;
    final @Nullable TurnedBox[] turned;

    /** The vertex that all of a node's triangles fan out from, or -1; and then the box round their other corners. */
    final int[] hubs;

    final double[] rims;

    /** The flat region that all of a node's triangles lie in, or -1. */
    final int[] regions;

    private final IntUnaryOperator regionOf;
    private final int[] valences;
    private final int[] leaves;

    /** With no flat regions. */
    public TriangleTree(Scene scene, int[] triangles, IntToDoubleFunction marginOf, Job job) {
        this(scene, triangles, marginOf, triangle -> -1, job);
    }

    /** It keeps the array, and rearranges it. A flat region is given by one of its triangles; -1 is none. */
    public TriangleTree(
            Scene scene, int[] triangles, IntToDoubleFunction marginOf, IntUnaryOperator regionOf, Job job) {
        this.regionOf = regionOf;
        this.scene = scene;
        order = triangles;
        valences = new int[scene.vertexCount()];
        boolean hasFans = false;
        for (int triangle : triangles) {
            hasFans |= countCorners(triangle);
        }
        IntList nodes = new TreeLayout(scene, order, hasFans ? this::hubOf : triangle -> -1, regionOf, job).nodes();
        int count = nodes.size();
        seconds = new int[count];
        starts = new int[count];
        ends = new int[count];
        axes = new byte[count];
        IntList found = new IntList();
        link(0, 0, order.length, nodes, found);
        leaves = order.length == 0 ? new int[0] : found.toArray();

        margins = new double[order.length];
        triangleBoxes = new double[6 * order.length];
        boxes = new double[6 * count];
        hubs = new int[count];
        regions = new int[count];
        rims = new double[hasFans ? 6 * count : 0];
        turned = new TurnedBox[count];
        double[] lengths = new double[count];
        int[] longest = new int[count];
        Batches.forEach(leaves.length, job, leaf -> fitLeaf(leaves[leaf], marginOf, lengths, longest));
        for (int node = count - 1; node >= 0; node--) {
            if (seconds[node] != 0) {
                fitParent(node, lengths, longest);
            }
        }
        Batches.forEach(count, job, node -> turnIfSlender(node, lengths[node], longest[node]));
    }

    private boolean countCorners(int triangle) {
        int a = ++valences[scene.vertex(triangle, 0)];
        int b = ++valences[scene.vertex(triangle, 1)];
        int c = ++valences[scene.vertex(triangle, 2)];
        return Math.max(a, Math.max(b, c)) >= FEWEST_IN_A_FAN;
    }

    private int hubOf(int triangle) {
        int hub = scene.vertex(triangle, 0);
        for (int corner = 1; corner < 3; corner++) {
            int vertex = scene.vertex(triangle, corner);
            hub = valences[vertex] > valences[hub] ? vertex : hub;
        }
        return valences[hub] >= FEWEST_IN_A_FAN ? hub : -1;
    }

    /** Returns the node after its last descendant. */
    private int link(int node, int from, int to, IntList nodes, IntList found) {
        starts[node] = from;
        ends[node] = to;
        if (nodes.get(node) == TreeLayout.LEAF) {
            found.add(node);
            return node + 1;
        }
        int middle = nodes.get(node) >> 2;
        axes[node] = (byte) (nodes.get(node) & 3);
        seconds[node] = link(node + 1, from, middle, nodes, found);
        return link(seconds[node], middle, to, nodes, found);
    }

    /** Notes its longest slender triangle, and the square of that one's length. */
    private void fitLeaf(int node, IntToDoubleFunction marginOf, double[] lengths, int[] longest) {
        empty(boxes, node);
        hubs[node] = rims.length == 0 ? -1 : hubOf(order[starts[node]]);
        regions[node] = regionOf.applyAsInt(order[starts[node]]);
        for (int position = starts[node]; position < ends[node]; position++) {
            int triangle = order[position];
            margins[position] = marginOf.applyAsDouble(triangle);
            fitTriangle(position);
            widen(boxes, node, triangleBoxes, position);
            hubs[node] = hubs[node] >= 0 && hubOf(triangle) == hubs[node] ? hubs[node] : -1;
            regions[node] = regions[node] >= 0 && regionOf.applyAsInt(triangle) == regions[node] ? regions[node] : -1;
            double length = squaredLengthIfSlender(triangle);
            if (length > lengths[node]) {
                lengths[node] = length;
                longest[node] = triangle;
            }
        }
        if (hubs[node] >= 0) {
            fitRim(node);
        }
    }

    private void fitTriangle(int position) {
        int triangle = order[position];
        for (int axis = 0; axis < 3; axis++) {
            double a = scene.coordinate(scene.vertex(triangle, 0), axis);
            double b = scene.coordinate(scene.vertex(triangle, 1), axis);
            double c = scene.coordinate(scene.vertex(triangle, 2), axis);
            triangleBoxes[6 * position + axis] = Math.min(a, Math.min(b, c)) - margins[position];
            triangleBoxes[6 * position + 3 + axis] = Math.max(a, Math.max(b, c)) + margins[position];
        }
    }

    private void fitRim(int node) {
        empty(rims, node);
        for (int corner = 3 * starts[node]; corner < 3 * ends[node]; corner++) {
            int vertex = scene.vertex(order[corner / 3], corner % 3);
            for (int axis = 0; axis < 3 && vertex != hubs[node]; axis++) {
                int at = 6 * node + axis;
                rims[at] = Math.min(rims[at], scene.coordinate(vertex, axis) - margins[corner / 3]);
                rims[at + 3] = Math.max(rims[at + 3], scene.coordinate(vertex, axis) + margins[corner / 3]);
            }
        }
    }

    private double squaredLengthIfSlender(int triangle) {
        double first = squaredDistance(scene.vertex(triangle, 0), scene.vertex(triangle, 1));
        double second = squaredDistance(scene.vertex(triangle, 1), scene.vertex(triangle, 2));
        double third = squaredDistance(scene.vertex(triangle, 2), scene.vertex(triangle, 0));
        double most = Math.max(first, Math.max(second, third));
        // Heron's formula gives four times the square of twice the area.
        double heron = 4 * first * second - (first + second - third) * (first + second - third);
        return SLENDER * SLENDER * heron < 4 * most * most ? most : 0;
    }

    private double squaredDistance(int a, int b) {
        double dx = scene.x(a) - scene.x(b);
        double dy = scene.y(a) - scene.y(b);
        double dz = scene.z(a) - scene.z(b);
        return dx * dx + dy * dy + dz * dz;
    }

    private void fitParent(int node, double[] lengths, int[] longest) {
        int second = seconds[node];
        unite(boxes, node);
        regions[node] = regions[node + 1] == regions[second] ? regions[second] : -1;
        hubs[node] = hubs[node + 1] == hubs[second] ? hubs[second] : -1;
        if (hubs[node] >= 0) {
            unite(rims, node);
        }
        int longer = lengths[node + 1] >= lengths[second] ? node + 1 : second;
        lengths[node] = lengths[longer];
        longest[node] = longest[longer];
    }

    private void unite(double[] all, int node) {
        System.arraycopy(all, 6 * (node + 1), all, 6 * node, 6);
        widen(all, node, all, seconds[node]);
    }

    private static void empty(double[] all, int box) {
        for (int at = 6 * box; at < 6 * box + 3; at++) {
            all[at] = Double.POSITIVE_INFINITY;
            all[at + 3] = Double.NEGATIVE_INFINITY;
        }
    }

    private static void widen(double[] all, int box, double[] others, int other) {
        for (int axis = 0; axis < 3; axis++) {
            all[6 * box + axis] = Math.min(all[6 * box + axis], others[6 * other + axis]);
            all[6 * box + 3 + axis] = Math.max(all[6 * box + 3 + axis], others[6 * other + 3 + axis]);
        }
    }

    /** Where one slender triangle spans most of the node, and a turned box has under half the surface. */
    private void turnIfSlender(int node, double squaredLength, int triangle) {
        double dx = boxes[6 * node + 3] - boxes[6 * node];
        double dy = boxes[6 * node + 4] - boxes[6 * node + 1];
        double dz = boxes[6 * node + 5] - boxes[6 * node + 2];
        if (3 * squaredLength > dx * dx + dy * dy + dz * dz) {
            TurnedBox box = TurnedBox.around(this, starts[node], ends[node], triangle);
            double[] half = box.axes;
            if (8 * (half[3] * half[7] + half[7] * half[11] + half[11] * half[3]) < dx * dy + dy * dz + dz * dx) {
                turned[node] = box;
            }
        }
    }

    public int size() {
        return order.length;
    }

    /** Triangles that are near each other mostly have near positions. */
    public int triangleAt(int position) {
        return order[position];
    }

    public int leafCount() {
        return leaves.length;
    }

    int leaf(int number) {
        return leaves[number];
    }
}
