package hsr.model.ray;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.Scene;
import hsr.model.View;
import hsr.model.filter.ExactWork;

/**
 * Says exactly whether a ray meets a triangle in view, and which of two it meets first. Each thread needs its own.
 *
 * <p>The floating-point filter is the watertight test of Woop, Benthin and Wald: shear the corners so that the ray runs
 * along an axis, and see on which side of each edge it passes. Whatever that leaves in doubt goes to {@link ExactTest}.
 */
public final class TriangleTest {
    private final Scene scene;
    private final View view;
    private final ExactTest exact;
    private SightRay ray;

    // The axes, such that z is the one that the ray mainly runs along, and x, y and the ray are right-handed.
    private int xAxis;
    private int yAxis;
    private int zAxis;
    private double originX;
    private double originY;
    private double originZ;
    private double shearX;
    private double shearY;
    private double shearError;

    // The last hit.
    private double t;
    private double tError;

    /** It has to be told to {@link #follow} a ray before it is asked anything. */
    public TriangleTest(Scene scene, CameraRays camera) {
        this.scene = scene;
        view = camera.view;
        exact = new ExactTest(scene, camera);
        ray = new SightRay(camera, 0);
    }

    /** Answers for this ray from now on. Call it again whenever the ray is aimed anew. */
    public void follow(SightRay ray) {
        this.ray = ray;
        exact.aim(ray.column, ray.row);
        double[] direction = ray.direction;
        zAxis = Math.abs(direction[0]) == ray.length ? 0 : Math.abs(direction[1]) == ray.length ? 1 : 2;
        xAxis = (zAxis + (direction[zAxis] > 0 ? 1 : 2)) % 3;
        yAxis = 3 - xAxis - zAxis;
        originX = ray.origin[xAxis];
        originY = ray.origin[yAxis];
        originZ = ray.origin[zAxis];
        shearX = direction[xAxis] * ray.inverse[zAxis];
        shearY = direction[yAxis] * ray.inverse[zAxis];
        // A shear is at most 1, and inherits the error of both its parts. 8u cover rounding it and using it.
        shearError = 2.01 * ray.directionError * Math.abs(ray.inverse[zAxis]) + 8 * UNIT;
    }

    /** Whether the ray meets a triangle that is not culled, between the near and far planes. */
    public boolean meets(int triangle) {
        int a = scene.vertex(triangle, 0);
        int b = scene.vertex(triangle, 1);
        int c = scene.vertex(triangle, 2);
        double az = scene.coordinate(a, zAxis) - originZ;
        double bz = scene.coordinate(b, zAxis) - originZ;
        double cz = scene.coordinate(c, zAxis) - originZ;
        double ax = scene.coordinate(a, xAxis) - originX - shearX * az;
        double ay = scene.coordinate(a, yAxis) - originY - shearY * az;
        double bx = scene.coordinate(b, xAxis) - originX - shearX * bz;
        double by = scene.coordinate(b, yAxis) - originY - shearY * bz;
        double cx = scene.coordinate(c, xAxis) - originX - shearX * cz;
        double cy = scene.coordinate(c, yAxis) - originY - shearY * cz;
        // Each is a corner's weight, times twice the sheared triangle's area.
        double ofA = bx * cy - by * cx;
        double ofB = cx * ay - cy * ax;
        double ofC = ax * by - ay * bx;

        // Let L be the summed sizes of the six sheared coordinates, and Z those of the three along the ray.
        // 1. A sheared coordinate inherits the origin's error twice, and the shear's over a way of Z.
        // 2. Its two differences and its product round by 2u · L and 3u · Z. So it is within δ.
        // 3. A weight's two products are then off by δL + 2δ² together, and round by under u · L².
        double across = Math.abs(ax) + Math.abs(ay) + Math.abs(bx) + Math.abs(by) + Math.abs(cx) + Math.abs(cy);
        double along = Math.abs(az) + Math.abs(bz) + Math.abs(cz);
        double delta = 3 * ray.originError + shearError * along + 3 * UNIT * across + TINY;
        double error = delta * (across + 2 * delta) + UNIT * (across * across) + TINY;

        ExactWork.ask();
        if (Math.max(ofA, Math.max(ofB, ofC)) > error && Math.min(ofA, Math.min(ofB, ofC)) < -error) {
            return false;
        }
        int turn = sideOf(b, c, ofA, error);
        if (turn == 0 || sideOf(c, a, ofB, error) != turn || sideOf(a, b, ofC, error) != turn) {
            return false;
        }
        if (turn != ray.camera.handedness && view.cullsBackOf(scene, triangle)) {
            return false;
        }
        placeHit(ofA, ofB, ofC, error, az - cz, bz - cz, cz);
        return isInView(triangle, turn);
    }

    private int sideOf(int from, int to, double weight, double error) {
        return weight > error ? 1 : weight < -error ? -1 : exact.sideOfEdge(from, to);
    }

    private void placeHit(
            double ofA, double ofB, double ofC, double error, double towardsA, double towardsB, double cz) {
        double perArea = 1 / (ofA + ofB + ofC);
        double z = cz + ofA * perArea * towardsA + ofB * perArea * towardsB;
        // Let D = |towardsA| + |towardsB|, and W = error / |area|.
        // 1. The true weights lie from 0 to 1. Ours are each off by W through their own error, and 3W through the
        // area's.
        // 2. Rounding adds a few u of each, which is less than another 4W, since error is at least 4u of the area.
        // 3. The corners' own z are off by the origin's error, and by u of their size, as are the sums here.
        // 4. Dividing by the direction adds its relative error, which shearError exceeds.
        double spread = Math.abs(towardsA) + Math.abs(towardsB);
        double weightError = error * Math.abs(perArea);
        double zError =
                8 * weightError * spread + 2 * ray.originError + shearError * (Math.abs(cz) + 3 * spread) + TINY;
        t = z * ray.inverse[zAxis];
        tError = 2 * zError * Math.abs(ray.inverse[zAxis]) + TINY;
        if (!(weightError < 0.25 && Double.isFinite(t + tError))) {
            t = 0;
            tError = Double.POSITIVE_INFINITY;
        }
    }

    private boolean isInView(int triangle, int turn) {
        int beyondNear = ray.nearPlane.certainSideAt(t, tError);
        int beforeFar = ray.farPlane.certainSideAt(t, tError);
        ExactWork.ask();
        return beyondNear >= 0 && beforeFar >= 0 && (beyondNear + beforeFar == 2 || exact.isInView(triangle, turn));
    }

    /** The {@code t} of the last hit is at least this. */
    public double earliest() {
        return t - tError;
    }

    /** The {@code t} of the last hit is at most this. */
    public double latest() {
        return t + tError;
    }

    /**
     * Whether the ray meets one triangle before another, given that it {@link #meets} both. It has no filter, so
     * compare their ranges of {@code t} first. Of two in one plane the earlier is the nearer.
     */
    public boolean winsCloseCall(int triangle, int other) {
        return exact.isNearer(triangle, other);
    }
}
