package hsr.io.read.gltf;

import hsr.io.JsonField;
import hsr.io.read.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The nodes of a glTF file, checked to form trees, with each one's place in the world. */
final class NodeTree {
    static final int MOST_NESTING = 100_000;

    private static final int NO_PARENT = -1;

    private final JsonField root;
    private final JsonField nodes;
    private final int[] parents;
    private final Transform[] toWorld;
    private final BitSet hidden = new BitSet();

    NodeTree(JsonField root) {
        this.root = root;
        nodes = root.get("nodes");
        parents = new int[nodes.size()];
        toWorld = new Transform[nodes.size()];
        Arrays.fill(parents, NO_PARENT);
        for (int node = 0; node < parents.length; node++) {
            for (JsonField child : get(node).get("children").items()) {
                if (parents[child.indexIn(nodes)] != NO_PARENT) {
                    throw child.fault(child.itemOf(nodes).place()
                            + " has a parent already; nodes must form trees, with no cycle");
                }
                parents[child.indexIn(nodes)] = node;
            }
        }
        int[] depths = new int[parents.length];
        for (int node : depthFirst(parentless())) {
            int parent = parents[node];
            depths[node] = parent == NO_PARENT ? 1 : depths[parent] + 1;
            if (depths[node] > MOST_NESTING) {
                throw get(node).fault("its nesting is over the limit of " + MOST_NESTING + " nodes deep");
            }
            Transform own = transformOf(get(node));
            toWorld[node] = parent == NO_PARENT ? own : toWorld[parent].after(own);
            boolean isShown = get(node)
                    .get("extensions")
                    .get("KHR_node_visibility")
                    .get("visible")
                    .flag(true);
            hidden.set(node, !isShown || (parent != NO_PARENT && hidden.get(parent)));
        }
        for (int node = 0; node < parents.length; node++) {
            if (depths[node] == 0) {
                throw get(node).fault("it is in or below a cycle of nodes");
            }
        }
    }

    private static Transform transformOf(JsonField node) {
        if (!node.get("matrix").exists()) {
            return Transform.of(
                    node.get("translation").numbers(0, 0, 0),
                    node.get("rotation").numbers(0, 0, 0, 1),
                    node.get("scale").numbers(1, 1, 1));
        }
        double[] matrix = node.get("matrix").numbers(new double[16]);
        // Exporters that multiply in floats leave noise in the last row.
        double slant = Math.abs(matrix[3]) + Math.abs(matrix[7]) + Math.abs(matrix[11]) + Math.abs(matrix[15] - 1);
        node.get("matrix").require(slant < 1e-4, "given column by column, with 0, 0, 0, 1 as its last row");
        return Transform.ofColumns(matrix);
    }

    private List<Integer> parentless() {
        return IntStream.range(0, parents.length)
                .filter(node -> parents[node] == NO_PARENT)
                .boxed()
                .toList();
    }

    /** The nodes of the default scene; or of the first, if none is the default; or all, if there is no scene. */
    List<Integer> depthFirst() {
        JsonField scenes = root.get("scenes");
        if (scenes.size() == 0) {
            return depthFirst(parentless());
        }
        JsonField scene = root.get("scene").exists() ? root.get("scene").itemOf(scenes) : scenes.get(0);
        Set<Integer> tops = new LinkedHashSet<>();
        for (JsonField top : scene.get("nodes").items()) {
            top.require(
                    parents[top.indexIn(nodes)] == NO_PARENT && tops.add(top.indexIn(nodes)),
                    "a node with no parent, listed once");
        }
        return depthFirst(tops);
    }

    private List<Integer> depthFirst(Collection<Integer> tops) {
        List<Integer> order = new ArrayList<>();
        Deque<Integer> waiting = new ArrayDeque<>(tops);
        while (!waiting.isEmpty()) {
            int node = waiting.removeFirst();
            order.add(node);
            JsonField children = get(node).get("children");
            for (int k = children.size() - 1; k >= 0; k--) {
                waiting.addFirst(children.get(k).indexIn(nodes));
            }
        }
        return order;
    }

    JsonField get(int node) {
        return nodes.get(node);
    }

    Transform toWorld(int node) {
        return toWorld[node];
    }

    boolean isVisible(int node) {
        return !hidden.get(node);
    }
}
