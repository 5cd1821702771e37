package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.model.BadInputException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads Open3D's camera parameters and trajectories. Matrices go by columns, and the first pixel's centre is at 0. */
final class Open3dReader {
    private static final Pattern HARMLESS = Pattern.compile("classname|version(major|minor)");

    private Open3dReader() {}

    static boolean knows(JsonField root) {
        return root.get("class_name").exists() && root.get("version_major").exists();
    }

    static List<CameraFrame> read(Keys root) {
        String kind = root.get("class_name").text();
        List<Keys> cameras = switch (kind) {
            case "PinholeCameraParameters" -> List.of(root);
            case "PinholeCameraTrajectory" -> {
                List<Keys> listed = root.list("parameters");
                root.accountForRest(HARMLESS);
                yield listed;
            }
            default ->
                throw new BadInputException("Open3D's " + FileFaults.quote(kind)
                        + " is not a calibrated camera; save PinholeCameraParameters or a PinholeCameraTrajectory");
        };
        return cameras.stream()
                .map(parameters -> CameraFrame.read("", () -> camera(parameters)))
                .toList();
    }

    private static Calibration camera(Keys parameters) {
        Keys intrinsic = parameters.inner("intrinsic");
        double width = CameraText.numberIn(intrinsic.get("width"));
        double height = CameraText.numberIn(intrinsic.get("height"));
        JsonField matrix = intrinsic.get("intrinsic_matrix");
        JsonField extrinsic = parameters.get("extrinsic");
        intrinsic.accountForRest(HARMLESS);
        parameters.accountForRest(HARMLESS);
        double[] k = byRows(matrix, CameraText.numbersIn(matrix), 3);
        double[] m = byRows(extrinsic, CameraText.poseNumbersIn(extrinsic), 4);
        Pose pose = extrinsic.placing(() -> Pose.of(Affine.ofRows(m)));
        return intrinsic
                .object()
                .placing(() -> Calibration.of(Calibration.sizeOf(width, height), Intrinsics.of(k, 0, Lens.NONE), pose));
    }

    private static double[] byRows(JsonField field, double[] byColumns, int side) {
        field.require(field.size() == side * side && byColumns.length == side * side, side * side + " numbers");
        return IntStream.range(0, side * side)
                .mapToDouble(at -> byColumns[at % side * side + at / side])
                .toArray();
    }
}
