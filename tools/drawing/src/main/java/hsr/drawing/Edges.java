package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Adjacency.Use;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Picks the edges of a surface that a drawing shows, and adds the scene's loose lines. */
record Edges(Surface surface, Options options) {
    /** Normals are rounded, so without this a flat region would have creases at 0°, and a cube some at 90°. */
    private static final double ANGLE_ROUNDING = 1e-9;

    /** In degrees. However coarse a file is, a plain corner stays one. */
    private static final double MOST_DOUBT = 10;

    record Edge(LineKind kind, List<Integer> faces, Link link) {}

    List<Edge> all(Job job) {
        List<Edge> edges = new ArrayList<>();
        surface.adjacency().uses().forEach((link, uses) -> {
            job.checkpoint();
            kindOf(link, uses).ifPresent(kind -> edges.add(new Edge(kind, facesOf(uses), link)));
        });
        Scene scene = surface.scene();
        IntStream.range(0, scene.lineCount())
                .mapToObj(line -> Link.of(scene.lineVertex(line, 0), scene.lineVertex(line, 1)))
                .filter(link -> link.from() != link.to())
                .forEach(link -> edges.add(new Edge(LineKind.LINE, List.of(), link)));
        return edges;
    }

    private List<Integer> facesOf(List<Use> uses) {
        return uses.stream().map(this::faceOf).distinct().toList();
    }

    private int faceOf(Use use) {
        return surface.scene().faceOf(use.triangle());
    }

    private Optional<LineKind> kindOf(Link link, List<Use> all) {
        List<Use> uses = new ArrayList<>(2);
        boolean isCulled = true;
        boolean isInOneFace = true;
        // A triangle lies to the left of its edges if it appears anticlockwise.
        boolean hasLeft = false;
        boolean hasRight = false;
        for (Use use : all) {
            isCulled &= surface.isCulled(use.triangle());
            isInOneFace &= faceOf(use) == faceOf(all.get(0));
            hasLeft |= surface.windingOf(use.triangle()) * use.direction() > 0;
            hasRight |= surface.windingOf(use.triangle()) * use.direction() < 0;
            if (!liesOnAny(link, use, uses)) {
                uses.add(use);
            }
        }
        if (isCulled) {
            return Optional.empty();
        }
        if (uses.size() == 1) {
            return Optional.of(LineKind.BORDER);
        }
        if (hasLeft != hasRight) {
            return Optional.of(LineKind.SILHOUETTE);
        }
        if (isInOneFace) {
            return Optional.empty();
        }
        if (uses.size() > 2 || isCrease(uses.get(0), uses.get(1))) {
            return Optional.of(LineKind.CREASE);
        }
        // One of two flush faces ends here, as a window does on a seam of its wall.
        if (uses.size() < all.size()) {
            return Optional.of(LineKind.BORDER);
        }
        return Optional.of(LineKind.EDGE).filter(edge -> options.allEdges());
    }

    private boolean liesOnAny(Link link, Use use, List<Use> others) {
        for (Use other : others) {
            if (surface.areFlush(link, use, other)) {
                return true;
            }
        }
        return false;
    }

    /** Faces that run the same way along their edge are wound against each other, which is no crease. */
    private boolean isCrease(Use a, Use b) {
        Vector3 first = surface.faceNormalOf(a.triangle());
        Vector3 second = surface.faceNormalOf(b.triangle()).times(-a.direction() * b.direction());
        double angle = StrictMath.atan2(Vectors.length(first.cross(second)), first.dot(second) + 0.0);
        double doubt = Math.toDegrees(surface.doubtOf(a.triangle()) + surface.doubtOf(b.triangle()));
        return Math.toDegrees(angle) > options.creaseDegrees() + Math.min(doubt, MOST_DOUBT) + ANGLE_ROUNDING;
    }
}
