package hsr.model;

import java.util.Arrays;
import java.util.Objects;

/** Chooses what a camera leaves out, and makes its matrix. */
final class CameraFit {
    private static final double USUAL_FOV = 35;
    private static final double FOV_AMONG_FACES = 60;
    private static final double MARGIN = 1.08;

    /** Where faces reach behind the eye, the near plane is this share of the way to the far one. */
    private static final double LEAST_NEAR = 0x1p-20;

    /** Or it is this share of the way to the closest face, which leaves that whole in a view of up to 179°. */
    private static final double NEAR_IN_CLEARANCE = 0x1p-7;

    /** With a near plane still closer, the matrix could not hold the far one. */
    private static final double CLOSEST_NEAR = 0x1p-44;

    private final Camera camera;
    private final Scene scene;
    private final UsedVertices vertices;
    private final int width;
    private final int height;
    private final double aspect;
    private final double radius;
    private final Vector3 right;
    private final Vector3 up;
    private final Vector3 back;
    private final Vector3 eye;
    private final Vector3 target;
    private final Camera.Depths depths;

    CameraFit(Camera camera, Scene scene, int width, int height) {
        this.camera = camera;
        this.scene = scene;
        this.width = width;
        this.height = height;
        // The view refuses a size that is not positive, with a better message than a NaN here would cause.
        aspect = (double) Math.max(width, 1) / Math.max(height, 1);
        vertices = scene.usedVertices();
        Vector3 low = vertices.low.times(0.5);
        Vector3 high = vertices.high.times(0.5);
        Vector3 centre = low.plus(high);
        double reach = high.minus(low).length();
        radius = reach > 0 ? reach : Math.max(1, centre.length());

        target = Objects.requireNonNullElse(camera.target(), centre);
        back = backwards(camera, target);
        right = rightwards(camera, back);
        up = back.cross(right);
        eye = camera.eye() != null ? camera.eye() : target.plus(back.times(distanceFromTarget()));
        depths = vertices.depthsFrom(eye, back);
    }

    private static Vector3 backwards(Camera camera, Vector3 target) {
        if (camera.eye() != null && camera.eye().minus(target).length() > 0) {
            return camera.eye().minus(target).unit();
        }
        if (camera.eye() != null && camera.target() != null) {
            throw new BadInputException("the eye and the target are the same point");
        }
        // Turn the direction as the y axis turns into the given up.
        Vector3 up = Objects.requireNonNullElse(camera.up(), Vector3.Y_AXIS).unit();
        Vector3 front = frontFor(up);
        Vector3 direction = camera.direction();
        return up.cross(front)
                .times(direction.x())
                .plus(up.times(direction.y()))
                .plus(front.times(direction.z()))
                .unit();
    }

    private static Vector3 frontFor(Vector3 up) {
        return (Math.abs(up.x()) < 0.9 ? Vector3.X_AXIS : Vector3.Z_AXIS)
                .cross(up)
                .unit();
    }

    private static Vector3 rightwards(Camera camera, Vector3 back) {
        Vector3 up = Objects.requireNonNullElse(camera.up(), Vector3.Y_AXIS).unit();
        boolean isFromAbove = camera.eye() == null
                && camera.direction().x() == 0
                && camera.direction().z() == 0;
        Vector3 right = up.cross(isFromAbove ? frontFor(up) : back);
        if (right.length() == 0 && camera.up() != null) {
            throw new BadInputException("up must not be zero or along the line from the eye to the target");
        }
        return right.length() == 0 ? Vector3.X_AXIS : right.unit();
    }

    double heightForAll() {
        double needed = 2 * MARGIN * vertices.most(position -> halfHeightFor(position.minus(target)));
        return needed > 0 ? needed : radius;
    }

    boolean looksAlong(Vector3 axis) {
        return axis.cross(back).length() == 0;
    }

    private double distanceFromTarget() {
        double slope = camera.ortho() != null
                ? Double.POSITIVE_INFINITY
                : slopeOf(camera.fov() != null ? camera.fov() : USUAL_FOV);
        double clearance = camera.near() != null ? Math.max(MARGIN * camera.near(), radius / 4) : radius / 4;
        return vertices.most(position -> {
            Vector3 offset = position.minus(target);
            return offset.dot(back) + Math.max(clearance, MARGIN * halfHeightFor(offset) / slope);
        });
    }

    /** Half the height of the smallest picture that reaches this far from the view's axis. */
    private double halfHeightFor(Vector3 offset) {
        return Math.max(Math.abs(offset.dot(up)), Math.abs(offset.dot(right)) / aspect);
    }

    private double depthOf(Vector3 position) {
        return eye.minus(position).dot(back);
    }

    private double slope() {
        if (camera.fov() != null) {
            return slopeOf(camera.fov());
        }
        if (camera.eye() == null) {
            return slopeOf(USUAL_FOV);
        }
        double needed = MARGIN * vertices.most(position -> halfHeightFor(position.minus(eye)) / depthOf(position));
        return depths.near() > 0 && needed > 0 ? needed : slopeOf(FOV_AMONG_FACES);
    }

    private static double slopeOf(double fov) {
        return StrictMath.tan(StrictMath.toRadians(fov) / 2);
    }

    double near() {
        if (camera.near() != null) {
            return camera.near();
        }
        double nearest = Math.min(depths.near(), far());
        if (camera.ortho() != null) {
            return nearest - radius / 8;
        }
        if (nearest > 0) {
            return nearest / 2;
        }
        double far = far();
        double clear = Math.max(NEAR_IN_CLEARANCE * clearance(), CLOSEST_NEAR * far);
        return Math.min(LEAST_NEAR * Math.min(radius, far), clear);
    }

    /** No triangle is closer to the eye than this, but for those in whose plane the eye stands, to within rounding. */
    private double clearance() {
        double least = Double.POSITIVE_INFINITY;
        double eyeRounding = 0x1p-20 * eye.length();
        for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
            Vector3 a = scene.position(scene.vertex(triangle, 0)).minus(eye);
            Vector3 b = scene.position(scene.vertex(triangle, 1)).minus(eye);
            Vector3 c = scene.position(scene.vertex(triangle, 2)).minus(eye);
            Vector3 toBox = a.min(b).min(c).max(a.max(b).max(c).times(-1));
            double boxDistance = Math.max(toBox.x(), Math.max(toBox.y(), toBox.z()));
            if (boxDistance < least) {
                double toPlane = Math.abs(
                        b.minus(a).unit().cross(c.minus(a).unit()).unit().dot(a));
                // Far from the origin, an eye in doubles can be closer to a small face than a float could tell.
                double reach = Math.max(a.length(), Math.max(b.length(), c.length()));
                if (toPlane > Math.min(eyeRounding, 0x1p-16 * reach) + 0x1p-44 * a.length()) {
                    least = Math.min(least, Math.max(boxDistance, toPlane));
                }
            }
        }
        return least;
    }

    double far() {
        if (camera.far() != null) {
            return camera.far();
        }
        double farthest = Math.max(depths.far(), Objects.requireNonNullElse(camera.near(), 0.0));
        return Math.abs(farthest) * MARGIN + radius / 8;
    }

    Camera aimed() {
        Camera placed = camera.withEye(eye)
                .withTarget(target)
                .withUp(camera.up() == null || looksAlong(camera.up()) ? up : camera.up());
        if (camera.fov() != null || camera.ortho() != null) {
            return placed;
        }
        return placed.withFov(camera.eye() == null ? USUAL_FOV : StrictMath.toDegrees(2 * StrictMath.atan(slope())));
    }

    View view() {
        double near = near();
        double far = far();
        double zoom = camera.ortho() != null ? 2 / camera.ortho() : 1 / slope();
        double[] matrix = new double[16];
        setRow(matrix, 0, right.times(zoom / aspect), 0);
        setRow(matrix, 1, up.times(zoom), 0);
        if (camera.ortho() != null) {
            setRow(matrix, 2, back.times(-2 / (far - near)), -(far + near) / (far - near));
            setRow(matrix, 3, Vector3.ZERO, 1);
        } else {
            double stretch = 1 / (1 - near / far);
            setRow(matrix, 2, back.times(1 - 2 * stretch), -2 * near * stretch);
            setRow(matrix, 3, back.times(-1), 0);
        }
        if (!Arrays.stream(matrix).allMatch(Double::isFinite)) {
            throw new BadInputException("the camera's matrix overflows at this scale; give a matrix instead");
        }
        return View.of(matrix, width, height);
    }

    /** Sets a row to the function {@code axis · (point - eye) + constant}. */
    private void setRow(double[] matrix, int row, Vector3 axis, double constant) {
        // Adding zero turns -0.0 into 0.0, which reads better in a report.
        matrix[4 * row] = axis.x() + 0.0;
        matrix[4 * row + 1] = axis.y() + 0.0;
        matrix[4 * row + 2] = axis.z() + 0.0;
        matrix[4 * row + 3] = constant - axis.dot(eye) + 0.0;
    }
}
