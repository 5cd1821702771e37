package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.model.BadInputException;
import hsr.model.Vector3;
import java.util.List;
import java.util.stream.IntStream;

/** Reads Open3D's camera parameters and trajectories. Matrices go by columns, and the first pixel's centre is at 0. */
final class Open3dReader {
    private Open3dReader() {}

    static boolean knows(JsonField root) {
        return root.get("class_name").exists() && root.get("version_major").exists();
    }

    static List<CameraFrame> read(JsonField root) {
        String kind = root.get("class_name").text();
        return switch (kind) {
            case "PinholeCameraParameters" -> List.of(camera(root));
            case "PinholeCameraTrajectory" ->
                root.get("parameters").items().stream()
                        .map(Open3dReader::camera)
                        .toList();
            default ->
                throw new BadInputException("Open3D's " + FileFaults.quote(kind)
                        + " is not a calibrated camera; save PinholeCameraParameters or a PinholeCameraTrajectory");
        };
    }

    private static CameraFrame camera(JsonField parameters) {
        JsonField intrinsic = parameters.get("intrinsic");
        double width = intrinsic.get("width").number();
        double height = intrinsic.get("height").number();
        double[] k = byRows(intrinsic.get("intrinsic_matrix"), 3);
        Intrinsics intrinsics = intrinsic.placing(() -> Intrinsics.of(k, 0, Lens.NONE));
        JsonField extrinsic = parameters.get("extrinsic");
        double[] m = byRows(extrinsic, 4);
        extrinsic.require(
                Pose.vectorAt(m, 12).length() + Math.abs(m[15] - 1) < 1e-4,
                "a matrix, column by column, whose last row is 0, 0, 0, 1");
        Pose pose = extrinsic.placing(() -> new Pose(
                Pose.vectorAt(m, 0), Pose.vectorAt(m, 4), Pose.vectorAt(m, 8), new Vector3(m[3], m[7], m[11])));
        return new CameraFrame("", intrinsic.placing(() -> CameraFrame.sizeOf(width, height)), any -> intrinsics, pose);
    }

    private static double[] byRows(JsonField byColumns, int side) {
        byColumns.require(byColumns.size() == side * side, side * side + " numbers");
        return IntStream.range(0, side * side)
                .mapToDouble(at -> byColumns.get(at % side * side + at / side).number())
                .toArray();
    }
}
