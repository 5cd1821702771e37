package hsr.algorithm.meshlet;

import hsr.model.geometry.Box;
import org.jspecify.annotations.Nullable;

/** A cluster, or the parent of two nodes. It does not change once the tree is built. */
final class Node {
    /** Round all of its triangles. */
    Box box = Box.EMPTY;

    @Nullable
    Cluster cluster;

    @Nullable
    Node first;

    @Nullable
    Node second;

    Node copy() {
        Node copy = new Node();
        copy.cluster = cluster;
        copy.first = first;
        copy.second = second;
        return copy;
    }
}
