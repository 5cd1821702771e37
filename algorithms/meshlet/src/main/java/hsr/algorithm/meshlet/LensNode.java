package hsr.algorithm.meshlet;

import hsr.model.geometry.Extent;
import hsr.model.geometry.OpenScreen;
import hsr.model.geometry.TriangleForms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * As a {@link SeenNode}, but not cut to the picture, since a lens may look beyond it. Threads may race; they store
 * equal values.
 */
final class LensNode {
    record Children(LensNode first, LensNode second) {}

    /** A triangle of a cluster that is not placed. */
    final class Loose {
        final int triangle;
        final Extent extent;

        /** Null if it may need clipping. */
        final OpenScreen.@Nullable Corners corners;

        private @Nullable Optional<TriangleForms> forms;

        private Loose(int triangle, Extent extent) {
            this.triangle = triangle;
            this.extent = extent;
            corners = screen.cornersOf(triangle);
        }

        /** Empty if it is edge-on or culled. */
        Optional<TriangleForms> forms() {
            Optional<TriangleForms> known = forms;
            if (known == null) {
                known = Optional.ofNullable(screen.formsOf(triangle));
                forms = known;
            }
            return known;
        }
    }

    private static final double FAR_OFF = Double.POSITIVE_INFINITY;
    private static final Extent NOWHERE = new Extent(FAR_OFF, -FAR_OFF, FAR_OFF, -FAR_OFF, FAR_OFF, -FAR_OFF);

    final Node node;
    final BoxTransform transform;
    final OpenScreen screen;

    /** No position outside it shows anything of the node. */
    final Extent extent;

    final double nearest;

    /** Null if its triangles may need clipping. */
    final BoxTransform.@Nullable Placed placed;

    private @Nullable Children children;
    private @Nullable List<Loose> triangles;

    LensNode(Node node, BoxTransform transform, OpenScreen screen) {
        this.node = node;
        this.transform = transform;
        this.screen = screen;
        placed = transform.place(node.box);
        extent = placed != null ? placed.extent() : Objects.requireNonNullElse(screen.extentOf(node.box), NOWHERE);
        nearest = extent.nearest();
    }

    /** For a node that is no cluster. */
    Children children() {
        Children known = children;
        if (known == null) {
            known = new Children(
                    new LensNode(Objects.requireNonNull(node.first), transform, screen),
                    new LensNode(Objects.requireNonNull(node.second), transform, screen));
            children = known;
        }
        return known;
    }

    /** For a cluster that is not placed: those that may be in view, from the front. */
    List<Loose> triangles() {
        List<Loose> known = triangles;
        if (known == null) {
            List<Loose> found = new ArrayList<>();
            for (int triangle : Objects.requireNonNull(node.cluster).triangles) {
                Extent around = screen.extentOf(triangle);
                if (around != null) {
                    found.add(new Loose(triangle, around));
                }
            }
            found.sort((a, b) -> Double.compare(a.extent.nearest(), b.extent.nearest()));
            known = List.copyOf(found);
            triangles = known;
        }
        return known;
    }
}
