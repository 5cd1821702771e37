package hsr.algorithm.octree;

import hsr.model.Algorithm;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Draws an octree from front to back, and skips the nodes that are proven hidden. */
public final class Octree implements Algorithm {
    enum BuildWork {
        NODES
    }

    enum FrameWork {
        /** This and the next four are summed over the tiles. */
        NODES_OUT_OF_VIEW,
        /** Nodes that the pyramid proved hidden. */
        NODES_HIDDEN,
        NODES_DRAWN,
        /** Triangles in drawn nodes that the pyramid proved hidden. */
        TRIANGLES_HIDDEN,
        TRIANGLES_DRAWN,
        /** Samples that the drawn triangles cover. */
        DEPTH_TESTS
    }

    @Override
    public String name() {
        return "octree";
    }

    @Override
    public String summary() {
        return "walks an octree front to back, skipping nodes that a depth pyramid proves hidden";
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        TreeBuilder builder = new TreeBuilder(scene, job);
        Node root = builder.build();
        int nodeCount = builder.nodeCount();
        return (view, frame) -> render(scene, root, nodeCount, view, frame);
    }

    private static IdImage render(Scene scene, Node root, int nodeCount, View view, Job job) {
        Projection projection = Projection.inParallel(scene, view, job);
        IdImage image = new IdImage(view);
        NodeExtents extents = new NodeExtents(projection, nodeCount);
        SampleBox all = SampleBox.of(view);
        job.inParallel(all.squareCount(DepthBuffer.SIDE), () -> {
            Counters<FrameWork> work = job.counters(FrameWork.class);
            DepthBuffer buffer = new DepthBuffer(projection, job, work);
            return index -> {
                SampleBox tile = all.square(index, DepthBuffer.SIDE);
                buffer.clear(tile);
                walk(root, tile, extents, projection.frustum(), buffer, work);
                buffer.copyTo(image);
            };
        });
        return image;
    }

    private static void walk(
            Node root,
            SampleBox tile,
            NodeExtents extents,
            Frustum frustum,
            DepthBuffer buffer,
            Counters<FrameWork> work) {
        Deque<Node> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            NodeExtents.Seen seen = extents.of(node);
            SampleBox box = seen.samples().within(tile);
            if (box.isEmpty()) {
                work.add(FrameWork.NODES_OUT_OF_VIEW);
            } else if (buffer.hides(box, seen.nearest())) {
                work.add(FrameWork.NODES_HIDDEN);
            } else {
                work.add(FrameWork.NODES_DRAWN);
                node.forEachTriangle(buffer::draw);
                node.forEachChildBackToFront(frustum, waiting::push);
            }
        }
    }
}
