package hsr.model.ray;

import hsr.model.Scene;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;

/** The question of {@link PointTest}, in exact numbers. */
final class ExactPointTest {
    private final Scene scene;
    private final CameraRays camera;

    ExactPointTest(Scene scene, CameraRays camera) {
        this.scene = scene;
        this.camera = camera;
    }

    /** The triangle's plane has to miss a ball around the point, and a box. */
    boolean hides(int triangle, double[] at, double radius, double[] halfSides) {
        ExactVector point = ExactVector.of(at[0], at[1], at[2], 1);
        ExactVector a = corner(triangle, 0);
        ExactVector b = corner(triangle, 1);
        ExactVector c = corner(triangle, 2);
        ExactVector plane = ExactVector.cross(a, b, c);
        int eyeSide = plane.dot(camera.eye).signum();
        Dyadic height = plane.dot(point);
        if (eyeSide == 0
                || height.signum() != -eyeSide
                || (eyeSide == camera.handedness && camera.view.cullsBackOf(scene, triangle))) {
            return false;
        }
        // Seen from above its plane a triangle runs anticlockwise, and is below the plane through an edge and the eye.
        return sideOfWall(a, b, point) != eyeSide
                && sideOfWall(b, c, point) != eyeSide
                && sideOfWall(c, a, point) != eyeSide
                && point.blendToMeet(camera.eye, plane).dot(camera.nearPlane).signum() != -eyeSide
                && missesBall(plane, height, radius)
                && missesBox(plane, height, halfSides);
    }

    private ExactVector corner(int triangle, int corner) {
        int vertex = scene.vertex(triangle, corner);
        return ExactVector.of(scene.x(vertex), scene.y(vertex), scene.z(vertex), 1);
    }

    private int sideOfWall(ExactVector from, ExactVector to, ExactVector point) {
        return ExactVector.cross(from, to, camera.eye).dot(point).signum();
    }

    private static boolean missesBall(ExactVector plane, Dyadic height, double radius) {
        ExactVector reach = new ExactVector(plane.x(), plane.y(), plane.z(), Dyadic.ZERO).times(radius);
        return height.times(height).minus(reach.dot(reach)).signum() > 0;
    }

    private static boolean missesBox(ExactVector plane, Dyadic height, double[] halfSides) {
        Dyadic reach = plane.dot(ExactVector.of(
                plane.x().signum() * halfSides[0],
                plane.y().signum() * halfSides[1],
                plane.z().signum() * halfSides[2],
                0));
        return height.times(height).minus(reach.times(reach)).signum() > 0;
    }
}
