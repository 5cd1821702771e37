package hsr.io.camera;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Tells whether a key that no reader knows could be part of a camera, by its name and by its value. */
final class Lookalikes {
    /** Each has stems that may stand anywhere in a key, words that must stand apart, and keys that must be whole. */
    private enum Kind {
        LENS(
                "dist(?!ance|ri)|coef|radial|tangential|fisheye|prism|lens|barrel|kappa|ftheta|rollingshutter|equirect"
                        + "|latlong|panoram|ortho|omni",
                "[bdkps]\\d+|s[xy]\\d|d|kc|xi|tau[xy]?|tilt",
                "(cam|camera)\\d*([dkp]\\d|model|type)|omega|alphac|poly(nomial)?"),
        INTRINSICS(
                "intrinsic|focal|fov|fieldofview|principal|(?<!re)projection|cameraangle|pixelcent|skew|aspect"
                        + "|(image|img|sensor)(width|height|size|shape|cent)|resolution|downs[ac]|binning",
                "[kpf]|k[lr]|mtx|proj|[fc][xyuv]|fl[xy]?|pp[xy]?|[uv]0|sk|crop|roi|zoom|shift",
                "(cam|camera|frame)?(w|h|width|height|[fc][xy]|params|parameters|calib|calibration)|size|wh|hwf?|fc|cc"
                        + "|m\\d"),
        POSE(
                "(?<!pur)pose|extrinsic|rotat|translat|transform|quaternion|c2w|w2c|(2|to)(world|cam)|matrix|matrices"
                        + "|position|orientation|location|lookat|euler|baseline|worldscale",
                "[rt]\\d?|q|rt|[rt]cw|[rt]wc|[qrt]vecs?|[qrt][wxyz]|mat|rot|pos|trans|quat|yaw|pitch|roll|axes|flip|mirror",
                "(cam|camera|optical)?(eye|target|up|forward|direction|origin|cent(er|re)|offset|scale)|scalefactor"
                        + "|from(na|mitsuba)");

        private final Pattern stems;
        private final Pattern words;
        private final Pattern keys;

        Kind(String stems, String words, String keys) {
            this.stems = Pattern.compile(stems);
            this.words = Pattern.compile(words);
            this.keys = Pattern.compile(keys);
        }

        boolean names(String key) {
            return stems.matcher(plain(key)).find()
                    || keys.matcher(plain(key)).matches()
                    || wordsOf(key).anyMatch(words.asMatchPredicate());
        }

        String inWords() {
            return this == INTRINSICS ? "intrinsics" : this == LENS ? "a lens" : "a pose";
        }
    }

    /** Under whatever key, these name a camera that is no pinhole. */
    private static final Pattern OTHER_CAMERA = Pattern.compile(
            "(opencv|simple|radial|radtan|thinprism)*fisheye\\d*|equidistant|kannala.*|omni(dir.*)?|mei|eucm|doublesphere"
                    + "|equirect.*|panoram(a|ic)|spherical|cylindrical|ortho(graphic|photo)?|latlong|ftheta|fov");

    private static final Pattern SOMETHING_ELSE =
            Pattern.compile("std(d?ev(iation)?s?)?|deviations?|sigma|err(ors?)?|rms|cov(ariance)?|residuals?"
                    + "|light(s|ing)?|lamps?|sun|pl|env(map)?|gps");

    /** Any other part of a camera changes nothing if it is 0. */
    private static final Pattern CENTRE = Pattern.compile(".*(principal|pixelcent).*|c[xyuv]|pp[xy]|[uv]0");

    private static final Pattern NUMBER = Pattern.compile("(?i)[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[\\s,;\\[\\]()]+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+");
    private static final Pattern EQUATION = Pattern.compile("=\\s*[-+]?[\\d.]*[1-9]");

    private Lookalikes() {}

    /** In lower case, with no spaces, points, hyphens or underscores. */
    static String plain(String key) {
        return key.toLowerCase(Locale.ROOT)
                .replace("_", "")
                .replace("-", "")
                .replace(".", "")
                .replace(" ", "");
    }

    private static Stream<String> wordsOf(String key) {
        return BETWEEN_WORDS.splitAsStream(key).map(word -> word.toLowerCase(Locale.ROOT));
    }

    /** What the entry looks like, as in "a lens"; empty if it cannot change an image. */
    static Optional<String> of(String key, JsonNode value) {
        if (namesOtherCamera(value)) {
            return Optional.of(Kind.LENS.inWords());
        }
        boolean countsZero = CENTRE.matcher(plain(key)).matches();
        if (!plain(key).equals("axes") && numbersIn(value).noneMatch(number -> countsZero || number != 0)) {
            return Optional.empty();
        }
        return Stream.of(Kind.values())
                .filter(kind -> kind.names(key))
                .map(Kind::inWords)
                .findFirst()
                .or(() -> Optional.of("a camera's matrix").filter(words -> isCameraMatrix(value)));
    }

    /** Such as the standard deviation of a focal length, or the position of a light. */
    static boolean isOfSomethingElse(String key) {
        return wordsOf(key).anyMatch(SOMETHING_ELSE.asMatchPredicate());
    }

    static boolean namesOtherCamera(JsonNode value) {
        return value.isTextual() && OTHER_CAMERA.matcher(plain(value.asText())).matches();
    }

    private static boolean isCameraMatrix(JsonNode value) {
        int rows = value.isArray() ? value.size() : value.path("rows").asInt();
        int columns =
                value.isArray() ? value.path(0).size() : value.path("cols").asInt();
        return (rows == 3 || rows == 4)
                && columns >= rows
                && columns <= 4
                && !value.path(0).isObject();
    }

    /** Also those in quotes. A switch that is on, words like "k1=0.2", and data that cannot be read count as 1. */
    static DoubleStream numbersIn(JsonNode value) {
        if (value.isContainerNode()) {
            return (value.has("data") ? Stream.of(value.get("data")) : value.valueStream())
                    .flatMapToDouble(Lookalikes::numbersIn);
        }
        String text = value.asText();
        if (value.isBinary()
                || text.equalsIgnoreCase("true")
                || text.startsWith("$base64$")
                || EQUATION.matcher(text).find()) {
            return DoubleStream.of(1);
        }
        if (value.isNumber()) {
            return DoubleStream.of(value.doubleValue());
        }
        return wordsBetweenNumbers(text).allMatch(NUMBER.asMatchPredicate())
                ? wordsBetweenNumbers(text).mapToDouble(Double::parseDouble)
                : DoubleStream.empty();
    }

    private static Stream<String> wordsBetweenNumbers(String text) {
        return BETWEEN_NUMBERS.splitAsStream(text).filter(word -> !word.isEmpty());
    }
}
