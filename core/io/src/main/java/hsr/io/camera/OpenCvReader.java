package hsr.io.camera;

import static hsr.io.camera.OpenCvPart.AXES;
import static hsr.io.camera.OpenCvPart.CAMERA_TO_WORLD;
import static hsr.io.camera.OpenCvPart.DISTORTION;
import static hsr.io.camera.OpenCvPart.FISHEYE;
import static hsr.io.camera.OpenCvPart.HEIGHT;
import static hsr.io.camera.OpenCvPart.K;
import static hsr.io.camera.OpenCvPart.LENS_MODEL;
import static hsr.io.camera.OpenCvPart.PIXEL_CENTRE;
import static hsr.io.camera.OpenCvPart.POSES;
import static hsr.io.camera.OpenCvPart.PROJECTION;
import static hsr.io.camera.OpenCvPart.ROTATION;
import static hsr.io.camera.OpenCvPart.SIZE;
import static hsr.io.camera.OpenCvPart.TRANSLATION;
import static hsr.io.camera.OpenCvPart.WIDTH;

import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.io.Size;
import hsr.model.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what OpenCV's {@code FileStorage} writes, and our own JSON: K with R and t, K with a matrix from camera to
 * world, or a projection P. Our own JSON has to state its pixel centre.
 */
final class OpenCvReader {
    /** What OpenCV's samples save beside a camera. The last three, and ROS's two, are of the undistorted image. */
    private static final Pattern HARMLESS = Pattern.compile(
            "(camera)?name|calibration(time|date)|(n|nrof)frames|framescount|flags|ret|rms"
                    + "|(board|pattern|chessboard)(size)?(width|height|size)|(square|marker)size|(fix)?aspectratio"
                    + "|(avg|perview)reprojectionerrors?|(image|grid|object)points|newcamera(mtx|matrix)|roi(width|height)?");

    private static final String OF_ROS = "rectificationmatrix|projectionmatrix";
    private static final Pattern HARMLESS_IN_ROS = Pattern.compile(HARMLESS + "|" + OF_ROS);

    private static final Pattern OPENCV_KEY = Pattern.compile("cameramatrix|mtx|[rt]vecs?");
    private static final Pattern PLAIN_MODEL =
            Pattern.compile("none|pinhole|perspective|opencv|plumbbob|radtan|rationalpolynomial");
    private static final Pattern FISHEYE_MODEL = Pattern.compile("(opencv)?fisheye|equidistant");

    /** How far two forms of one matrix may be apart, as a share of its size. */
    private static final double ROUNDING = 1e-5;

    /** The poses of all frames, as one key gives them. */
    private record Poses(JsonField field, List<Supplier<Pose>> each) {}

    private final Keys keys;
    private final Map<OpenCvPart, List<JsonField>> parts = new EnumMap<>(OpenCvPart.class);
    private final boolean isFromOpenCv;
    private final boolean isFromRos;

    OpenCvReader(Keys keys, boolean isYaml) {
        this.keys = keys;
        List<String> plain =
                keys.object().keys().stream().map(Lookalikes::plain).toList();
        isFromRos = plain.contains("rectificationmatrix");
        isFromOpenCv = isYaml
                || keys.object().node().findValuesAsText("type_id").contains("opencv-matrix")
                || plain.stream().anyMatch(OPENCV_KEY.asMatchPredicate());
        for (String key : keys.object().keys()) {
            OpenCvPart.named(key)
                    .filter(part -> !(isFromRos && Lookalikes.plain(key).matches(OF_ROS))
                            && keys.get(key).exists())
                    .ifPresent(part -> parts.computeIfAbsent(part, absent -> new ArrayList<>())
                            .add(keys.get(key)));
        }
    }

    boolean isFromOpenCv() {
        return isFromOpenCv;
    }

    List<CameraFrame> frames() {
        Lens lens = lens();
        if (find(CAMERA_TO_WORLD).isPresent()) {
            keys.mean(new PoseConvention(axes(), true));
        }
        keys.accountForRest(isFromRos ? HARMLESS_IN_ROS : HARMLESS);
        Optional<JsonField> projection = find(PROJECTION);
        Optional<double[]> k = (projection.isPresent()
                        ? find(K)
                        : Optional.of(required(K, "K", "a 3x3 matrix, which OpenCV calls camera_matrix")))
                .map(CameraText::numbersIn);
        List<Poses> forms = poses();
        double pixelCentre = isFromOpenCv && find(PIXEL_CENTRE).isEmpty()
                ? 0
                : CameraText.numberIn(required(
                        PIXEL_CENTRE,
                        "pixelCentre",
                        "where the first pixel's centre is: 0 for OpenCV, 0.5 for COLMAP"));
        Optional<Intrinsics> stated = k.map(matrix -> Intrinsics.of(matrix, pixelCentre, lens));
        Size size = size();
        return IntStream.range(0, forms.get(0).each.size())
                .mapToObj(frame -> CameraFrame.read("", () -> {
                    Pose pose = agreedPose(forms, frame);
                    Optional<Intrinsics> ofP = projection.map(
                            field -> Intrinsics.of(takenApart(field).k(), pixelCentre, lens));
                    if (stated.isPresent() && ofP.isPresent() && !stated.get().isCloseTo(ofP.get(), ROUNDING)) {
                        throw disagreement(find(K).orElseThrow(), projection.orElseThrow());
                    }
                    return Calibration.of(size, stated.or(() -> ofP).orElseThrow(), pose);
                }))
                .toList();
    }

    private List<JsonField> all(OpenCvPart part) {
        return parts.getOrDefault(part, List.of());
    }

    private Optional<JsonField> find(OpenCvPart part) {
        List<JsonField> fields = all(part);
        for (JsonField other : fields) {
            if (!other.node().equals(fields.get(0).node())) {
                throw disagreement(fields.get(0), other);
            }
        }
        return fields.stream().findFirst();
    }

    private static BadInputException disagreement(JsonField one, JsonField other) {
        return new BadInputException(one.place() + " and " + other.place() + " mean the same, but differ");
    }

    private JsonField required(OpenCvPart part, String name, String meaning) {
        return find(part).orElseThrow(() -> keys.object().fault(name + " is missing; it is " + meaning));
    }

    /** A file often holds a pose in several forms. */
    private List<Poses> poses() {
        List<Poses> forms = new ArrayList<>();
        all(ROTATION).forEach(rotations -> forms.add(ofRotations(rotations)));
        find(POSES).ifPresent(table -> forms.add(ofRows(table)));
        find(CAMERA_TO_WORLD).ifPresent(matrices -> forms.add(ofPlacements(matrices)));
        find(PROJECTION)
                .ifPresent(p ->
                        forms.add(new Poses(p, List.of(() -> takenApart(p).pose()))));
        if (forms.isEmpty() || (all(ROTATION).isEmpty() && find(TRANSLATION).isPresent())) {
            throw keys.object()
                    .fault("R is missing; it is a 3x3 matrix or a rotation vector (rvec), world to camera."
                            + (find(TRANSLATION).isPresent() ? "" : " Or give cameraToWorld with its axes, or P"));
        }
        if (find(CAMERA_TO_WORLD).isEmpty() && find(AXES).isPresent() && !axes().equals(Axes.OPENCV)) {
            throw find(AXES).orElseThrow().fault("they are those of cameraToWorld; R, t and P have OpenCV's");
        }
        for (Poses other : forms) {
            if (other.each.size() != forms.get(0).each.size()) {
                throw disagreement(forms.get(0).field, other.field);
            }
        }
        return forms;
    }

    private static Pose agreedPose(List<Poses> forms, int frame) {
        Pose pose = forms.get(0).each.get(frame).get();
        for (Poses other : forms.subList(1, forms.size())) {
            if (!pose.isCloseTo(other.each.get(frame).get(), ROUNDING)) {
                throw disagreement(forms.get(0).field, other.field);
            }
        }
        return pose;
    }

    private Poses ofRotations(JsonField rotations) {
        double[] t = CameraText.poseNumbersIn(required(TRANSLATION, "t", "3 numbers"));
        if (t.length == 0 || t.length % 3 != 0) {
            throw new BadInputException("t must be 3 numbers");
        }
        double[] r = CameraText.poseNumbersIn(rotations);
        rotations.require(
                r.length == t.length || r.length == 3 * t.length, "a 3x3 matrix or a rotation vector for each t");
        int each = 3 * r.length / t.length;
        return new Poses(
                rotations,
                IntStream.range(0, t.length / 3)
                        .<Supplier<Pose>>mapToObj(k -> () -> Pose.of(part(r, each * k, each), part(t, 3 * k, 3)))
                        .toList());
    }

    private static Poses ofRows(JsonField table) {
        double[] rows = CameraText.poseNumbersIn(table);
        table.require(rows.length % 6 == 0, "rows of a rotation vector and a translation");
        return new Poses(
                table,
                IntStream.range(0, rows.length / 6)
                        .<Supplier<Pose>>mapToObj(k -> () -> Pose.of(part(rows, 6 * k, 3), part(rows, 6 * k + 3, 3)))
                        .toList());
    }

    /** One matrix, or a list of them. */
    private Poses ofPlacements(JsonField matrices) {
        Axes axes = axes();
        boolean isList = matrices.node().path(0).path(0).isArray();
        return new Poses(
                matrices,
                (isList ? matrices.items() : List.of(matrices))
                        .stream()
                                .<Supplier<Pose>>map(matrix -> () -> {
                                    double[] rows = CameraText.poseNumbersIn(matrix);
                                    return matrix.placing(() -> axes.poseOf(Affine.ofRows(rows)));
                                })
                                .toList());
    }

    private Axes axes() {
        JsonField field = required(
                AXES, "axes", "opencv for a camera with y down and z ahead, or opengl for one with y up and z back");
        String name = field.text();
        return field.placing(() -> Axes.named(name));
    }

    private static ProjectionMatrix takenApart(JsonField projection) {
        double[] rows = CameraText.poseNumbersIn(projection);
        return projection.placing(() -> ProjectionMatrix.of(Affine.ofRows(rows)));
    }

    private static double[] part(double[] numbers, int start, int count) {
        return Arrays.copyOfRange(numbers, start, start + count);
    }

    private Lens lens() {
        boolean isFisheye = find(FISHEYE)
                .map(flag -> flag.node().isBoolean() ? flag.flag(false) : CameraText.numberIn(flag) != 0)
                .orElse(false);
        Optional<JsonField> terms = find(DISTORTION);
        // In our own JSON with no distortion, a camera_model may just name the product.
        List<JsonField> named = (isFromOpenCv || terms.isPresent()) ? all(LENS_MODEL) : List.of();
        List<JsonField> others = keys.all(key -> !Lookalikes.plain(key).endsWith("name")
                && Lookalikes.namesOtherCamera(keys.object().get(key).node()));
        for (JsonField model : Stream.concat(named.stream(), others.stream()).toList()) {
            String name = Lookalikes.plain(model.text());
            isFisheye |= FISHEYE_MODEL.matcher(name).matches();
            if (!FISHEYE_MODEL.matcher(name).matches()
                    && !PLAIN_MODEL.matcher(name).matches()) {
                throw model.fault("the camera model " + FileFaults.quote(model.text()) + " is not supported");
            }
        }
        return Lens.ofOpenCv(
                terms.map(JsonField::place).orElse("fisheye"),
                isFisheye,
                terms.map(CameraText::numbersIn).orElse(new double[0]));
    }

    private @Nullable Size size() {
        Optional<Size> listed = find(SIZE).map(field -> {
            double[] sides = CameraText.numbersIn(field);
            field.require(sides.length == 2, "a width and a height");
            return Calibration.sizeOf(sides[0], sides[1]);
        });
        if (find(WIDTH).isEmpty() && find(HEIGHT).isEmpty()) {
            return listed.orElse(null);
        }
        Size size = Calibration.sizeOf(
                CameraText.numberIn(required(WIDTH, "width", "a whole number of pixels")),
                CameraText.numberIn(required(HEIGHT, "height", "a whole number of pixels")));
        if (!listed.orElse(size).equals(size)) {
            throw disagreement(find(WIDTH).orElseThrow(), find(SIZE).orElseThrow());
        }
        return size;
    }
}
