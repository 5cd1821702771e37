package hsr.model.ray;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.Scene;
import hsr.model.filter.ExactWork;
import hsr.model.filter.Rounding;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a triangle hides a point: whether the triangle, its edges included, meets the point's sight line
 * strictly nearer and beyond the near plane, and has its plane farther from the point than a tolerance. One that is
 * edge-on or culled hides nothing. Each thread needs its own.
 *
 * <p>The floating-point filter is the test of Möller and Trumbore. What it leaves in doubt goes to
 * {@link ExactPointTest}.
 */
public final class PointTest {
    public enum Answer {
        HIDES,
        CLEAR,
        IN_DOUBT
    }

    private final Scene scene;
    private final SightRay ray;
    private final ExactPointTest exact;
    private final double sceneSize;
    private final PointTolerance.@Nullable OfRounding rounding;

    // The tolerance is a ball of this radius, or else a box with these half sides.
    private final double radius;
    private final double[] halfSides = new double[3];

    // The ray's direction, with no coordinate over 1.
    private double dx;
    private double dy;
    private double dz;

    /** Bounds a triple product with that direction, for two other vectors whose sizes have the product 1. */
    private double errorShare;

    /** It answers for the point that the ray was last aimed from, once it has been told to {@link #follow} it. */
    public PointTest(Scene scene, double sceneSize, SightRay ray, PointTolerance tolerance) {
        this.scene = scene;
        this.sceneSize = sceneSize;
        this.ray = ray;
        exact = new ExactPointTest(scene, ray.camera);
        rounding = tolerance instanceof PointTolerance.OfRounding allowed ? allowed : null;
        radius = tolerance instanceof PointTolerance.Distance distance ? distance.length() : 0;
    }

    public void follow() {
        double scale = 1 / ray.length;
        dx = ray.direction[0] * scale;
        dy = ray.direction[1] * scale;
        dz = ray.direction[2] * scale;
        // Each of six terms inherits the direction's error, and is rounded in its three factors, in two products and in
        // three sums. The third weight is made of three such products, and 20 for 18 covers its own two differences.
        errorShare = ray.originError < Double.POSITIVE_INFINITY
                ? 20 * (ray.directionError * scale + 10 * UNIT)
                : Double.POSITIVE_INFINITY;
    }

    /** By doubles alone. */
    public Answer filter(int triangle) {
        int a = scene.vertex(triangle, 0);
        int b = scene.vertex(triangle, 1);
        int c = scene.vertex(triangle, 2);
        double bx = scene.x(b) - scene.x(a);
        double by = scene.y(b) - scene.y(a);
        double bz = scene.z(b) - scene.z(a);
        double cx = scene.x(c) - scene.x(a);
        double cy = scene.y(c) - scene.y(a);
        double cz = scene.z(c) - scene.z(a);
        double px = ray.point[0] - scene.x(a);
        double py = ray.point[1] - scene.y(a);
        double pz = ray.point[2] - scene.z(a);
        double nx = by * cz - bz * cy;
        double ny = bz * cx - bx * cz;
        double nz = bx * cy - by * cx;
        double qx = py * dz - pz * dy;
        double qy = pz * dx - px * dz;
        double qz = px * dy - py * dx;
        // The corners' weights where the line meets the plane, each times their sum.
        double sum = nx * dx + ny * dy + nz * dz;
        double ofB = -(cx * qx + cy * qy + cz * qz);
        double ofC = bx * qx + by * qy + bz * qz;
        double ofA = sum - ofB - ofC;

        double side = Math.max(Rounding.largest(bx, by, bz), Rounding.largest(cx, cy, cz));
        double reach = Math.max(side, Rounding.largest(px, py, pz));
        // The factors of 32 make a bound overflow before its value does.
        double error = 32 * side * reach * (errorShare / 32) + TINY * (1 + 32 * reach);
        double least = Math.min(ofA, Math.min(ofB, ofC));
        double most = Math.max(ofA, Math.max(ofB, ofC));
        ExactWork.ask();
        if (most > error && least < -error) {
            return Answer.CLEAR;
        }

        // Six terms, each rounded in its three factors, in two products and in three sums: under 64u in all.
        double height = nx * px + ny * py + nz * pz;
        double heightError = 32 * side * side * reach * (2 * UNIT) + TINY * (1 + 32 * reach);
        double slack = slackFor(triangle, Math.abs(nx), Math.abs(ny), Math.abs(nz));
        // A coordinate of the normal is within 8u · side², and the slack's own rounding is under 8u of it.
        double slackError = (16 * UNIT * (side * side) + TINY) * (radius + halfSides[0] + halfSides[1] + halfSides[2])
                + 8 * UNIT * slack
                + TINY;
        if (Math.abs(height) + heightError < slack - slackError || holdsPlainly(a, b, c)) {
            return Answer.CLEAR;
        }
        if (!(Math.abs(height) > heightError && Math.abs(sum) > error)) {
            return Answer.IN_DOUBT;
        }
        // Since t grows with depth, a triangle that is nearer than the point has a negative one.
        if ((height > 0) != (sum > 0)) {
            return Answer.CLEAR;
        }
        if (!(least > error || most < -error) || !(Math.abs(height) - heightError > slack + slackError)) {
            return Answer.IN_DOUBT;
        }
        if ((sum > 0 ? 1 : -1) != ray.camera.handedness && ray.camera.view.cullsBackOf(scene, triangle)) {
            return Answer.CLEAR;
        }
        // The sum is at least twice its error, so the quotient is off by under twice what the first order gives.
        double way = height / sum;
        double wayError = 4 * (heightError + way * error) / Math.abs(sum) + TINY;
        return beyondNearPlane(-way / ray.length, wayError / ray.length + TINY);
    }

    /** Behind the eye, only a point that is beyond the near plane itself has no hit that is. */
    private Answer beyondNearPlane(double t, double tError) {
        int side = Math.min(ray.nearPlane.certainSideAt(0, 0), ray.nearPlane.certainSideAt(t, tError));
        return side > 0 ? Answer.HIDES : side < 0 ? Answer.CLEAR : Answer.IN_DOUBT;
    }

    /** The tolerance times the length of a normal with coordinates of these sizes. */
    private double slackFor(int triangle, double nx, double ny, double nz) {
        if (rounding == null) {
            return radius == 0 ? 0 : radius * Math.hypot(nx, Math.hypot(ny, nz));
        }
        fitHalfSidesTo(triangle);
        return halfSides[0] * nx + halfSides[1] * ny + halfSides[2] * nz;
    }

    private void fitHalfSidesTo(int triangle) {
        for (int axis = 0; rounding != null && axis < 3; axis++) {
            halfSides[axis] = rounding.along(axis, ray.point, scene, triangle, sceneSize);
        }
    }

    /** The ties that meshes are full of: the point is a corner, or in a flat region at right angles to an axis. */
    private boolean holdsPlainly(int a, int b, int c) {
        int atA = equalAxes(a);
        int atB = equalAxes(b);
        int atC = equalAxes(c);
        return atA == 0b111 || atB == 0b111 || atC == 0b111 || (atA & atB & atC) != 0;
    }

    private int equalAxes(int vertex) {
        return (scene.x(vertex) == ray.point[0] ? 1 : 0)
                | (scene.y(vertex) == ray.point[1] ? 2 : 0)
                | (scene.z(vertex) == ray.point[2] ? 4 : 0);
    }

    /** With no filter. */
    public boolean hidesExactly(int triangle) {
        ExactWork.count();
        fitHalfSidesTo(triangle);
        return exact.hides(triangle, ray.point, radius, halfSides);
    }
}
