package hsr.drawing.geometry;

import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Sorts triangles into a binary tree, by halving the box round their centres. The triangles of a fan stay together
 * until nothing else is among them.
 */
final class TreeLayout {
    static final int LEAF = -1;
    static final int MOST_IN_A_LEAF = 8;

    /** Below this, triangles are halved by their number, so that no tree is much deeper. */
    static final int DEEPEST_BY_PLACE = 60;

    private static final int TASKS = 16;
    private static final int FEWEST_FOR_A_TASK = 2048;

    private record Task(int from, int to, int depth, IntList nodes) {}

    private final Scene scene;
    private final int[] order;
    private final double[] centres;

    /** Each node before its children: {@link #LEAF}, or four times the position that parts them, plus the axis. */
    private final IntList nodes = new IntList();

    /** Rearranges the triangles. The function gives the middle vertex of a triangle's fan, or -1. */
    TreeLayout(Scene scene, int[] triangles, IntUnaryOperator hubOf, Job job) {
        this.scene = scene;
        order = triangles;
        centres = new double[3 * order.length];
        Batches.forEach(order.length, job, position -> place(position, hubOf.applyAsInt(order[position])));
        List<Task> tasks = new ArrayList<>();
        plan(0, order.length, 0, tasks);
        job.inParallel(tasks.size(), () -> index -> {
            Task task = tasks.get(index);
            if (task.nodes.size() == 0) {
                build(task.from, task.to, task.depth, task.nodes);
            }
        });
        tasks.forEach(task -> nodes.addAll(task.nodes));
    }

    IntList nodes() {
        return nodes;
    }

    private void place(int position, int hub) {
        int a = scene.vertex(order[position], 0);
        int b = scene.vertex(order[position], 1);
        int c = scene.vertex(order[position], 2);
        for (int axis = 0; axis < 3; axis++) {
            centres[3 * position + axis] = hub >= 0
                    ? scene.coordinate(hub, axis)
                    : (scene.coordinate(a, axis) + scene.coordinate(b, axis) + scene.coordinate(c, axis)) * (1.0 / 3);
        }
    }

    private void plan(int from, int to, int depth, List<Task> tasks) {
        Task task = new Task(from, to, depth, new IntList());
        tasks.add(task);
        if (to - from > Math.max(FEWEST_FOR_A_TASK, order.length / TASKS)) {
            int node = divide(from, to, depth);
            task.nodes.add(node);
            plan(from, node >> 2, depth + 1, tasks);
            plan(node >> 2, to, depth + 1, tasks);
        }
    }

    private void build(int from, int to, int depth, IntList into) {
        if (to - from <= MOST_IN_A_LEAF) {
            into.add(LEAF);
            return;
        }
        int node = divide(from, to, depth);
        into.add(node);
        build(from, node >> 2, depth + 1, into);
        build(node >> 2, to, depth + 1, into);
    }

    private int divide(int from, int to, int depth) {
        int node = depth < DEEPEST_BY_PLACE ? divideByPlace(from, to) : LEAF;
        if (node == LEAF && depth < DEEPEST_BY_PLACE) {
            for (int position = from; position < to; position++) {
                place(position, -1);
            }
            node = divideByPlace(from, to);
        }
        return node == LEAF ? (from + to) >>> 1 << 2 : node;
    }

    /** {@link #LEAF} if all are in one place. */
    private int divideByPlace(int from, int to) {
        double lowX = centres[3 * from];
        double lowY = centres[3 * from + 1];
        double lowZ = centres[3 * from + 2];
        double highX = lowX;
        double highY = lowY;
        double highZ = lowZ;
        for (int at = 3 * from + 3; at < 3 * to; at += 3) {
            lowX = Math.min(lowX, centres[at]);
            highX = Math.max(highX, centres[at]);
            lowY = Math.min(lowY, centres[at + 1]);
            highY = Math.max(highY, centres[at + 1]);
            lowZ = Math.min(lowZ, centres[at + 2]);
            highZ = Math.max(highZ, centres[at + 2]);
        }
        double widest = Math.max(highX - lowX, Math.max(highY - lowY, highZ - lowZ));
        int axis = widest == highX - lowX ? 0 : widest == highY - lowY ? 1 : 2;
        int middle = partition(from, to, axis, (axis == 0 ? lowX : axis == 1 ? lowY : lowZ) + widest / 2);
        return middle == from || middle == to ? LEAF : middle << 2 | axis;
    }

    private int partition(int from, int to, int axis, double border) {
        int low = from;
        int high = to - 1;
        while (low <= high) {
            if (centres[3 * low + axis] < border) {
                low++;
            } else if (centres[3 * high + axis] >= border) {
                high--;
            } else {
                swap(low++, high--);
            }
        }
        return low;
    }

    private void swap(int a, int b) {
        int triangle = order[a];
        order[a] = order[b];
        order[b] = triangle;
        for (int axis = 0; axis < 3; axis++) {
            double centre = centres[3 * a + axis];
            centres[3 * a + axis] = centres[3 * b + axis];
            centres[3 * b + axis] = centre;
        }
    }
}
