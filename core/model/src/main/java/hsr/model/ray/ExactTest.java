package hsr.model.ray;

import hsr.model.Scene;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.filter.ExactWork;
import hsr.model.index.KnownTies;
import hsr.model.index.RecentPairs;

/**
 * The exact tier of a {@link TriangleTest}. Each of its questions is on which side of a plane through the eye the ray
 * lies: the plane through an edge, or through the line where a triangle's plane meets another.
 */
final class ExactTest {
    /** A plane through the eye, by its values at the three parts of a ray's second point. */
    private record Wall(Dyadic perColumn, Dyadic perRow, Dyadic first) {
        static final Wall NONE = new Wall(Dyadic.ZERO, Dyadic.ZERO, Dyadic.ZERO);

        boolean isNone() {
            return perColumn.signum() == 0 && perRow.signum() == 0 && first.signum() == 0;
        }
    }

    /** A triangle's plane has the eye on one side, and meets the near and far planes at these walls. */
    private record Clipping(int sideOfEye, Wall near, Wall far) {}

    private final Scene scene;
    private final CameraRays camera;

    // Neighbouring rays mostly have the same close calls.
    private final RecentPairs<Wall> edges = new RecentPairs<>(this::wallThroughEdge);
    private final RecentPairs<Wall> crossings = new RecentPairs<>(this::wallWhereNearer);
    private final RecentPairs<Clipping> clippings = new RecentPairs<>((triangle, unused) -> clippingOf(triangle));

    private double column;
    private double row;

    ExactTest(Scene scene, CameraRays camera) {
        this.scene = scene;
        this.camera = camera;
    }

    void aim(double column, double row) {
        this.column = column;
        this.row = row;
    }

    /**
     * The sign of {@code direction · ((from - origin) × (to - origin))}; 0 only if the edge is in line with the eye.
     */
    int sideOfEdge(int from, int to) {
        return from < to ? sideOf(edges.get(from, to)) : -sideOf(edges.get(to, from));
    }

    /** For a triangle whose edges the ray's line passes all on the side {@code turn}. */
    boolean isInView(int triangle, int turn) {
        Clipping clipping = clippings.get(triangle, 0);
        // Otherwise the line meets it behind the eye, or at the eye.
        return clipping.sideOfEye == -turn && sideOf(clipping.near) >= 0 && sideOf(clipping.far) >= 0;
    }

    boolean isNearer(int a, int b) {
        return (sideOf(crossings.get(Math.min(a, b), Math.max(a, b))) >= 0) == (a < b);
    }

    /** The ray is ε to the right of its position and ε² below, so it lies in no wall that is a plane. */
    private int sideOf(Wall wall) {
        if (wall.isNone()) {
            return 0;
        }
        ExactWork.count();
        int sign = wall.perColumn
                .times(Dyadic.of(column))
                .plus(wall.perRow.times(Dyadic.of(row)))
                .plus(wall.first)
                .signum();
        return sign != 0 ? sign : wall.perColumn.signum() != 0 ? wall.perColumn.signum() : wall.perRow.signum();
    }

    private Wall wallThroughEdge(int from, int to) {
        return wallOf(ExactVector.cross(camera.eye, vertex(from), vertex(to)));
    }

    /** The earlier is nearer where its hit is on the eye's side of the later's plane. */
    private Wall wallWhereNearer(int earlier, int later) {
        if (KnownTies.areCoplanar(scene, earlier, later)) {
            return Wall.NONE;
        }
        ExactVector plane = planeOf(later);
        return wallWhereAbove(plane.times(plane.dot(camera.eye).signum()), planeOf(earlier));
    }

    private Clipping clippingOf(int triangle) {
        ExactVector plane = planeOf(triangle);
        return new Clipping(
                plane.dot(camera.eye).signum(),
                wallWhereAbove(camera.nearPlane, plane),
                wallWhereAbove(camera.farPlane, plane));
    }

    /** It is positive for the rays that meet a triangle's plane, in front of the eye, above another plane. */
    private Wall wallWhereAbove(ExactVector plane, ExactVector ofTriangle) {
        return wallOf(plane.blendToMeet(ofTriangle, camera.eye)
                .times(ofTriangle.dot(camera.eye).signum()));
    }

    private Wall wallOf(ExactVector plane) {
        return new Wall(plane.dot(camera.perColumn), plane.dot(camera.perRow), plane.dot(camera.first));
    }

    private ExactVector planeOf(int triangle) {
        return ExactVector.cross(
                vertex(scene.vertex(triangle, 0)),
                vertex(scene.vertex(triangle, 1)),
                vertex(scene.vertex(triangle, 2)));
    }

    private ExactVector vertex(int vertex) {
        return ExactVector.of(scene.x(vertex), scene.y(vertex), scene.z(vertex), 1);
    }
}
