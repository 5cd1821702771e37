package hsr.io.camera;

import hsr.io.JsonField;
import java.util.List;
import java.util.regex.Pattern;

/** Reads BOP's {@code scene_camera.json}: K, R and t as in OpenCV, under the number of each image. */
final class BopReader {
    static final Pattern DATA_FOLDERS = Pattern.compile("(rgb|gray|depth|mask)(_\\w+)?");

    private static final Pattern HARMLESS = Pattern.compile("depthscale|viewlevel|elev|mode");

    private BopReader() {}

    static boolean knows(JsonField root) {
        return root.keys().stream()
                .anyMatch(key -> isImage(key) && root.get(key).node().isObject());
    }

    private static boolean isImage(String key) {
        return key.matches("\\d+");
    }

    static List<CameraFrame> read(Keys root) {
        List<CameraFrame> frames = root.object().keys().stream()
                .filter(BopReader::isImage)
                .map(image -> CameraFrame.read(image, () -> camera(root.inner(image))))
                .toList();
        root.accountForRest(Keys.NONE);
        return frames;
    }

    private static Calibration camera(Keys image) {
        JsonField k = image.get("cam_K");
        JsonField r = image.get("cam_R_w2c");
        JsonField t = image.get("cam_t_w2c");
        image.accountForRest(HARMLESS);
        k.require(k.exists(), "a 3x3 matrix");
        r.require(
                r.exists(),
                "world to camera. To see one object, put cam_K and its pose from scene_gt.json in our JSON");
        double[] matrix = CameraText.numbersIn(k);
        double[] rotation = CameraText.poseNumbersIn(r);
        double[] translation = CameraText.poseNumbersIn(t);
        return Calibration.of(
                null,
                k.placing(() -> Intrinsics.of(matrix, 0, Lens.NONE)),
                r.placing(() -> Pose.of(rotation, translation)));
    }
}
