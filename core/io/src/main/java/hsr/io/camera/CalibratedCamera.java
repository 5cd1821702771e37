package hsr.io.camera;

import hsr.io.Size;
import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import org.jspecify.annotations.Nullable;

/** A camera in its place, with the size of its image. */
public record CalibratedCamera(Intrinsics intrinsics, Pose pose, Size size) {
    /** The view without the lens. A plane that is not given is chosen to keep all of the scene. */
    public View view(Scene scene, @Nullable Double nearGiven, @Nullable Double farGiven) {
        Camera.Depths planes = Camera.looking(pose.eye(), pose.ahead())
                .withPlanes(nearGiven, farGiven)
                .depths(scene);
        double stretch = 1 / (1 - planes.near() / planes.far());
        Intrinsics k = intrinsics;
        int width = size.across();
        int height = size.down();
        // Each row is a sum of the camera's three coordinates.
        double[][] weights = {
            {2 * k.fx() / width, 2 * k.skew() / width, 2 * k.cx() / width - 1},
            {0, -2 * k.fy() / height, 1 - 2 * k.cy() / height},
            {0, 0, 2 * stretch - 1},
            {0, 0, 1}
        };
        Vector3[] axes = {pose.right(), pose.down(), pose.ahead()};
        double[] t = {
            pose.translation().x(), pose.translation().y(), pose.translation().z()
        };
        double[] matrix = new double[16];
        for (int row = 0; row < 4; row++) {
            for (int axis = 0; axis < 3; axis++) {
                matrix[4 * row] += weights[row][axis] * axes[axis].x();
                matrix[4 * row + 1] += weights[row][axis] * axes[axis].y();
                matrix[4 * row + 2] += weights[row][axis] * axes[axis].z();
                matrix[4 * row + 3] += weights[row][axis] * t[axis];
            }
        }
        matrix[11] -= 2 * planes.near() * stretch;
        return View.of(matrix, width, height);
    }
}
