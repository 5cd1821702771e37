package hsr.model.geometry;

import org.jspecify.annotations.Nullable;

/** The depth planes of the triangles that were last asked for. Each thread needs its own. */
final class RecentDepthPlanes {
    private static final int MOST_SLOTS = 1 << 14;

    private final Projection projection;
    private final Tracer tracer;
    private final Outline outline = new Outline();

    // Empty until the first question, which many callers never ask.
    private int[] triangles = {};
    private @Nullable DepthPlane[] planes = {};

    RecentDepthPlanes(Projection projection) {
        this.projection = projection;
        tracer = new Tracer(projection);
    }

    /** It holds until the next call. */
    DepthPlane of(int triangle) {
        if (planes.length == 0) {
            allocate();
        }
        int slot = triangle & (planes.length - 1);
        DepthPlane plane = planes[slot];
        if (plane == null) {
            plane = new DepthPlane();
            planes[slot] = plane;
        } else if (triangles[slot] == triangle) {
            return plane;
        }
        triangles[slot] = triangle;
        if (tracer.trace(triangle, outline)) {
            plane.copy(outline.depth());
        } else {
            plane.forget();
        }
        return plane;
    }

    private void allocate() {
        planes = new DepthPlane
                [Math.min(
                        MOST_SLOTS, 2 * Integer.highestOneBit(projection.scene().triangleCount()))];
        triangles = new int[planes.length];
    }
}
