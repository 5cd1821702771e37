package hsr.algorithm.meshlet;

import hsr.model.geometry.DepthPlane;
import hsr.model.geometry.Extent;
import hsr.model.geometry.Outline;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.geometry.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a node lies in one view. Its children are worked out when a tile first asks for them, so hidden subtrees cost
 * nothing. Threads may race; they store equal values.
 */
final class SeenNode {
    /** A triangle of a cluster that is not placed, with the samples round it. */
    record Triangle(int number, SampleBox samples, DepthPlane plane) {
        /** For a part of its box. The plane is least at a corner, and within the box its error covers the rounding. */
        double nearestIn(SampleBox box) {
            double upper = Math.min(plane.at(box.left(), box.top()), plane.at(box.right() - 1, box.top()));
            double lower =
                    Math.min(plane.at(box.left(), box.bottom() - 1), plane.at(box.right() - 1, box.bottom() - 1));
            double least = Math.min(upper, lower) - 2 * plane.error();
            // After an overflow it is NaN, which Math.max would keep.
            return least > plane.nearest() ? least : plane.nearest();
        }

        /** A floor that reaches the eye is better drawn at this depth than at its nearest. */
        double middleOf(SampleBox box) {
            double there = plane.at((box.left() + box.right()) / 2.0, (box.top() + box.bottom()) / 2.0);
            return Math.max(plane.nearest(), Math.min(plane.farthest(), there));
        }
    }

    private static final SampleBox NOWHERE = new SampleBox(0, 0, 0, 0);

    final Node node;

    /** No sample outside it shows anything of the node. */
    final SampleBox samples;

    final double nearest;

    /** Null if its triangles may need clipping. */
    final BoxTransform.@Nullable Placed placed;

    private @Nullable List<SeenNode> children;
    private @Nullable List<Triangle> triangles;

    SeenNode(Node node, BoxTransform transform, Projection projection) {
        this.node = node;
        placed = transform.place(node.box);
        Extent extent = placed != null ? placed.extent() : projection.extentOf(node.box);
        samples = extent == null ? NOWHERE : extent.samples(projection.view());
        nearest = extent == null ? 0 : extent.nearest();
    }

    /** For a node that is no cluster: the nodes two levels down, since testing every level costs more than it saves. */
    List<SeenNode> children(BoxTransform transform, Projection projection) {
        List<SeenNode> known = children;
        if (known == null) {
            List<SeenNode> found = new ArrayList<>(4);
            addBelow(node, 2, found, transform, projection);
            known = List.copyOf(found);
            children = known;
        }
        return known;
    }

    private static void addBelow(
            Node node, int levels, List<SeenNode> found, BoxTransform transform, Projection projection) {
        if (levels == 0 || node.first == null || node.second == null) {
            found.add(new SeenNode(node, transform, projection));
        } else {
            addBelow(node.first, levels - 1, found, transform, projection);
            addBelow(node.second, levels - 1, found, transform, projection);
        }
    }

    /** For a cluster that is not placed. Its box may reach every tile, so its triangles are clipped only once. */
    List<Triangle> triangles(Projection projection) {
        List<Triangle> known = triangles;
        if (known == null) {
            List<Triangle> found = new ArrayList<>();
            Tracer tracer = new Tracer(projection);
            for (int triangle : Objects.requireNonNull(node.cluster).triangles) {
                SampleBox box = projection.samplesAround(triangle);
                if (!box.isEmpty()) {
                    Outline outline = new Outline();
                    if (tracer.trace(triangle, outline)) {
                        found.add(new Triangle(triangle, box, outline.depth()));
                    }
                }
            }
            known = List.copyOf(found);
            triangles = known;
        }
        return known;
    }
}
