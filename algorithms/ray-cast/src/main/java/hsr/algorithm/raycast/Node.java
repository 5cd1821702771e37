package hsr.algorithm.raycast;

import hsr.model.geometry.Box;
import org.jspecify.annotations.Nullable;

/**
 * A box round a run of the hierarchy's triangles: a leaf, or a parent of two nodes that share the run. It does not
 * change once the tree is built.
 */
final class Node {
    final Box box;
    final int from;
    final int to;

    @Nullable
    Node first;

    @Nullable
    Node second;

    Node(Box box, int from, int to) {
        this.box = box;
        this.from = from;
        this.to = to;
    }

    int size() {
        return to - from;
    }
}
