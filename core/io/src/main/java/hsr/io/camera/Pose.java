package hsr.io.camera;

import hsr.model.BadInputException;
import hsr.model.Vector3;
import java.util.Arrays;

/** Takes a world point {@code X} to {@code R X + t} in a camera's axes. The three directions are the rows of R. */
public record Pose(Vector3 right, Vector3 down, Vector3 ahead, Vector3 translation) {
    private static final double WORST_ROTATION = 1e-2;

    public Pose {
        if (!(errorOf(right, down, ahead) <= WORST_ROTATION
                && errorOf(down, ahead, right) <= WORST_ROTATION
                && errorOf(ahead, right, down) <= WORST_ROTATION)) {
            throw new BadInputException("R is not a rotation");
        }
        if (!translation.isFinite()) {
            throw new BadInputException("t must be finite");
        }
    }

    private static double errorOf(Vector3 axis, Vector3 next, Vector3 last) {
        return next.cross(last).minus(axis).length() + Math.abs(axis.length() - 1);
    }

    /** R is 9 numbers row by row, or a rotation vector: the axis, as long as the angle in radians. */
    public static Pose of(double[] r, double[] t) {
        if ((r.length != 9 && r.length != 3) || t.length != 3) {
            throw new BadInputException("R must be a 3x3 matrix or a rotation vector, and t must be 3 numbers");
        }
        requireNotLost(r);
        requireNotLost(t);
        if (r.length == 9) {
            return new Pose(vectorAt(r, 0), vectorAt(r, 3), vectorAt(r, 6), vectorAt(t, 0));
        }
        double half = vectorAt(r, 0).length() / 2;
        return ofQuaternion(StrictMath.cos(half), vectorAt(r, 0).unit().times(StrictMath.sin(half)), vectorAt(t, 0));
    }

    /** From a matrix that takes the world to the camera. */
    static Pose of(Affine m) {
        return new Pose(m.row(0), m.row(1), m.row(2), m.shift());
    }

    static void requireNotLost(double[] numbers) {
        if (!Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw new BadInputException("the pose is not finite, as where tracking was lost");
        }
    }

    /** Hamilton's quaternion, of any length. */
    static Pose ofQuaternion(double w, Vector3 v, Vector3 translation) {
        double scale = 2 / (w * w + v.dot(v));
        double x = v.x();
        double y = v.y();
        double z = v.z();
        return new Pose(
                new Vector3(-y * y - z * z, x * y - w * z, x * z + w * y)
                        .times(scale)
                        .plus(Vector3.X_AXIS),
                new Vector3(x * y + w * z, -x * x - z * z, y * z - w * x)
                        .times(scale)
                        .plus(Vector3.Y_AXIS),
                new Vector3(x * z - w * y, y * z + w * x, -x * x - y * y)
                        .times(scale)
                        .plus(Vector3.Z_AXIS),
                translation);
    }

    /** From the camera's axes and place in the world. A scale that the axes share changes no sight line. */
    static Pose placed(Vector3 right, Vector3 down, Vector3 ahead, Vector3 eye) {
        double volume = right.dot(down.cross(ahead));
        double scale = StrictMath.cbrt(Math.abs(volume)) / volume;
        Vector3 x = down.cross(ahead).times(scale);
        Vector3 y = ahead.cross(right).times(scale);
        Vector3 z = right.cross(down).times(scale);
        return new Pose(x, y, z, new Vector3(-x.dot(eye), -y.dot(eye), -z.dot(eye)));
    }

    /** The same camera in another world, from which this one is a turn, a shift and a change of scale away. */
    Pose after(Affine toThisWorld) {
        Affine own = Affine.ofRows(right, down, ahead, translation);
        return of(Affine.scaling(1 / StrictMath.cbrt(Math.abs(toThisWorld.determinant())))
                .after(own)
                .after(toThisWorld));
    }

    boolean isCloseTo(Pose other, double share) {
        return right.minus(other.right).length() + down.minus(other.down).length() <= share
                && translation.minus(other.translation).length() <= share * (1 + translation.length());
    }

    static Vector3 vectorAt(double[] numbers, int start) {
        return new Vector3(numbers[start], numbers[start + 1], numbers[start + 2]);
    }

    public Vector3 eye() {
        return right.times(-translation.x()).plus(down.times(-translation.y())).plus(ahead.times(-translation.z()));
    }
}
