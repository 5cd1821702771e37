package hsr.io.camera;

import hsr.io.Text;
import hsr.model.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Distortion, in the form that OpenCV's, COLMAP's and nerfstudio's models are all cases of. With {@code s = x² + y²}, a
 * point {@code (x, y)} at {@code z = 1} moves to
 *
 * <pre>
 * x (1 + radial(s)) / (1 + divisor(s)) + 2 p1 x y + p2 (s + 2 x²) + prismX(s)
 * y (1 + radial(s)) / (1 + divisor(s)) + 2 p2 x y + p1 (s + 2 y²) + prismY(s)
 * </pre>
 *
 * @param name what the user's file calls it
 * @param isFisheye whether the point is first drawn in, until its distance from the axis is its angle from it
 */
public record Lens(
        String name,
        boolean isFisheye,
        Series radial,
        Series divisor,
        double p1,
        double p2,
        Series prismX,
        Series prismY) {
    public static final Lens NONE = of("none", false, Map.of());

    private static final List<String> OPENCV_ORDER =
            List.of("k1", "k2", "p1", "p2", "k3", "d1", "d2", "d3", "s1", "s2", "s3", "s4");

    /** {@code a s + b s² + c s³ + d s⁴}. */
    public record Series(double a, double b, double c, double d) {
        double at(double s) {
            return s * (a + s * (b + s * (c + s * d)));
        }

        double slopeAt(double s) {
            return a + s * (2 * b + s * (3 * c + s * 4 * d));
        }

        boolean isZero() {
            return a == 0 && b == 0 && c == 0 && d == 0;
        }
    }

    /** The terms are k1 to k4 (radial), d1 to d3 (divisor), p1, p2, and s1 to s4 (prism). Missing ones are 0. */
    static Lens of(String name, boolean isFisheye, Map<String, Double> terms) {
        if (!terms.values().stream().allMatch(Double::isFinite)) {
            throw new BadInputException("the parameters of " + name + " must be finite");
        }
        ToDoubleFunction<String> term = key -> terms.getOrDefault(key, 0.0);
        return new Lens(
                name,
                isFisheye,
                series(term, "k1", "k2", "k3", "k4"),
                series(term, "d1", "d2", "d3"),
                term.applyAsDouble("p1"),
                term.applyAsDouble("p2"),
                series(term, "s1", "s2"),
                series(term, "s3", "s4"));
    }

    private static Series series(ToDoubleFunction<String> term, String... keys) {
        double[] values = Arrays.copyOf(Arrays.stream(keys).mapToDouble(term).toArray(), 4);
        return new Series(values[0], values[1], values[2], values[3]);
    }

    /** From coefficients in OpenCV's order: 4, 5, 8, 12 or 14 of them, or the 4 of its fisheye. */
    public static Lens ofOpenCv(String name, boolean isFisheye, double... values) {
        boolean isZero = Arrays.stream(values).allMatch(value -> value == 0);
        if (!isZero && !(isFisheye ? Set.of(4) : Set.of(4, 5, 8, 12, 14)).contains(values.length)) {
            throw new BadInputException(name + " has " + Text.count(values.length, "number") + ", but OpenCV's "
                    + (isFisheye ? "fisheye has 4" : "lens has 4, 5, 8, 12 or 14"));
        }
        if (Arrays.stream(values).skip(OPENCV_ORDER.size()).anyMatch(value -> value != 0)) {
            throw new BadInputException(name + ": a tilted sensor (tauX, tauY) is not supported");
        }
        return of(name, isFisheye, named(isFisheye ? List.of("k1", "k2", "k3", "k4") : OPENCV_ORDER, values));
    }

    static Map<String, Double> named(List<String> names, double[] values) {
        return IntStream.range(0, Math.min(names.size(), values.length))
                .boxed()
                .collect(Collectors.toMap(names::get, at -> values[at]));
    }

    /** Equal for lenses that distort alike, wherever in a file they stand. */
    Lens unnamed() {
        return new Lens("", isFisheye, radial, divisor, p1, p2, prismX, prismY);
    }

    public boolean distorts() {
        return isFisheye
                || p1 != 0
                || p2 != 0
                || !Stream.of(radial, divisor, prismX, prismY).allMatch(Series::isZero);
    }
}
