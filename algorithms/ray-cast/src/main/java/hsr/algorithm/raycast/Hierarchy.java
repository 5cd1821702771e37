package hsr.algorithm.raycast;

import hsr.model.Scene;
import hsr.model.geometry.Box;
import hsr.model.ray.SightRay;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A scene's tree of boxes, in flat arrays. A node is a number, and two children are neighbours. Immutable. */
public final class Hierarchy {
    public static final int ROOT = 0;

    private static final int NO_LEAF = -1;

    public final Scene scene;

    /** In an order in which each leaf's are consecutive. One may be in several leaves. */
    public final int[] triangles;

    /** The nodes on the longest way from the root to a leaf. */
    final int depth;

    /** For each node, its three low ends and then its three high ones. */
    private final double[] boxes;

    /** For each leaf, where its triangles start and end; for another node, its first child and {@link #NO_LEAF}. */
    private final int[] links;

    /** Lays out a tree depth first, so that a subtree lies close together in memory. */
    Hierarchy(Scene scene, Node root, int[] triangles) {
        record Placed(Node node, int number, int level) {}
        this.scene = scene;
        this.triangles = triangles;
        int count = root.countAll();
        boxes = new double[Math.multiplyExact(6, count)];
        links = new int[2 * count];
        int deepest = 0;
        int free = ROOT + 1;
        Deque<Placed> open = new ArrayDeque<>(List.of(new Placed(root, ROOT, 1)));
        while (!open.isEmpty()) {
            Placed placed = open.pop();
            Node node = placed.node;
            deepest = Math.max(deepest, placed.level);
            Bounds.store(node.box, boxes, placed.number);
            links[2 * placed.number] = node.first == null ? node.from : free;
            links[2 * placed.number + 1] = node.first == null ? node.to : NO_LEAF;
            if (node.first != null && node.second != null) {
                open.push(new Placed(node.second, free + 1, placed.level + 1));
                open.push(new Placed(node.first, free, placed.level + 1));
                free += 2;
            }
        }
        depth = deepest;
    }

    public boolean isLeaf(int node) {
        return links[2 * node + 1] != NO_LEAF;
    }

    public int firstChild(int node) {
        return links[2 * node];
    }

    public int from(int leaf) {
        return links[2 * leaf];
    }

    public int to(int leaf) {
        return links[2 * leaf + 1];
    }

    double entry(SightRay ray, int node) {
        return ray.entry(boxes, 6 * node);
    }

    public Box box(int node) {
        return Bounds.around(boxes, node, node + 1);
    }

    /** The largest size of a coordinate in any box. */
    double reach() {
        return box(ROOT).reach();
    }
}
