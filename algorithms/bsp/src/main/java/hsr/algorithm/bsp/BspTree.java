package hsr.algorithm.bsp;

import hsr.algorithm.bsp.Bsp.FrameWork;
import hsr.algorithm.bsp.narration.Narrator;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.LayerRenderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Plane;
import hsr.model.geometry.Projection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene's tree. It knows no view. */
public final class BspTree implements LayerRenderer {
    /** What is left of a node once its far side is painted. */
    private record Rest(Node node, @Nullable Node nearSide) {}

    private final Scene scene;
    private final @Nullable Node root;

    BspTree(Scene scene, @Nullable Node root) {
        this.scene = scene;
        this.root = root;
    }

    /** All of the tree's fragments, in view or not, in an order in which none hides a later one. */
    public List<Fragment> backToFront(Frustum frustum, Job job) {
        Counters<FrameWork> work = job.counters(FrameWork.class);
        List<Fragment> order = new ArrayList<>();
        Narrator narrator = Narrator.of(job.trace(), root, order);
        Deque<Rest> pending = new ArrayDeque<>();
        Node node = root;
        while (node != null || !pending.isEmpty()) {
            job.checkpoint();
            if (node != null) {
                work.add(FrameWork.NODES_VISITED);
                boolean eyeIsAbove = isEyeAbove(node, frustum);
                narrator.visited(node, eyeIsAbove);
                pending.push(new Rest(node, eyeIsAbove ? node.above : node.below));
                node = eyeIsAbove ? node.below : node.above;
            } else {
                Rest rest = pending.pop();
                order.addAll(rest.node.fragments);
                narrator.listed(rest.node);
                node = rest.nearSide;
            }
        }
        return order;
    }

    /**
     * A node, with its subtrees as places in {@link #nodes}, or -1.
     *
     * @param fragments those in its plane, in painting order
     */
    public record Partition(Plane plane, List<Fragment> fragments, int above, int below) {}

    /** The root first, and each node before its children. */
    public List<Partition> nodes() {
        List<Node> found = Stream.ofNullable(root).collect(Collectors.toCollection(ArrayList::new));
        List<Partition> nodes = new ArrayList<>();
        while (nodes.size() < found.size()) {
            Node node = found.get(nodes.size());
            nodes.add(new Partition(node.plane, node.fragments, enter(node.above, found), enter(node.below, found)));
        }
        return nodes;
    }

    private static int enter(@Nullable Node child, List<Node> found) {
        if (child == null) {
            return -1;
        }
        found.add(child);
        return found.size() - 1;
    }

    /** With the eye in the plane, neither side hides the other and either order will do. */
    private static boolean isEyeAbove(Node node, Frustum frustum) {
        return frustum.sideOfEye(node.plane) > 0;
    }

    @Override
    public IdImage render(View view, Job job) {
        IdImage image = new IdImage(view);
        paintLayers(view, image::fill, job);
        return image;
    }

    @Override
    public LayerImage renderLayers(View view, Job job) {
        LayerImage layers = new LayerImage(scene, view);
        paintLayers(view, layers::paintOver, job);
        return layers;
    }

    @Override
    public void paintLayers(View view, Filler.Canvas canvas, Job job) {
        Projection projection = Projection.inParallel(scene, view, job);
        long samples = Filler.fillInBands(backToFront(projection.frustum(), job), projection, canvas, job);
        job.counters(FrameWork.class).add(FrameWork.SAMPLES_PAINTED, samples);
    }
}
