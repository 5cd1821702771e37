package hsr.cli;

import static hsr.cli.CameraFiles.FOLDER;
import static hsr.cli.CameraFiles.save;
import static hsr.cli.CameraFiles.valuesIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraFormatsTest {
    private static final String PYTORCH3D = "--renderer pytorch3d --clip pytorch3d --matrix ";

    @TempDir
    Path folder;

    private Invocation render(String words) {
        return CameraFiles.run("render", words, folder);
    }

    private Invocation check(String words) {
        return CameraFiles.run("check", words, folder);
    }

    /** A copy of a camera file with one change, as the value of --camera. */
    private String changed(String name, String pattern, String replacement) throws IOException {
        String text = Files.readString(FOLDER.resolve(name));
        assertThat(text).containsPattern(pattern);
        Files.createDirectories(folder.resolve("colmap-txt"));
        for (String part : List.of("colmap-txt/cameras.txt", "colmap-txt/images.txt")) {
            Files.copy(FOLDER.resolve(part), folder.resolve(part));
        }
        Files.writeString(folder.resolve(name), text.replaceAll(pattern, replacement));
        return "%" + name;
    }

    @ParameterizedTest
    @CsvSource({
        "opencv.json, b",
        "opencv.yml, b",
        "open3d.json, b",
        "trajectory.json --frame 2, c",
        "transforms.json --frame b, b",
        "transforms_train.json --frame b --size 64x48, synthetic",
        "colmap-txt --frame c, c",
        "colmap-bin/images.bin --frame a, a",
        "colmap-lens --frame b, lens"
    })
    void eachFormatHasItsOwnAxesAndPixelCentre(String camera, String right) {
        render("--ids %ids.npy --camera @" + camera).exits(0);
        assertThat(valuesIn(folder.resolve("ids.npy"))).isEqualTo(valuesIn(FOLDER.resolve(right + ".npy")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "colmap-txt/images.txt|\\n\\n|'\n'|b|b",
                "colmap-txt/images.txt|\\n|'\r\n'|b|b",
                "colmap-txt/images.txt|a.jpg|7|7|a",
                "colmap-txt/cameras.txt|PINHOLE(.*)|OPENCV$1 -0.21 0.04 0.004 -0.003|b|lens",
                "transforms.json|(?s)\"k1\".*?\"aabb|\"k1\": -0.21, \"k2\": 0.04, \"p1\": 0.004, \"p2\": -0.003, \"aabb|b|lens",
                "transforms.json|(?s)(\"fl_x\": 57.8,)(.*)(\"file_path\": \"./images/b)|\"fl_x\": 9,$2$1$3|b|b",
                "opencv.yml|\\[ 0., 0., 0., 0., 0. \\]|[ -0.21, 0.04, 4e-03, -0.003, 0. ]|0|lens",
                "opencv.json|\"image_width\"|\"error\": .Nan, \"image_width\"|0|b",
                "transforms.json|(?s)\"k1\".*?(\"aabb.*)(\"file_path\": \"./images/b)|\"distortion_params\": [9, 0.04, 0, 0, 0.004, -0.003], $1\"k1\": -0.21, $2|b|lens",
                "opencv.yml|image_width|'avg_reprojection_error: 0.3\nimage_width'|0|b",
                "opencv.json|\"image_width\"|'// flags: +fix_k3\n\"image_width\"'|0|b"
            })
    void filesThatPeopleChangeReadAlike(String name, String pattern, String replacement, String frame, String right)
            throws IOException {
        render("--ids %ids.npy --frame " + frame + " --camera " + changed(name, pattern, replacement))
                .exits(0);
        assertThat(valuesIn(folder.resolve("ids.npy"))).isEqualTo(valuesIn(FOLDER.resolve(right + ".npy")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "colmap-txt/cameras.txt|PINHOLE|FOV|cameras.txt: line 4: the camera model 'FOV' is not supported",
                "colmap-txt/cameras.txt|PINHOLE|OPENCV|line 4: OPENCV has 8 parameters, not 4",
                "colmap-txt/images.txt|5 b.jpg|6 b.jpg|images.txt: line 7: the model has no camera 6",
                "transforms.json|OPENCV|EQUIRECTANGULAR|camera_model: the camera model 'EQUIRECTANGULAR' is not",
                "transforms.json|0.855214660264972|-0.8|frames[0].transform_matrix: R is not a rotation",
                "transforms_train.json|rotation|time|does not give the size of its images; add --size",
                "open3d.json|PinholeCameraParameters|ViewTrajectory|Open3D's 'ViewTrajectory' is not a calibrated",
                "opencv.yml|(?s)distortion_coefficients(.*?)0\\.,|left_dist$1 0.1,|unknown key 'left_dist'",
                "opencv.yml|(?s)distortion_coefficients(.*?)0\\.,|kc$1 0.1,|unknown key 'kc'",
                "opencv.yml|image_height|Camera_k1|unknown key 'Camera_k1'",
                "opencv.yml|image_width: 64|model_type: KANNALA_BRANDT|the camera model 'KANNALA_BRANDT' is not",
                "opencv.yml|(?s)data: .*?]|data: !!binary MWQg|its data is in base 64",
                "transforms.json|\"aabb|\"k5\": 0.1, \"aabb|unknown key 'k5' looks like a lens",
                "transforms.json|\"aabb|\"camera_type\": \"omni\", \"aabb|the camera type 'omni' is not",
                "opencv.yml|rvec|turn|R is missing",
                "opencv.yml|rows: 5|rows: [5|not valid YAML"
            })
    void whatCannotBeRightIsRefused(String name, String pattern, String replacement, String cause) throws IOException {
        String frame = name.startsWith("colmap") ? "--frame b " : name.startsWith("transforms") ? "--frame a " : "";
        render(frame + "--ids %ids.npy --camera " + changed(name, pattern, replacement))
                .isRefusedWith(cause);
    }

    @Test
    void aFolderWithTwoSetsOfCamerasIsRefused() throws IOException {
        for (String part : List.of("colmap-bin/cameras.bin", "colmap-bin/images.bin", "transforms.json")) {
            Files.copy(FOLDER.resolve(part), folder.resolve(Path.of(part).getFileName()));
        }
        render("--json --frame a --camera %").isRefusedWith("two sets of cameras");
    }

    @Test
    void aBinaryModelThatIsCutShortIsRefused() throws IOException {
        Files.copy(FOLDER.resolve("colmap-bin/cameras.bin"), folder.resolve("cameras.bin"));
        byte[] images = Files.readAllBytes(FOLDER.resolve("colmap-bin/images.bin"));
        Files.write(folder.resolve("images.bin"), Arrays.copyOf(images, images.length - 1));
        render("--json --frame a --camera %")
                .isRefusedWith("images.bin: the file is truncated: it ends inside image 3 of 3");
    }

    /** A wall at z = 2 fills the view. The lens takes its vertex at x / z = 1.1 into the image, and not that at 1.5. */
    @Test
    void depthsWeightsAndVerticesFollowTheLens() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("wall.obj"),
                "v -9 -9 2\nv 21 -9 2\nv -9 21 2\nv 1.1 0 1\nv 3.3 0 3\nv 1.5 0 1\nv 3 0 1\nf 1 2 3\n");
        Path camera = Files.writeString(
                folder.resolve("c.json"),
                "{'K': [[8, 0, 8, 0], [0, 8, 4, 0], [0, 0, 1, 0], [0, 0, 0, 1]], 'R': [0, 0, 0], 't': [0, 0, 0], 'pixelCentre': 0.5, 'width': 16, 'height': 8, 'dist': [-0.1, 0, 0, 0]}"
                        .replace('\'', '"'));
        Invocation.hsr(
                        "render --near 0.1 --far 9 --depth-kind range --camera",
                        camera,
                        scene,
                        "--depth",
                        folder.resolve("d.npy"),
                        "--barycentric",
                        folder.resolve("b.npy"),
                        "--visible-vertices",
                        folder.resolve("v.csv"))
                .exits(0);
        double[] weights = valuesIn(folder.resolve("b.npy"));
        double[] ranges = valuesIn(folder.resolve("d.npy"));
        for (int sample = 0; sample < ranges.length; sample++) {
            double x = (30 * weights[3 * sample + 1] - 9) / 2;
            double y = (30 * weights[3 * sample + 2] - 9) / 2;
            int row = sample / 16;
            double gain = 8 * (1 - 0.1 * (x * x + y * y));
            assertThat(gain * x + 8).isCloseTo(sample % 16 + 0.5, within(1e-11));
            assertThat(gain * y + 4).isCloseTo(row + 0.5, within(1e-11));
            assertThat(ranges[sample]).isCloseTo(2 * Math.sqrt(1 + x * x + y * y), within(1e-11));
        }
        assertThat(Files.readAllLines(folder.resolve("v.csv")).subList(4, 8))
                .map(line -> line.split(",", -1)[1])
                .containsExactly("visible", "hidden", "outside", "outside");
    }

    @Test
    void bothAlgorithmsThatFollowALensPassItsCheck() {
        check("--camera @colmap-lens --frame b --ids @lens.npy").exits(0);
        for (String algorithm : List.of("meshlet", "ray-cast")) {
            render("--camera @colmap-lens --frame b --ids %i.npy --algorithm " + algorithm)
                    .exits(0);
            assertThat(valuesIn(folder.resolve("i.npy"))).isEqualTo(valuesIn(FOLDER.resolve("lens.npy")));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "compare, --json",
        "render, --json --algorithm bsp",
        "render, --layers %l.npy",
        "render, --opacity 0.5 -o %p.png"
    })
    void whatCannotFollowALensNamesIt(String command, String words) {
        CameraFiles.run(command, "--camera @colmap-lens --frame b " + words, folder)
                .isRefusedWith("lens distortion (OPENCV)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tall", "far", "near", "batch"})
    void pytorch3dPassesAsItIsSaved(String view) {
        check(PYTORCH3D + "@p3d-V-matrix.npy --ids @p3d-V-ids.npy --depth @p3d-V-z.npy".replace("V", view))
                .exits(0);
    }

    /** That camera stands 3.5 from the origin, and its znear is 1. */
    @Test
    void depthsOfAParallelViewNeedTheCamerasZnear() {
        String view = PYTORCH3D + "@p3d-parallel-matrix.npy --ids @p3d-parallel-ids.npy";
        check(view).exits(0);
        check(view + " --depth @p3d-far-z.npy").isRefusedWith("depths need --near");
        render("--clip pytorch3d --matrix @p3d-parallel-matrix.npy --size 64x48 --near 1 --depth-kind z --depth %z.npy")
                .exits(0);
        assertThat(Arrays.stream(valuesIn(folder.resolve("z.npy")))
                        .filter(Double::isFinite)
                        .average()
                        .orElseThrow())
                .isBetween(2.6, 3.5);
        check(view + " --depth %z.npy --near 1").exits(0);
        check(view + " --depth %z.npy --near 1.01").exits(1);
    }

    @Test
    void aBatchCountsOnThroughItsMeshes() throws IOException {
        String view = PYTORCH3D + "@p3d-batch-matrix.npy --ids ";
        check(view + "@p3d-batch-ids.npy --frame 2").exits(0);
        assertThat(check(view + "@p3d-batch-ids.npy --no-batch-offset").exits(1).out())
                .contains("2 of 3 frames", "a batch offset (--batch-offset;");
        double[] ids = valuesIn(FOLDER.resolve("p3d-batch-ids.npy"));
        save(folder.resolve("last.npy"), "48, 64", Arrays.copyOfRange(ids, 2 * 48 * 64, ids.length));
        assertThat(check(view + "%last.npy --frame 2").exits(1).out()).contains("--id-base 168) and --background -1");
        check(view + "%last.npy").isRefusedWith("is not that of a batch of 3 images");
        save(
                folder.resolve("stack.npy"),
                "3, 48, 64",
                Arrays.stream(ids).map(id -> id % 84).toArray());
        assertThat(check(view + "%stack.npy").exits(1).out()).contains("no batch offset (--no-batch-offset)");
        check(view + "%stack.npy --no-batch-offset").exits(0);
    }

    @Test
    void hintsNameAMirrorMillimetresAndPytorch3d() throws IOException {
        double[] ids = valuesIn(FOLDER.resolve("b.npy"));
        save(
                folder.resolve("mirror.npy"),
                "48, 64",
                IntStream.range(0, ids.length).mapToDouble(k -> ids[k ^ 63]).toArray());
        assertThat(check("--camera @opencv.yml --ids %mirror.npy").exits(1).out())
                .contains("with a mirror in x");
        assertThat(check(
                                "--renderer pytorch3d --matrix @p3d-far-matrix.npy --clip opengl --ids @p3d-far-ids.npy --allow-empty")
                        .exits(1)
                        .out())
                .contains("with --clip pytorch3d.");
        save(
                folder.resolve("mm.npy"),
                "48, 64",
                Arrays.stream(valuesIn(FOLDER.resolve("p3d-far-z.npy")))
                        .map(z -> z < 0 ? z : 1000 * z)
                        .toArray());
        String far = PYTORCH3D + "@p3d-far-matrix.npy --ids @p3d-far-ids.npy --depth %mm.npy";
        assertThat(check(far).exits(1).out()).contains("--depth-scale 1000: they seem to be in millimetres");
        String inMillimetres = changed("opencv.yml", "(?s)4.767.*", "47.6716, -32.0438, 2963.726 ]");
        assertThat(check("--ids @b.npy --allow-empty --camera " + inMillimetres)
                        .exits(1)
                        .out())
                .contains("translation divided by 1000");
    }
}
