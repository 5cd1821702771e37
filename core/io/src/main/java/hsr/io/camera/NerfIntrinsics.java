package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.io.Size;
import hsr.model.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The intrinsics that a {@code transforms.json} states in one place: at its top, or in a frame. */
final class NerfIntrinsics {
    private static final List<String> LENS_TERMS = List.of("k1", "k2", "k3", "k4", "p1", "p2");
    private static final List<String> OTHER_TERMS = List.of("cx", "cy", "sk_x", "w", "h");
    private static final List<String> AXES = List.of("x", "y");
    private static final Set<String> PERSPECTIVE =
            Set.of("SIMPLE_PINHOLE", "PINHOLE", "SIMPLE_RADIAL", "RADIAL", "OPENCV");
    private static final Set<String> FISHEYE = Set.of("OPENCV_FISHEYE", "SIMPLE_RADIAL_FISHEYE", "RADIAL_FISHEYE");

    /** Scripts add these for other readers. They count only as repetitions, since no program gives them a meaning. */
    private static final Map<String, String> SYNONYMS = Map.of("width", "w", "height", "h", "fx", "fl_x", "fy", "fl_y");

    /** Two spellings of one value may each have been rounded to a float. */
    private static final double ROUNDING = 1e-6;

    /** A focal length in pixels, or else a field of view in radians. */
    private record Focus(double value, boolean isAngle) {
        double lengthIn(double pixels) {
            return isAngle ? pixels / 2 / StrictMath.tan(value / 2) : value;
        }
    }

    private final Keys keys;
    private final Map<String, Double> terms = new HashMap<>();
    private final Map<String, Focus> focuses = new HashMap<>();
    private final Map<String, JsonField> kinds = new HashMap<>();

    private NerfIntrinsics(Keys keys) {
        this.keys = keys;
    }

    static NerfIntrinsics of(Keys keys) {
        NerfIntrinsics stated = new NerfIntrinsics(keys);
        stated.readTerms();
        stated.readMatrix();
        stated.readLensList();
        AXES.forEach(stated::readFocus);
        Stream.of("camera_model", "camera_type", "is_fisheye")
                .filter(key -> keys.get(key).exists())
                .forEach(key -> stated.kinds.put(key, keys.get(key)));
        return stated;
    }

    private void readTerms() {
        Stream.of(LENS_TERMS, OTHER_TERMS, List.of("fl_x", "fl_y"))
                .flatMap(List::stream)
                // A null was lost on the way, and must not pass for a value that was left to its default.
                .filter(key -> !keys.get(key).node().isMissingNode())
                .forEach(key -> terms.put(key, CameraText.numberIn(keys.get(key))));
        SYNONYMS.forEach((synonym, key) -> {
            JsonField value = keys.object().get(synonym);
            if (value.node().isNumber()
                    && terms.containsKey(key)
                    && !differ(terms.get(key), value.node().doubleValue())) {
                keys.get(synonym);
            }
        });
    }

    private void readMatrix() {
        JsonField matrix = keys.get("intrinsic_matrix");
        if (matrix.exists()) {
            double[] numbers = CameraText.numbersIn(matrix);
            Intrinsics k = matrix.placing(() -> Intrinsics.of(numbers, 0.5, Lens.NONE));
            Map.of("fl_x", k.fx(), "fl_y", k.fy(), "sk_x", k.skew(), "cx", k.cx(), "cy", k.cy())
                    .forEach((key, value) -> {
                        if (differ(terms.computeIfAbsent(key, absent -> value), value)) {
                            throw matrix.fault("it differs from the " + key + " beside it");
                        }
                    });
        }
    }

    private void readLensList() {
        JsonField list = keys.get("distortion_params");
        if (list.exists()) {
            double[] values = CameraText.numbersIn(list);
            list.require(values.length == LENS_TERMS.size(), "6 numbers: k1, k2, k3, k4, p1 and p2");
            Lens.named(LENS_TERMS, values).forEach((key, value) -> {
                if (differ(terms.getOrDefault(key, value), value)) {
                    keys.notes().add("distortion_params differs from the terms beside it, and holds, as in nerfstudio");
                }
                terms.put(key, value);
            });
        }
    }

    /** In Instant NGP's order. */
    private void readFocus(String axis) {
        JsonField degrees = keys.get(axis + "_fov");
        JsonField radians = keys.get("camera_angle_" + axis);
        Double length = terms.remove("fl_" + axis);
        if (degrees.exists()) {
            focuses.put(axis, angle(degrees, Math.PI / 180, "in degrees, between 0 and 180"));
            if (length != null || radians.exists()) {
                keys.notes().add(axis + "_fov holds before the focal length beside it, as in Instant NGP");
            }
        } else if (length != null) {
            keys.get("fl_" + axis).require(length > 0, "positive");
            focuses.put(axis, new Focus(length, false));
        } else if (radians.exists()) {
            focuses.put(axis, angle(radians, 1, "in radians, between 0 and pi"));
        }
    }

    private static Focus angle(JsonField field, double radiansInUnit, String form) {
        double angle = CameraText.numberIn(field) * radiansInUnit;
        field.require(angle > 0 && angle < Math.PI, form);
        return new Focus(angle, true);
    }

    private static boolean differ(double one, double other) {
        return Math.abs(one - other) > ROUNDING * Math.abs(one);
    }

    /** A frame's own values hold before those at the top. */
    Calibration over(NerfIntrinsics top, Pose pose) {
        NerfIntrinsics both = new NerfIntrinsics(keys);
        for (NerfIntrinsics stated : List.of(top, this)) {
            both.terms.putAll(stated.terms);
            both.focuses.putAll(stated.focuses);
            both.kinds.putAll(stated.kinds);
        }
        Calibration camera = both.at(pose);
        if (both.overrides(top)) {
            keys.notes()
                    .add("some frames have other intrinsics than the top of the file. Their own are used, as in"
                            + " Instant NGP; nerfstudio would use those at the top");
        }
        return camera;
    }

    private boolean overrides(NerfIntrinsics top) {
        // nerfstudio takes the whole lens from the top, if any of it is there.
        boolean hasLensAtTop = LENS_TERMS.stream().anyMatch(top.terms::containsKey);
        return terms.entrySet().stream()
                        .anyMatch(term -> differ(
                                term.getValue(),
                                top.terms.getOrDefault(
                                        term.getKey(),
                                        hasLensAtTop && LENS_TERMS.contains(term.getKey()) ? 0 : term.getValue())))
                || top.focuses.entrySet().stream().anyMatch(shared -> {
                    double pixels = terms.getOrDefault(shared.getKey().equals("x") ? "w" : "h", 1.0);
                    return differ(
                            shared.getValue().lengthIn(pixels),
                            focuses.getOrDefault(shared.getKey(), shared.getValue())
                                    .lengthIn(pixels));
                });
    }

    private Calibration at(Pose pose) {
        Lens lens = lens();
        if (focuses.isEmpty()) {
            throw keys.object().fault("it has no focal length; give fl_x or camera_angle_x");
        }
        return new Calibration(
                size(),
                pixels -> {
                    Map<String, Integer> sides = Map.of("x", pixels.across(), "y", pixels.down());
                    // With one focal length, pixels are square.
                    List<Double> lengths = AXES.stream()
                            .flatMap(axis -> Stream.ofNullable(focuses.get(axis))
                                    .map(focus -> focus.lengthIn(sides.getOrDefault(axis, 0))))
                            .toList();
                    return new Intrinsics(
                            lengths.get(0),
                            lengths.get(lengths.size() - 1),
                            terms.getOrDefault("sk_x", 0.0),
                            terms.getOrDefault("cx", pixels.across() / 2.0),
                            terms.getOrDefault("cy", pixels.down() / 2.0),
                            lens);
                },
                pose);
    }

    private @Nullable Size size() {
        return terms.containsKey("w") || terms.containsKey("h")
                ? keys.object()
                        .placing(() -> Calibration.sizeOf(terms.getOrDefault("w", 0.0), terms.getOrDefault("h", 0.0)))
                : null;
    }

    private JsonField kind(String key) {
        return kinds.getOrDefault(key, keys.get(key));
    }

    private Lens lens() {
        String type = kind("camera_type").node().asText("perspective");
        if (!type.matches("(?i)perspective|pinhole|fisheye")) {
            throw unsupported(kind("camera_type"), "type", type);
        }
        boolean saysFisheye = kind("is_fisheye").flag(false) || type.equalsIgnoreCase("fisheye");
        String model = kind("camera_model")
                .text(saysFisheye ? "OPENCV_FISHEYE" : "OPENCV")
                .toUpperCase(Locale.ROOT);
        if (!PERSPECTIVE.contains(model) && !FISHEYE.contains(model)) {
            throw unsupported(kind("camera_model"), "model", model);
        }
        return Lens.of(
                model,
                saysFisheye || FISHEYE.contains(model),
                LENS_TERMS.stream().collect(Collectors.toMap(key -> key, key -> terms.getOrDefault(key, 0.0))));
    }

    private static BadInputException unsupported(JsonField field, String what, String name) {
        return field.fault("the camera " + what + " " + FileFaults.quote(name) + " is not supported");
    }
}
