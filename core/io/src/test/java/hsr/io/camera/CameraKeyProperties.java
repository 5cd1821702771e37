package hsr.io.camera;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import hsr.io.Size;
import hsr.model.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * A key that is added, moved or quoted gives the same camera, the right new one, or a refusal. An image depends on
 * nothing else, and equal cameras are a sharper test than equal images.
 */
@PropertyDefaults(tries = 1500, shrinking = ShrinkingMode.OFF)
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class CameraKeyProperties {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Size SIZE = new Size(32, 24);
    private static final String K = "[[61, 0, 30], [0, 62, 25], [0, 0, 1]]";
    private static final String R = "[[0, 1, 0], [0, 0, 1], [1, 0, 0]]";
    private static final String POSE = "[[0, 1, 0, 1], [0, 0, 1, 2], [1, 0, 0, 3], [0, 0, 0, 1]]";
    private static final String SIDES = "'width': 64, 'height': 48";

    /** Each has one camera, and every key that is not among the remarks changes it. */
    enum Format {
        OURS("{'K': " + K + ", 'R': " + R + ", 't': [1, 2, 3], 'pixelCentre': 0, 'dist': [0.1, 0, 0, 0], " + SIDES
                + "}"),
        PLACED("{'K': " + K + ", 'cameraToWorld': " + POSE + ", 'axes': 'opengl', 'pixelCentre': 0, " + SIDES + "}"),
        PROJECTED("{'P': [[30, 61, 0, 5], [25, 0, 62, 6], [1, 0, 0, 3]], 'pixelCentre': 0.5, " + SIDES + "}"),
        OPENCV("{'camera_matrix': {'type_id': 'opencv-matrix', 'rows': 3, 'cols': 3, 'data': " + K + "},"
                + " 'rvec': [0.1, 0.2, 0.3], 'tvec': [1, 2, 3], 'distortion_coefficients': [0.1, 0, 0, 0],"
                + " 'fisheye_model': 1, 'image_size': [64, 48]}"),
        NERF("{'fl_x': 61, 'fl_y': 62, 'cx': 30, 'cy': 25, 'w': 64, 'h': 48, 'k1': 0.1, 'p2': 0.01,"
                + " 'camera_model': 'OPENCV_FISHEYE', 'applied_transform': " + POSE + ","
                + " 'frames': [{'transform_matrix': " + POSE + "}]}"),
        NGP("{'camera_angle_x': 0.9, 'y_fov': 40, 'is_fisheye': true, 'frames': [{'transform_matrix': " + POSE + "}]}"),
        OPEN3D("{'class_name': 'PinholeCameraParameters', 'version_major': 1,"
                + " 'extrinsic': [0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 2, 3, 1],"
                + " 'intrinsic': {'intrinsic_matrix': [61, 0, 0, 0, 62, 0, 30, 25, 1], " + SIDES + "}}"),
        SPLATTING(
                "[{'img_name': 'a', 'fx': 61, 'fy': 62, 'rotation': " + R + ", 'position': [1, 2, 3], " + SIDES + "}]"),
        BOP("{'7': {'cam_K': " + K + ", 'cam_R_w2c': " + R + ", 'cam_t_w2c': [1, 2, 3]}}");

        private final String text;

        Format(String text) {
            this.text = text;
        }

        JsonNode tree() throws IOException {
            return parse(text);
        }
    }

    /** As other programs spell them, each with a value that is in none of the files. */
    private static final List<String> PARTS = Stream.of(
                    keysWith("0.07", "k1 k3 k5 K1 p1 Camera.k1 s1 xi radial_k1 d0 skew lensDistortion barrel kappa"),
                    keysWith("[0.07, 0, 0, 0]", "D dist distortion distCoeffs dist_coeffs kc radialDistortion coeffs"),
                    keysWith("'0.07 0 0 0'", "distortion radial tangential_distortion"),
                    keysWith("{'a': 0.07}", "distortion lens intrinsics pose"),
                    keysWith("47", "f fx fy fl focal focal_length focalLength fov fovy hfov camera_angle_z ppx u0"),
                    keysWith("'47'", "fx focal_length_px principal_x"),
                    keysWith("[[47, 0, 9], [0, 47, 9], [0, 0, 1]]", "K cam_K intrinsic intrinsics intrinsic_matrix A"),
                    keysWith("[7, 8, 9]", "t T tvec translation position location eye origin camera_center euler"),
                    keysWith("[0, 1, 0, 0]", "q qvec quaternion orientation rotation_wxyz"),
                    keysWith(
                            "[[1, 0, 0, 7], [0, 1, 0, 8], [0, 0, 1, 9], [0, 0, 0, 1]]",
                            "pose c2w w2c extrinsics world_to_camera T_cam_imu view transform_matrix_end RT"),
                    keysWith("'equirectangular'", "type model projection camera_type"))
            .flatMap(keys -> keys)
            .toList();

    private static final List<String> REMARKS = Stream.of(
                    keysWith("'some words'", "comment author description software date label notes split"),
                    keysWith("0.25", "exposure iso gain temperature confidence blur frame_rate distance_km"),
                    keysWith("[0.5, 0.25, 1]", "background white_balance fx_std"))
            .flatMap(keys -> keys)
            .toList();

    private static Stream<String> keysWith(String value, String keys) {
        return Stream.of(keys.split(" ")).map(key -> "{'" + key + "': " + value + "}");
    }

    private static JsonNode parse(String text) throws IOException {
        return JSON.readTree(text.replace('\'', '"'));
    }

    private record Reading(CalibratedCamera camera, List<String> notes) {}

    /** Empty for a refusal. */
    private static Optional<Reading> read(Object text) {
        try {
            CameraFile file = CameraFile.parse(text.toString(), "camera", World.ORIGINAL);
            assertThat(file.frames()).hasSize(1);
            return Optional.of(new Reading(file.frames().get(0).calibration().at(SIZE), file.notes()));
        } catch (BadInputException e) {
            assertThat(e.getMessage()).hasLineCount(1);
            return Optional.empty();
        }
    }

    private static CalibratedCamera cameraOf(Format format) throws IOException {
        return read(format.tree()).orElseThrow().camera;
    }

    private static Stream<JsonNode> nodesIn(JsonNode node) {
        return Stream.concat(Stream.of(node), node.valueStream().flatMap(CameraKeyProperties::nodesIn));
    }

    private static <T> T among(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static ObjectNode anyObjectIn(JsonNode root, Random random) {
        return (ObjectNode) among(nodesIn(root).filter(JsonNode::isObject).toList(), random);
    }

    /** One that is there, or a new one inside it. */
    private static ObjectNode anyPlaceIn(JsonNode root, Random random) {
        ObjectNode place = anyObjectIn(root, random);
        for (int depth = random.nextInt(3); depth > 0; depth--) {
            String key = among(List.of("meta", "camera", "left", "extra", "info", "name", "aabb_scale"), random);
            place = random.nextBoolean()
                    ? place.putObject(key)
                    : place.putArray(key).addObject();
        }
        return place;
    }

    @Example
    void theFilesThemselvesNeedNoNote() throws IOException {
        for (Format format : Format.values()) {
            assertThat(read(format.tree()).orElseThrow().notes).as("%s", format).isEmpty();
        }
    }

    @Property(seed = "1")
    void aPartOfACameraThatIsAddedIsFollowedOrRefused(@ForAll Format format, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        JsonNode root = format.tree();
        ObjectNode part = (ObjectNode) parse(among(PARTS, random));
        boolean isAppended = root.isObject() && random.nextInt(4) == 0;
        if (!isAppended) {
            anyPlaceIn(root, random).setAll(part);
        }
        Optional<Reading> reading = read(isAppended ? root + "\n" + part : root);
        if (reading.isPresent()) {
            assertThat(reading.get().camera).as("%s in %s", part, root).isNotEqualTo(cameraOf(format));
        }
        Statistics.collect(reading.isPresent());
        Statistics.coverage(seen -> seen.check(true).count(count -> count > 10));
    }

    @Property(seed = "1", tries = 400)
    void aRemarkThatIsAddedGetsANote(@ForAll Format format, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        JsonNode root = format.tree();
        ObjectNode remark = (ObjectNode) parse(among(REMARKS, random));
        anyPlaceIn(root, random).setAll(remark);
        assertThat(read(root)).as("%s", root).isPresent();
        assertThat(read(root).orElseThrow().camera).isEqualTo(cameraOf(format));
        assertThat(read(root).orElseThrow().notes)
                .singleElement()
                .asString()
                .contains(remark.fieldNames().next());
    }

    @Property(seed = "1")
    void aKeyThatIsMovedGivesTheSameCameraOrARefusal(@ForAll Format format, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        JsonNode root = format.tree();
        ObjectNode from = anyObjectIn(root, random);
        String key = among(from.propertyStream().map(Map.Entry::getKey).toList(), random);
        JsonNode value = from.remove(key);
        boolean isAppended = root.isObject() && random.nextInt(4) == 0;
        if (!isAppended) {
            anyPlaceIn(root, random).set(key, value);
        }
        Optional<Reading> reading =
                read(isAppended ? root + "\n" + JSON.createObjectNode().set(key, value) : root);
        if (reading.isPresent()) {
            assertThat(reading.get().camera).as("%s in %s", key, root).isEqualTo(cameraOf(format));
        }
        Statistics.collect(reading.isPresent());
        Statistics.coverage(seen -> seen.check(true).count(count -> count > 100));
    }

    @Property(seed = "1", tries = 400)
    void aNumberInQuotesIsThatNumber(@ForAll Format format, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        JsonNode root = format.tree();
        for (JsonNode parent : nodesIn(root).toList()) {
            parent.properties().stream()
                    .filter(entry -> entry.getValue().isNumber() && random.nextBoolean())
                    .forEach(entry ->
                            entry.setValue(new TextNode(entry.getValue().asText())));
            for (int k = 0; parent.isArray() && k < parent.size(); k++) {
                if (parent.get(k).isNumber() && random.nextBoolean()) {
                    ((ArrayNode) parent).set(k, parent.get(k).asText());
                }
            }
        }
        assertThat(read(root).map(Reading::camera)).as("%s", root).contains(cameraOf(format));
    }

    @Property(seed = "1", tries = 400)
    void aWholeValueInQuotesGivesTheSameCameraOrARefusal(@ForAll Format format, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        JsonNode root = format.tree();
        Map.Entry<String, JsonNode> entry =
                among(anyObjectIn(root, random).propertyStream().toList(), random);
        entry.setValue(new TextNode(entry.getValue().toString()));
        assertThat(read(root).map(Reading::camera).orElse(cameraOf(format)))
                .as("%s", root)
                .isEqualTo(cameraOf(format));
    }
}
