package hsr.algorithm.meshlet;

import hsr.model.Job;
import hsr.model.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Copies a tree for vertices that have moved: the same clusters, in new boxes. */
final class Refitter {
    private static final int CLUSTERS_A_TASK = 32;

    private Refitter() {}

    /** The scene has the triangles that the tree was built for. */
    static Node refit(Node tree, Scene scene, Job job) {
        List<Node> leaves = new ArrayList<>();
        List<Node> parents = new ArrayList<>();
        List<Node> waiting = new ArrayList<>(List.of(tree.copy()));
        for (int k = 0; k < waiting.size(); k++) {
            Node node = waiting.get(k);
            if (node.first == null || node.second == null) {
                leaves.add(node);
            } else {
                parents.add(node);
                node.first = node.first.copy();
                node.second = node.second.copy();
                waiting.add(node.first);
                waiting.add(node.second);
            }
        }
        job.inParallel((leaves.size() + CLUSTERS_A_TASK - 1) / CLUSTERS_A_TASK, () -> task -> {
            for (int k = task * CLUSTERS_A_TASK; k < Math.min(leaves.size(), (task + 1) * CLUSTERS_A_TASK); k++) {
                Node leaf = leaves.get(k);
                leaf.cluster = Objects.requireNonNull(leaf.cluster).movedTo(scene);
                leaf.box = leaf.cluster.box;
            }
        });
        TreeBuilder.joinBoxes(parents);
        return waiting.get(0);
    }

    /** The sum of the boxes' squared sizes, with which a frame's work grows. */
    static double areaOf(Node tree) {
        double area = 0;
        Deque<Node> waiting = new ArrayDeque<>(List.of(tree));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            double size = node.box.halfSize(0) + node.box.halfSize(1) + node.box.halfSize(2);
            area += size * size;
            if (node.first != null && node.second != null) {
                waiting.push(node.first);
                waiting.push(node.second);
            }
        }
        return area;
    }
}
