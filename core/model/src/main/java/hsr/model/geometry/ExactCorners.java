package hsr.model.geometry;

import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import org.jspecify.annotations.Nullable;

/** Keeps recent vertices in exact screen coordinates, since neighbours share them. Each thread needs its own. */
final class ExactCorners {
    private static final int KEPT = 1 << 13;

    /** The point is homogeneous, and the depth counts from the origin. */
    record Placed(int vertex, ExactVector point, double depth) {}

    final Projection projection;
    final Dyadic depthOrigin;
    private final @Nullable Placed[] recent;

    ExactCorners(Projection projection, double depthOrigin) {
        this.projection = projection;
        this.depthOrigin = Dyadic.of(depthOrigin);
        recent = new Placed[Math.min(KEPT, projection.scene().vertexCount())];
    }

    Placed of(int triangle, int corner) {
        int vertex = projection.scene().vertex(triangle, corner);
        Placed known = recent[vertex % KEPT];
        if (known == null || known.vertex != vertex) {
            ExactVector point = projection.exactCorner(triangle, corner);
            known = new Placed(vertex, point, depthOf(point));
            recent[vertex % KEPT] = known;
        }
        return known;
    }

    /** A point in the eye has an infinite depth. */
    double depthOf(ExactVector point) {
        return point.z().minus(point.w().times(depthOrigin)).over(point.w());
    }
}
