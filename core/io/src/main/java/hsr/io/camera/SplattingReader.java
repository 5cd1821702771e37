package hsr.io.camera;

import hsr.io.JsonField;
import hsr.io.Size;
import java.util.regex.Pattern;

/** Reads an entry of Gaussian splatting's {@code cameras.json}: camera to world, with the principal point central. */
final class SplattingReader {
    private static final Pattern HARMLESS = Pattern.compile("id|imgname");

    private SplattingReader() {}

    static boolean knows(JsonField entry) {
        return entry.get("img_name").exists() && entry.get("fx").exists();
    }

    static CameraFrame read(Keys entry) {
        return CameraFrame.read(entry.object().get("img_name").node().asText(), () -> {
            double width = CameraText.numberIn(entry.get("width"));
            double height = CameraText.numberIn(entry.get("height"));
            double fx = CameraText.numberIn(entry.get("fx"));
            double fy = CameraText.numberIn(entry.get("fy"));
            double[] r = CameraText.poseNumbersIn(entry.get("rotation"));
            double[] eye = CameraText.poseNumbersIn(entry.get("position"));
            entry.accountForRest(HARMLESS);
            entry.get("rotation").require(r.length == 9, "a 3x3 matrix, camera to world");
            entry.get("position").require(eye.length == 3, "3 numbers");
            double[] rows = {r[0], r[1], r[2], eye[0], r[3], r[4], r[5], eye[1], r[6], r[7], r[8], eye[2]};
            return entry.object().placing(() -> {
                Size size = Calibration.sizeOf(width, height);
                Intrinsics intrinsics = new Intrinsics(fx, fy, 0, width / 2, height / 2, Lens.NONE);
                return Calibration.of(size, intrinsics, Axes.OPENCV.poseOf(Affine.ofRows(rows)));
            });
        });
    }
}
