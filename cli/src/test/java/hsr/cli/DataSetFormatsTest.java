package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataSetFormatsTest {
    private static final String POSE_IN_OPENGL =
            "[[0.7416546372549077, -0.2869217351799048, 0.6063203088464412, 2.107092974820154],"
                    + " [0.6707819310612736, 0.31723698205276, -0.670382203060139, -2.3297217822044387],"
                    + " [0, 0.9039007772423969, 0.42774219443560924, 1.68649576763178]]";
    private static final String K = "[[61.3, 0, 32], [0, 62.1, 24], [0, 0, 1]]";

    private DataSet data;

    @BeforeEach
    void copy(@TempDir Path folder) throws IOException {
        data = DataSet.copiedTo(folder);
    }

    private Invocation assertShows(String camera, String right) {
        Invocation run = data.render("--ids @ids.npy --camera " + camera).exits(0);
        data.assertSameIds("ids.npy", right + ".npy");
        return run;
    }

    @ParameterizedTest
    @CsvSource({
        "@transforms.json --frame a --size 32x24, a-half",
        "@applied.json --world original, a",
        "@test-frames.json --frame b, b",
        "@lost-pose.json --frame b, b",
        "@appended.yml, a-lens",
        "@cameras.json --frame b, b",
        "@scene_camera.json --frame 0 --size 64x48, a-centre-0",
        "@scan --frame 0 --size 64x48, a-centre-0"
    })
    void ordinaryFilesAreReadWithNoWord(String camera, String right) {
        assertThat(assertShows(camera, right).err()).isEmpty();
    }

    @Test
    void dtuSaysWhichWorldItTakes() {
        assertThat(assertShows("@cameras.npz --frame 0 --size 64x48", "a-centre-0")
                        .err())
                .contains("scale_mat")
                .doesNotContain("principal point");
        assertThat(data.render("--json --camera @cameras.npz --frame 0 --size 32x24")
                        .exits(0)
                        .err())
                .contains("its principal point is far from the middle");
    }

    @ParameterizedTest
    @CsvSource({
        "things-turned, @applied.json --world file",
        "things-exported, @applied.json --world @dataparser_transforms.json",
        "things-exported, @cameras.json --frame a --world @dataparser_transforms.json"
    })
    void theMeshMayBeInAnyWorld(String mesh, String camera) {
        data.run("render @" + mesh + ".obj --ids @ids.npy --camera " + camera).exits(0);
        data.assertSameIds("ids.npy", "a.npy");
    }

    @Test
    void depthsAreInTheUnitsOfTheMesh() {
        String depths = " --depth-kind z --camera @applied.json --depth @";
        data.run("render @things.obj --world original" + depths + "one.npy").exits(0);
        data.run("render @things-exported.obj --world @dataparser_transforms.json" + depths + "other.npy")
                .exits(0);
        int middle = 24 * 64 + 32;
        assertThat(CameraFiles.valuesIn(data.folder().resolve("other.npy"))[middle]
                        / CameraFiles.valuesIn(data.folder().resolve("one.npy"))[middle])
                .isBetween(0.27 - 1e-9, 0.27 + 1e-9);
    }

    @Test
    void nerfstudioTurnedEarlyDataSetsWithoutSayingSo() throws IOException {
        data.write("colmap/sparse/0/cameras.txt", "");
        data.render("--json --camera @transforms.json --frame a").isRefusedWith("assumes an applied_transform");
        assertShows("@transforms.json --frame a --world file", "a");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "--camera @applied.json|it has an applied_transform",
                "--camera @applied.json --world colmap|--world: colmap is not original, file, or",
                "--camera @applied.json --world @transforms.json|transforms.json: transform: it is missing",
                "--world file|--world is for the poses of a --camera file",
                "--camera @unknown-lens.json|unknown key 'distortion' looks like a lens",
                "--camera @lost-pose.json --frame lost|frames[0].transform_matrix: the pose is not finite",
                "--camera @scan --frame 1 --size 64x48|1.txt: the pose is not finite",
                "--camera @scan --frame 0 --size 640x480|neither its colour nor its depth intrinsics fit",
                "--camera @scan --frame 0|add --size",
                "--camera @transforms.json --frame a --size 64x47|which has another shape"
            })
    void whatCannotBeRightIsRefused(String view, String cause) {
        data.render("--json " + view).isRefusedWith(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "32.0, 'cy': 24.0|32.5, 'cy': 24.5, 'k1': '-0.2'|a-lens|",
                "'fl_x': 61.3|'x_fov': 55.131189|a|",
                "'cx'|'scanner': {'maker': 'Acme', 'serial': 7}, 'cx'|a|not used: 'scanner', 'scanner.maker'",
                "'cx'|'width': 64, 'fx': 61.3, 'fisheye_crop_radius': 0.45, 'cx'|a|",
                "'cx'|'pose_convention': 'OpenGL, camera to world', 'cx'|a|not used: 'pose_convention'",
                "'file_path'|'pl_pos': [1, 2, 3], 'light': {'position': [1, 2, 3]}, 'file_path'|a|not used: 'pl_pos'",
                "'cx'|'dist': [0, 0, 0, 0], 'cx'|a|not used: 'dist'",
                "61.3(.*?)'file_path'|9$1'intrinsic_matrix': " + K
                        + ", 'file_path'|a|nerfstudio would use those at the top",
                "'file_path'|'fl_x': 61.3, 'file_path'|a|",
                "'file_path'|'t': 0.25, 'rotation': 0.01, 'file_path'|a|",
                "32.0, 'cy': 24.0(.*?)'file_path'|32.5, 'cy': 24.5$1'k1': -0.2, 'file_path'|a-lens|",
                "32.0, 'cy': 24.0(.*?)'file_path'|32.5, 'cy': 24.5, 'k2': 0$1'k1': -0.2, 'file_path'|a-lens|nerfstudio would use those at the top",
                "'images/b.png'|'images/b.png', 'camera_model': 'EQUIRECTANGULAR'|a|"
            })
    void everyKeyOfATransformsJsonIsFollowedOrToldOf(String pattern, String replacement, String right, String note)
            throws IOException {
        data.change("transforms.json", pattern, replacement);
        String said = assertShows("@transforms.json --frame a", right).err();
        assertThat(note == null ? said.isEmpty() : said.contains(note.replace("\"", "'")))
                .as(said)
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "transforms.json|'cx'|'from_na': true|'from_na' looks like a pose",
                "transforms.json|'cx'|'width': 32|'width' looks like intrinsics",
                "transforms.json|'cx'|'lens': 'k1=-0.2'|'lens' looks like a lens",
                "transforms.json|'cx'|'camera_convention': 'OpenCV'|camera_convention: it says 'OpenCV'",
                "transforms.json|'file_path'|'pose_type': 'w2c'|it says 'w2c'",
                "cameras.json|'fx'|'coordinates': 'opengl'|it says 'opengl'"
            })
    void aKeyThatGivesTheOthersAnotherMeaningIsRefused(String file, String before, String entry, String cause)
            throws IOException {
        data.change(file, before, entry + ", " + before);
        data.render("--json --frame a --camera @" + file).isRefusedWith(cause);
    }

    /** ScanNet++ exchanges x and y, and negates z. */
    @Test
    void scanNetPlusPlusHasItsMeshInTheOriginalWorld() throws IOException {
        data.write("dslr/nerfstudio/transforms.json", """
                {"w": 64, "h": 48, "fl_x": 61.3, "fl_y": 62.1, "test_frames": [], "frames": [{"transform_matrix": [
                  [0.6707819310612736, 0.31723698205276, -0.670382203060139, -2.3297217822044387],
                  [0.7416546372549077, -0.2869217351799048, 0.6063203088464412, 2.107092974820154],
                  [0, -0.9039007772423969, -0.42774219443560924, -1.68649576763178]]}]}
                """);
        data.render("--json --camera @dslr/nerfstudio").isRefusedWith("ScanNet++ turns");
        assertShows("@dslr/nerfstudio --world original", "a");
    }

    private void writeOwn(String... cameras) throws IOException {
        data.write(
                "own.json",
                String.join("\n", cameras)
                        .replace("}", ", 'pixelCentre': 0.5, 'width': 64, 'height': 48}")
                        .replace('\'', '"'));
    }

    @Test
    void ourOwnJsonTakesTheGeneralForms() throws IOException {
        writeOwn("{'K': " + K + ", 'cameraToWorld': " + POSE_IN_OPENGL + ", 'axes': 'opengl'}");
        assertShows("@own.json", "a");
        data.change("own.json", "'K'", "'convention': 'blender c2w', 'K'");
        assertShows("@own.json", "a");
        data.change("own.json", "'convention': 'blender c2w', ", "");
        data.change("own.json", "opengl", "RUB");
        assertShows("@own.json", "a");
        data.change("own.json", "RUB", "RUF");
        data.render("--json --camera @own.json").isRefusedWith("not a rotation");
        data.change("own.json", ", 'axes': 'RUF'", "");
        data.render("--json --camera @own.json").isRefusedWith("axes is missing");

        // K [R | t], times -2.
        String p = "[[-52.122359, -125.142326, 27.375500, -227.888812], [-6.532305, 7.222487, 132.796102, -193.369504],"
                + " [1.212640618, -1.340764406, 0.855484389, -7.121525369]]";
        writeOwn("{'P': " + p + "}");
        assertShows("@own.json", "a");
        writeOwn("{'P': " + p + ", 'K': " + K + "}");
        assertShows("@own.json", "a");
        data.change("own.json", "61.3", "61.4");
        data.render("--json --camera @own.json").isRefusedWith("K and P mean the same, but differ");
    }

    @Test
    void eachLineOfJsonLinesIsAFrame() throws IOException {
        String camera = "{'K': " + K + ", 'cameraToWorld': " + POSE_IN_OPENGL + ", 'axes': 'opengl'";
        writeOwn(camera + "}", camera.replace("32]", "32.5]").replace("24]", "24.5]") + ", 'dist': [-0.2, 0, 0, 0]}");
        assertShows("@own.json --frame 0", "a");
        assertShows("@own.json --frame 1", "a-lens");
    }

    @Test
    void aLostPoseFailsItsOwnFrameInARunOfAll() {
        Invocation run = data.render("--json --camera @lost-pose.json --ids @out/{frame}.npy")
                .exits(2);
        assertThat(run.err()).contains("frame lost", "1 frame could not be rendered");
        JsonNode json = run.json();
        assertThat(List.of(json.get("framesRendered"), json.get("framesNotRendered")))
                .allMatch(count -> count.asInt() == 1);
        assertThat(json.get("frames").get(0).get("error").asText()).contains("not finite");
        assertThat(data.folder().resolve("out/lost.npy")).doesNotExist();
        data.assertSameIds("out/b.npy", "b.npy");
    }

    /** The first camera is a FOV, whose five parameters have to be got past. */
    @Test
    void anUnknownModelOfCameraFailsItsOwnFrames() throws IOException {
        ByteBuffer cameras = ByteBuffer.allocate(8 + 3 * 24 + 9 * 8).order(ByteOrder.LITTLE_ENDIAN);
        cameras.putLong(3).putInt(1).putInt(7).putLong(8).putLong(8).put(new byte[5 * 8]);
        cameras.putInt(2).putInt(1).putLong(8).putLong(8);
        cameras.putDouble(9).putDouble(9).putDouble(4).putDouble(4);
        cameras.putInt(3).putInt(99).putLong(8).putLong(8);
        ByteBuffer images = ByteBuffer.allocate(8 + 3 * 74).order(ByteOrder.LITTLE_ENDIAN);
        images.putLong(3);
        for (int id = 1; id <= 3; id++) {
            images.putInt(id).putDouble(1).put(new byte[5 * 8]).putDouble(5).putInt(id);
            images.put((byte) ('0' + id)).put((byte) 0).putLong(0);
        }
        Files.write(data.write("model/cameras.bin", ""), cameras.array());
        Files.write(data.write("model/images.bin", ""), images.array());
        JsonNode frames = data.render("--json --camera @model --ids @out/{frame}.npy")
                .exits(2)
                .json()
                .get("frames");
        assertThat(frames.get(0).get("error").asText()).contains("camera 1 of 3: the camera model 'FOV'");
        assertThat(frames.get(1).get("size").asText()).isEqualTo("8x8");
        assertThat(frames.get(2).get("error").asText()).contains("the camera model 'number 99'");
    }

    /** ScanNet's own colour camera, at half of its size and at that of the depth camera. */
    @ParameterizedTest
    @CsvSource({"1296x968, 1170, 1296", "648x484, 1170, 1296", "640x480, 577, 640", "320x240, 577, 640"})
    void scanNetTakesTheIntrinsicsThatFit(String size, double focal, double width) throws IOException {
        data.write("scan/intrinsic/intrinsic_color.txt", "1170 0 646.3 0\n0 1170 489.9 0\n0 0 1 0\n0 0 0 1\n");
        data.write("scan/intrinsic/intrinsic_depth.txt", "577 0 318.9 0\n0 577 242.7 0\n0 0 1 0\n0 0 0 1\n");
        data.write("scan/pose/0.txt", "1 0 0 0\n0 1 0 0\n0 0 1 -5\n0 0 0 1\n");
        JsonNode json = data.render("--json --camera @scan --frame 0 --size " + size)
                .exits(0)
                .json();
        assertThat(json.get("matrix").get(0).asDouble()).isEqualTo(2 * focal / width);
    }

    /** No face uses the first four: far behind the box, behind the eye, before the box, and far beside it. */
    @Test
    void aChosenPlaneCutsOffNoVertexAndAGivenOneDoes() throws IOException {
        String vertices = "render @loose.obj --camera @camera.json --visible-vertices @v.csv";
        for (List<String> right : List.of(
                List.of("", "hidden", "outside", "visible", "visible"),
                List.of(" --near 2", "hidden", "outside", "outside", "visible"),
                List.of(" --far 9", "outside", "outside", "visible", "outside"))) {
            data.run(vertices + right.get(0)).exits(0);
            assertThat(Files.readAllLines(data.folder().resolve("v.csv")).subList(1, 5))
                    .map(line -> line.split(",", -1)[1])
                    .as(right.get(0))
                    .isEqualTo(right.subList(1, 5));
        }
    }
}
