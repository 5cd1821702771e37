package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.BuildWork;
import hsr.model.Counters;
import hsr.model.Job;
import hsr.model.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * Divides a scene from the top until each part makes a cluster. Large parts are divided a level at a time. Then a
 * thread takes a whole subtree, whose triangles stay in its cache.
 */
final class TreeBuilder {
    private static final int LARGEST_SUBTREE = 1 << 14;
    private static final int SUBTREES_A_THREAD = 4;

    /** A node that is still to be made, of a run of the triangles. */
    private record Part(Node node, int from, int to) {
        int size() {
            return to - from;
        }
    }

    private final Scene scene;
    private final Job job;
    private final Centres centres;

    private TreeBuilder(Scene scene, Job job) {
        this.scene = scene;
        this.job = job;
        centres = new Centres(scene, job);
    }

    static Node build(Scene scene, Job job) {
        return new TreeBuilder(scene, job).build();
    }

    private Node build() {
        int share = scene.triangleCount() / SUBTREES_A_THREAD / job.threads();
        int largest = Math.max(8 * Cluster.MOST_TRIANGLES, Math.min(LARGEST_SUBTREE, share));
        Node root = new Node();
        List<Node> parents = new ArrayList<>();
        List<Part> subtrees = new ArrayList<>();
        List<Part> level = List.of(new Part(root, 0, scene.triangleCount()));
        while (!level.isEmpty()) {
            List<Part> large = new ArrayList<>();
            for (Part part : level) {
                (part.size() > largest ? large : subtrees).add(part);
            }
            for (Part part : large) {
                parents.add(part.node);
            }
            level = divideAll(large);
        }
        job.inParallel(subtrees.size(), () -> {
            ClusterMaker maker = new ClusterMaker(scene, centres);
            Counters<BuildWork> work = job.counters(BuildWork.class);
            return index -> work.add(BuildWork.CLUSTERS, makeSubtree(subtrees.get(index), maker));
        });
        joinBoxes(parents);
        return root;
    }

    /** Returns the next level. */
    private List<Part> divideAll(List<Part> level) {
        List<List<Part>> children = new ArrayList<>(Collections.nCopies(level.size(), List.of()));
        job.inParallel(level.size(), () -> index -> children.set(index, divide(level.get(index))));
        List<Part> next = new ArrayList<>();
        for (List<Part> pair : children) {
            next.addAll(pair);
        }
        return next;
    }

    /** Returns how many clusters it has. */
    private int makeSubtree(Part whole, ClusterMaker maker) {
        List<Node> parents = new ArrayList<>();
        Deque<Part> waiting = new ArrayDeque<>(List.of(whole));
        while (!waiting.isEmpty()) {
            job.checkpoint();
            Part part = waiting.pop();
            Cluster cluster = maker.make(part.from, part.to);
            if (cluster != null) {
                part.node.cluster = cluster;
                part.node.box = cluster.box;
            } else {
                parents.add(part.node);
                for (Part child : divide(part)) {
                    waiting.push(child);
                }
            }
        }
        joinBoxes(parents);
        return parents.size() + 1;
    }

    /** Returns its children. */
    private List<Part> divide(Part part) {
        int middle = part.size() == scene.triangleCount() ? centres.setAsideGiants() : part.to;
        if (middle == part.from || middle == part.to) {
            middle = centres.divide(part.from, part.to);
        }
        Node node = part.node;
        node.first = new Node();
        node.second = new Node();
        return List.of(new Part(node.first, part.from, middle), new Part(node.second, middle, part.to));
    }

    /** Each parent is listed before its children. */
    static void joinBoxes(List<Node> parents) {
        for (int k = parents.size() - 1; k >= 0; k--) {
            Node node = parents.get(k);
            if (node.first != null && node.second != null) {
                node.box = node.first.box.join(node.second.box);
            }
        }
    }
}
