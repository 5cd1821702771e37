package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.io.Size;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code transforms.json} of NeRF, Instant NGP and nerfstudio. A pose takes the camera to the world, with y
 * up and z back. A frame's own values hold before those at the top of the file.
 */
record NerfReader(JsonField root, JsonField frame) {
    private static final List<String> TERMS = List.of("k1", "k2", "k3", "k4", "p1", "p2");
    private static final Set<String> PERSPECTIVE =
            Set.of("SIMPLE_PINHOLE", "PINHOLE", "SIMPLE_RADIAL", "RADIAL", "OPENCV");
    private static final Set<String> FISHEYE = Set.of("OPENCV_FISHEYE", "SIMPLE_RADIAL_FISHEYE", "RADIAL_FISHEYE");

    /** Instant NGP's switches for other kinds of camera, and the terms of a rational lens, whose k4 is not ours. */
    private static final List<String> OTHER_CAMERAS = List.of(
            "latlong",
            "equirectangular",
            "orthographic",
            "ftheta_p1",
            "rolling_shutter",
            "transform_matrix_end",
            "k5",
            "k6");

    static List<CameraFrame> read(JsonField root) {
        return root.get("frames").items().stream()
                .map(frame -> new NerfReader(root, frame).camera())
                .toList();
    }

    private JsonField get(String key) {
        return frame.get(key).exists() ? frame.get(key) : root.get(key);
    }

    private CameraFrame camera() {
        requireNoNull();
        Lens lens = lens();
        Focus across = focus("x");
        Focus down = focus("y");
        if (!across.isGiven() && !down.isGiven()) {
            throw frame.fault("it has no focal length; give fl_x or camera_angle_x");
        }
        Function<Size, Intrinsics> intrinsics = pixels -> {
            double fx = across.isGiven() ? across.lengthIn(pixels.across()) : down.lengthIn(pixels.down());
            double fy = down.isGiven() ? down.lengthIn(pixels.down()) : fx;
            return new Intrinsics(fx, fy, 0, across.centreIn(pixels.across()), down.centreIn(pixels.down()), lens);
        };
        return new CameraFrame(frame.get("file_path").text(""), size(), intrinsics, pose());
    }

    /** A value that was lost on the way must not pass for one that was left to its default. */
    private void requireNoNull() {
        Stream.concat(Stream.of("fl_x", "fl_y", "cx", "cy"), TERMS.stream())
                .flatMap(key -> Stream.of(frame.get(key), root.get(key)))
                .forEach(field -> field.require(!field.node().isNull(), "a finite number"));
    }

    private @Nullable Size size() {
        if (!get("w").exists() && !get("h").exists()) {
            return null;
        }
        double width = get("w").number();
        double height = get("h").number();
        return frame.placing(() -> CameraFrame.sizeOf(width, height));
    }

    /** Along one axis of the image. What the file leaves out is NaN. */
    private record Focus(double length, double angle, double centre) {
        boolean isGiven() {
            return !Double.isNaN(length) || !Double.isNaN(angle);
        }

        double lengthIn(int pixels) {
            return Double.isNaN(length) ? pixels / 2.0 / StrictMath.tan(angle / 2) : length;
        }

        double centreIn(int pixels) {
            return Double.isNaN(centre) ? pixels / 2.0 : centre;
        }
    }

    private Focus focus(String axis) {
        boolean isOwn = frame.get("fl_" + axis).exists()
                || frame.get("camera_angle_" + axis).exists();
        JsonField length = (isOwn ? frame : root).get("fl_" + axis);
        JsonField angle = (isOwn ? frame : root).get("camera_angle_" + axis);
        length.require(length.number(1) > 0, "positive");
        angle.require(
                length.exists() || (angle.number(1) > 0 && angle.number(1) < Math.PI), "in radians, between 0 and pi");
        return new Focus(
                length.number(Double.NaN),
                angle.number(Double.NaN),
                get("c" + axis).number(Double.NaN));
    }

    private Lens lens() {
        for (String key : OTHER_CAMERAS) {
            JsonField other = get(key);
            if (other.exists()
                    && (other.node().isBoolean()
                            ? other.flag(false)
                            : Arrays.stream(CameraText.numbersIn(other)).anyMatch(value -> value != 0))) {
                throw other.fault("this kind of camera is not supported");
            }
        }
        String type = get("camera_type").exists() ? get("camera_type").node().asText() : "perspective";
        if (!type.matches("(?i)perspective|pinhole|fisheye")) {
            throw get("camera_type").fault("the camera type " + FileFaults.quote(type) + " is not supported");
        }
        boolean saysFisheye = get("is_fisheye").flag(false) || type.equalsIgnoreCase("fisheye");
        String model = get("camera_model")
                .text(saysFisheye ? "OPENCV_FISHEYE" : "OPENCV")
                .toUpperCase(Locale.ROOT);
        if (!PERSPECTIVE.contains(model) && !FISHEYE.contains(model)) {
            throw get("camera_model").fault("the camera model " + FileFaults.quote(model) + " is not supported");
        }
        double[] terms = termsIn(frame, termsIn(root, new double[TERMS.size()]));
        return Lens.of(model, saysFisheye || FISHEYE.contains(model), Lens.named(TERMS, terms));
    }

    private static double[] termsIn(JsonField place, double[] otherwise) {
        return place.get("distortion_params")
                .numbers(IntStream.range(0, TERMS.size())
                        .mapToDouble(k -> place.get(TERMS.get(k)).number(otherwise[k]))
                        .toArray());
    }

    private Pose pose() {
        JsonField field = frame.get("transform_matrix");
        field.require(field.node().isArray(), "a 4x4 matrix, camera to world");
        double[] m = CameraText.numbersIn(field);
        // An inverted matrix may have rounding errors in its last row.
        field.require(
                m.length == 12 || (m.length == 16 && Pose.vectorAt(m, 12).length() + Math.abs(m[15] - 1) < 1e-4),
                "a 4x4 matrix, row by row, that ends in 0, 0, 0, 1");
        IntFunction<Vector3> column = k -> new Vector3(m[k], m[4 + k], m[8 + k]);
        return field.placing(() -> Pose.placed(
                column.apply(0), column.apply(1).times(-1), column.apply(2).times(-1), column.apply(3)));
    }
}
