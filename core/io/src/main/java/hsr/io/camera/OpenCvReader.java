package hsr.io.camera;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.io.Size;
import hsr.model.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads K, R and t from what OpenCV's {@code FileStorage} writes, and from our own JSON. OpenCV fixes no keys, so the
 * names in its samples and tutorials all count. Our own JSON has to state its pixel centre.
 */
final class OpenCvReader {
    /** Each with its keys, in lower case and with no spaces, hyphens or underscores. */
    private enum Part {
        K("k|mtx|cameramatrix|intrinsics?(matrix)?"),
        DISTORTION("d|dist(ortion)?(coeff?(icient)?s?)?"),
        LENS_MODEL("(distortion|camera|lens)model"),
        FISHEYE("(is|use)?fisheye(model)?"),
        ROTATION("r(vecs?|mat)?|rotation(matrix|vectors?)?"),
        TRANSLATION("t(vecs?)?|translation(vectors?)?"),
        POSES("extrinsicparameters"),
        PIXEL_CENTRE("pixelcent(re|er)"),
        WIDTH("(image)?width"),
        HEIGHT("(image)?height"),
        SIZE("imagesize|cameraresolution");

        private final Pattern keys;

        Part(String keys) {
            this.keys = Pattern.compile(keys);
        }
    }

    private static final Pattern OPENCV_KEY = Pattern.compile("cameramatrix|mtx|[rt]vecs?");
    private static final Pattern LENS_KEY =
            Pattern.compile("(?!.*std).*(dist(?!ance)|coef|radial|tangential).*|(camera\\d?\\.?)?[dkps]\\d|kc|xi");
    private static final Pattern PLAIN_MODEL =
            Pattern.compile("none|pinhole|opencv|plumbbob|radtan|rationalpolynomial");
    private static final Pattern FISHEYE_MODEL = Pattern.compile("(opencv)?fisheye|equidistant");
    /** Under whatever key, these name a lens that four coefficients would be misread as. */
    private static final Pattern WIDE_MODEL =
            Pattern.compile(FISHEYE_MODEL + "|kannala.*|omni.*|mei|eucm|doublesphere");

    private static final double SAME_ROTATION = 1e-5;

    private final JsonField root;
    private final boolean isFromOpenCv;

    static CameraFile read(CameraText text) {
        return new OpenCvReader(text).cameras();
    }

    private OpenCvReader(CameraText text) {
        root = text.root();
        isFromOpenCv = text.isYaml()
                || root.node().findValuesAsText("type_id").contains("opencv-matrix")
                || root.keys().stream().anyMatch(key -> matches(OPENCV_KEY, key));
    }

    private static boolean matches(Pattern pattern, String word) {
        return pattern.matcher(word.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", ""))
                .matches();
    }

    private CameraFile cameras() {
        root.keys().forEach(this::requireHarmless);
        double[] k = CameraText.numbersIn(required(Part.K, "K", "a 3x3 matrix, which OpenCV calls camera_matrix"));
        List<Pose> poses = poses();
        double pixelCentre = isFromOpenCv && find(Part.PIXEL_CENTRE).isEmpty()
                ? 0
                : required(
                                Part.PIXEL_CENTRE,
                                "pixelCentre",
                                "where the first pixel's centre is: 0 for OpenCV, 0.5 for COLMAP")
                        .number();
        Intrinsics intrinsics = Intrinsics.of(k, pixelCentre, lens());
        Size size = size();
        return CameraFile.named(
                poses.stream()
                        .map(pose -> new CameraFrame("", size, any -> intrinsics, pose))
                        .toList(),
                !isFromOpenCv);
    }

    /** Passing over a number could pass over distortion. A calibration by OpenCV holds many others, though. */
    private void requireHarmless(String key) {
        boolean isKnown = Arrays.stream(Part.values()).anyMatch(part -> matches(part.keys, key));
        if (!isKnown
                && (!isFromOpenCv || matches(LENS_KEY, key))
                && holdsNumber(root.get(key).node())) {
            throw new BadInputException("unknown key " + FileFaults.quote(key)
                    + "; a camera has K, R, t, pixelCentre, width, height and, as one list, distortion");
        }
    }

    private static boolean holdsNumber(JsonNode node) {
        return node.isNumber() ? node.doubleValue() != 0 : node.valueStream().anyMatch(OpenCvReader::holdsNumber);
    }

    private List<JsonField> all(Part part) {
        return root.keys().stream()
                .filter(key -> matches(part.keys, key))
                .map(root::get)
                .filter(JsonField::exists)
                .toList();
    }

    private Optional<JsonField> find(Part part) {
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

    private JsonField required(Part part, String name, String meaning) {
        return find(part).orElseThrow(() -> new BadInputException(name + " is missing; it is " + meaning));
    }

    private List<Pose> poses() {
        List<JsonField> rotations = all(Part.ROTATION);
        if (rotations.isEmpty()) {
            return posesInRows(find(Part.POSES)
                    .orElseThrow(() -> new BadInputException(
                            "R is missing; it is a 3x3 matrix or a rotation vector (rvec), world to camera")));
        }
        double[] t = CameraText.numbersIn(required(Part.TRANSLATION, "t", "3 numbers"));
        if (t.length == 0 || t.length % 3 != 0) {
            throw new BadInputException("t must be 3 numbers");
        }
        List<Pose> poses = poses(rotations.get(0), t);
        // A file often holds the rotation both as a vector and as a matrix.
        for (JsonField other : rotations.subList(1, rotations.size())) {
            List<Pose> again = poses(other, t);
            if (IntStream.range(0, poses.size()).anyMatch(k -> differ(poses.get(k), again.get(k)))) {
                throw disagreement(rotations.get(0), other);
            }
        }
        return poses;
    }

    private static boolean differ(Pose one, Pose other) {
        return one.right().minus(other.right()).length()
                        + one.down().minus(other.down()).length()
                > SAME_ROTATION;
    }

    private static List<Pose> poses(JsonField rotations, double[] t) {
        double[] r = CameraText.numbersIn(rotations);
        rotations.require(
                r.length == t.length || r.length == 3 * t.length, "a 3x3 matrix or a rotation vector for each t");
        int each = 3 * r.length / t.length;
        return IntStream.range(0, t.length / 3)
                .mapToObj(k -> Pose.of(part(r, each * k, each), part(t, 3 * k, 3)))
                .toList();
    }

    private static List<Pose> posesInRows(JsonField table) {
        double[] rows = CameraText.numbersIn(table);
        table.require(rows.length % 6 == 0, "rows of a rotation vector and a translation");
        return IntStream.range(0, rows.length / 6)
                .mapToObj(k -> Pose.of(part(rows, 6 * k, 3), part(rows, 6 * k + 3, 3)))
                .toList();
    }

    private static double[] part(double[] numbers, int start, int count) {
        return Arrays.copyOfRange(numbers, start, start + count);
    }

    private Lens lens() {
        boolean isFisheye = find(Part.FISHEYE)
                .map(flag -> flag.node().isNumber() ? flag.number() != 0 : flag.flag(false))
                .orElse(false);
        Optional<JsonField> terms = find(Part.DISTORTION);
        // In our own JSON, such a key may just name the product.
        for (JsonField model : (isFromOpenCv || terms.isPresent()) ? lensModels() : List.<JsonField>of()) {
            isFisheye |= matches(FISHEYE_MODEL, model.text());
            if (!matches(FISHEYE_MODEL, model.text()) && !matches(PLAIN_MODEL, model.text())) {
                throw model.fault("the camera model " + FileFaults.quote(model.text()) + " is not supported");
            }
        }
        return Lens.ofOpenCv(
                terms.map(JsonField::place).orElse("fisheye"),
                isFisheye,
                terms.map(CameraText::numbersIn).orElse(new double[0]));
    }

    private List<JsonField> lensModels() {
        Stream<JsonField> others = root.keys().stream()
                .map(root::get)
                .filter(field -> field.node().isTextual() && matches(WIDE_MODEL, field.text()));
        return Stream.concat(all(Part.LENS_MODEL).stream(), others).toList();
    }

    private @Nullable Size size() {
        if (find(Part.WIDTH).isPresent() || find(Part.HEIGHT).isPresent()) {
            return CameraFrame.sizeOf(
                    required(Part.WIDTH, "width", "a whole number of pixels").number(),
                    required(Part.HEIGHT, "height", "a whole number of pixels").number());
        }
        return find(Part.SIZE)
                .map(field -> {
                    double[] sides = CameraText.numbersIn(field);
                    field.require(sides.length == 2, "a width and a height");
                    return CameraFrame.sizeOf(sides[0], sides[1]);
                })
                .orElse(null);
    }
}
