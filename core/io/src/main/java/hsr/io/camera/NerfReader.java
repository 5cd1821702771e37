package hsr.io.camera;

import hsr.io.JsonField;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code transforms.json} of NeRF, Instant NGP and nerfstudio. A pose takes the camera to the world, with y
 * up and z back.
 */
final class NerfReader {
    /** Instant NGP's scale and offset only fit the scene into its own cube, and it undoes them when it exports. */
    private static final Pattern HARMLESS = Pattern.compile(
            "(render)?aabb(scale|range)?|scale|offset|up|sphere(center|radius)|centered|scaled|near|far|nframes"
                    + "|(integer)?depthscale|depthunitscalefactor|orientationoverride|importancesampling|envmap|sharpen"
                    + "|sharpnessdiscardthreshold|nextralearnabledims|(white|black)transparent|fixpremult"
                    + "|enable(ray|depth)loading|plyfilepath|(train|val|test)filenames|hasmask|fisheyecropradius");

    private static final Pattern HARMLESS_IN_A_FRAME = Pattern.compile(
            "(depth|mask|normal)(file)?path|fisheyecropradius|colmapimid|sharpness|time(stamp)?|isbad|near|far|depthscale");

    private static final List<String> LISTS = List.of("frames", "train_frames", "val_frames", "test_frames");

    /** What nerfstudio did to COLMAP's world before it began to write that down. ScanNet++ still does. */
    private static final Affine EARLY_TRANSFORM = Affine.ofRows(new double[] {0, 1, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0});

    private NerfReader() {}

    static boolean knows(JsonField root) {
        return LISTS.stream().anyMatch(list -> root.get(list).node().isArray());
    }

    /** The file is null for JSON that is in none. */
    static List<CameraFrame> read(Keys root, @Nullable Path file, World world) {
        NerfIntrinsics shared = NerfIntrinsics.of(root);
        List<CameraFrame> frames = LISTS.stream()
                .filter(list -> root.object().get(list).node().isArray())
                .flatMap(list -> root.list(list).stream())
                .map(frame -> CameraFrame.read(imageOf(frame.object()), () -> camera(frame, shared)))
                .toList();
        JsonField transform = root.get("applied_transform");
        JsonField scale = root.get("applied_scale");
        root.accountForRest(HARMLESS);
        double factor = scale.exists() ? CameraText.numberIn(scale) : 1;
        scale.require(factor > 0, "positive");
        if (transform.exists()) {
            double[] rows = CameraText.numbersIn(transform);
            Affine applied = transform.placing(() -> Affine.ofRows(rows));
            return world.place(
                    frames, applied, factor, "it has an " + (applied.isIdentity() ? scale : transform).place());
        }
        // Its dataparser starts from the file's world.
        if (file != null
                && isOfScanNetPlusPlus(root.object(), file)
                && world.dataparser().isEmpty()) {
            return world.place(frames, EARLY_TRANSFORM, factor, "ScanNet++ turns its scans' world for this file");
        }
        return file != null && Files.exists(file.resolveSibling("colmap/sparse/0"))
                ? world.place(
                        frames,
                        EARLY_TRANSFORM,
                        factor,
                        "beside colmap/sparse/0, nerfstudio assumes an applied_transform for it")
                : world.place(frames, Affine.IDENTITY, factor, "it has an applied_scale");
    }

    private static boolean isOfScanNetPlusPlus(JsonField root, Path file) {
        return root.get("test_frames").exists()
                && DataFiles.placesOf(file).map(DataFiles::folderOf).anyMatch(folder -> folder.endsWith("nerfstudio"));
    }

    /** NeRF leaves out the ending. */
    static Stream<String> imagesIn(JsonField root) {
        return root.node().findValuesAsText("file_path").stream().flatMap(DataFiles::withEndings);
    }

    private static String imageOf(JsonField frame) {
        return frame.node().path("file_path").asText("");
    }

    private static Calibration camera(Keys frame, NerfIntrinsics shared) {
        NerfIntrinsics own = NerfIntrinsics.of(frame);
        JsonField matrix = frame.get("transform_matrix");
        frame.get("file_path");
        // As single numbers, these are the step of NeRF's turntable, and a time.
        frame.all(key ->
                key.matches("rotation|t") && frame.object().get(key).node().isValueNode());
        frame.accountForRest(HARMLESS_IN_A_FRAME);
        matrix.require(matrix.node().isArray(), "a 4x4 matrix, camera to world");
        double[] rows = CameraText.poseNumbersIn(matrix);
        return own.over(shared, matrix.placing(() -> Axes.OPENGL.poseOf(Affine.ofRows(rows))));
    }
}
