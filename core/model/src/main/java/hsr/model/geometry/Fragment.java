package hsr.model.geometry;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A convex piece of a source triangle, with area, kept as the cycle of its sides. Immutable.
 *
 * <p>Cutting is exact: the two halves of a fragment tile it, with no gap and no overlap, in every view.
 */
public final class Fragment {
    /** The two pieces of a fragment that lay across a plane. */
    public record Halves(Fragment above, Fragment below) {
        /** The piece on a side: 1 for above, -1 for below. */
        public Fragment on(int side) {
            return side > 0 ? above : below;
        }
    }

    private final SourceTriangle source;

    // Side k runs from corner k to corner k + 1, in the winding of the source triangle.
    private final Point[] corners;

    /** Null for a whole triangle, most of which are never asked for their sides. */
    private final Side @Nullable [] sides;

    private Fragment(SourceTriangle source, Point[] corners, Side @Nullable [] sides) {
        this.source = source;
        this.corners = corners;
        this.sides = sides;
    }

    /** A whole triangle of a scene; null if it has no area. */
    public static @Nullable Fragment of(Scene scene, int triangle) {
        return of(
                triangle,
                Vertex.of(scene, scene.vertex(triangle, 0)),
                Vertex.of(scene, scene.vertex(triangle, 1)),
                Vertex.of(scene, scene.vertex(triangle, 2)));
    }

    /** All of a scene's triangles that have area, in its order. They share their vertices, which saves memory. */
    public static List<Fragment> allOf(Scene scene, Job job) {
        List<Vertex> vertices = job.collect(scene.vertexCount(), vertex -> Vertex.of(scene, vertex));
        return job.collect(
                scene.triangleCount(),
                triangle -> of(
                        triangle,
                        vertices.get(scene.vertex(triangle, 0)),
                        vertices.get(scene.vertex(triangle, 1)),
                        vertices.get(scene.vertex(triangle, 2))));
    }

    private static @Nullable Fragment of(int triangle, Vertex a, Vertex b, Vertex c) {
        Plane plane = Plane.through(a, b, c);
        if (plane == null) {
            return null;
        }
        return new Fragment(new SourceTriangle(triangle, a, b, c, plane), new Point[] {a, b, c}, null);
    }

    /** The source triangle's index in the scene. */
    public int triangle() {
        return source.index();
    }

    /** The source triangle's plane, with its front above. */
    public Plane plane() {
        return source.plane();
    }

    public int cornerCount() {
        return corners.length;
    }

    /** A corner's position, rounded: for drawing and for choosing planes, not for deciding anything. */
    public Vector3 roundedCorner(int index) {
        return corners[index].rounded();
    }

    /** Whether this is all of the source triangle. */
    public boolean isWhole() {
        return sides == null;
    }

    public Placement against(Plane plane) {
        if (plane == plane()) {
            return Placement.WITHIN;
        }
        int found = 0;
        for (Point corner : corners) {
            int side = plane.sideOf(corner);
            if (side * found < 0) {
                return Placement.ACROSS;
            }
            found = side == 0 ? found : side;
        }
        return found > 0 ? Placement.ABOVE : found < 0 ? Placement.BELOW : Placement.WITHIN;
    }

    /** Cuts a fragment that lies {@link Placement#ACROSS} the plane. */
    public Halves split(Plane plane) {
        int count = corners.length;
        int[] signs = new int[count];
        Arrays.setAll(signs, k -> plane.sideOf(corners[k]));
        @Nullable Point[] crossings = new Point[count];
        for (int k = 0; k < count; k++) {
            int next = (k + 1) % count;
            if (signs[k] * signs[next] < 0) {
                crossings[k] = Corner.between(corners[k], corners[next], source, side(k), plane);
            }
        }
        return new Halves(
                half(new Side.Cut(plane, 1), signs, crossings), half(new Side.Cut(plane, -1), signs, crossings));
    }

    private Fragment half(Side.Cut cut, int[] signs, @Nullable Point[] crossings) {
        Point[] keptCorners = new Point[corners.length + 1];
        Side[] keptSides = new Side[corners.length + 1];
        int kept = 0;
        for (int k = 0; k < corners.length; k++) {
            int here = signs[k] * cut.inside();
            int next = signs[(k + 1) % corners.length] * cut.inside();
            if (here >= 0) {
                keptCorners[kept] = corners[k];
                keptSides[kept++] = here == 0 && next < 0 ? cut : side(k);
            }
            Point crossing = crossings[k];
            if (crossing != null) {
                keptCorners[kept] = crossing;
                keptSides[kept++] = here > 0 ? cut : side(k);
            }
        }
        if (kept < 3) {
            throw new IllegalArgumentException("the fragment does not lie across the plane");
        }
        return new Fragment(source, Arrays.copyOf(keptCorners, kept), Arrays.copyOf(keptSides, kept));
    }

    /** Where it meets a plane that it does not lie in; null if that has no length. */
    @Nullable
    Stretch section(Plane plane) {
        List<Point> ends = new ArrayList<>(2);
        for (int k = 0; k < corners.length; k++) {
            Point next = corners[(k + 1) % corners.length];
            int side = plane.sideOf(corners[k]);
            if (side == 0) {
                ends.add(corners[k]);
            } else if (side * plane.sideOf(next) < 0) {
                ends.add(Corner.between(corners[k], next, source, side(k), plane));
            }
        }
        return ends.size() == 2 ? Stretch.between(ends.get(0), ends.get(1)) : null;
    }

    Point corner(int index) {
        return corners[index];
    }

    Side side(int index) {
        return sides != null
                ? sides[index]
                : new Side.SourceEdge((Vertex) corners[index], (Vertex) corners[(index + 1) % 3]);
    }
}
