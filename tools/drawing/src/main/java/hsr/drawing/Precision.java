package hsr.drawing;

import hsr.model.Scene;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * How precise a scene's coordinates are, judged by their digits, whatever file they came from.
 *
 * @param areFloats whether each is a float, or one that was printed
 * @param decimalStep the last decimal place that they were rounded to; 0 if they show none
 * @param digitsShare the last significant digit that they were rounded to, for a number from 1 to 10; or 0
 */
record Precision(boolean areFloats, double decimalStep, double digitsShare) {
    private static final int MOST_VERTICES_READ = 1000;

    /** A double keeps any number of this many digits. */
    private static final MathContext SURE_DIGITS = new MathContext(15);

    /** Fewer places and digits than these, or fewer values that use them, are what people type, and are exact. */
    private static final int FEWEST_DECIMALS = 3;

    private static final int FEWEST_DIGITS = 5;
    private static final int FEWEST_WITNESSES = 3;

    /** From here on, a float is a whole number because it has no room for more. */
    private static final double FLOATS_ARE_WHOLE = 0x1p23;

    static Precision of(Scene scene) {
        int corners = 3 * scene.triangleCount();
        // A prime step cannot fall in with the pattern of a mesh.
        double[] values = LongStream.range(0, Math.min(corners, 3 * MOST_VERTICES_READ))
                .mapToInt(k -> (int) (corners <= 3 * MOST_VERTICES_READ ? k : k * 2_147_483_629 % corners))
                .map(corner -> scene.vertex(corner / 3, corner % 3))
                .distinct()
                .limit(corners <= 3 * MOST_VERTICES_READ ? corners : MOST_VERTICES_READ)
                .mapToObj(scene::position)
                .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y(), at.z()))
                .map(Math::abs)
                .filter(value -> value > 0)
                .distinct()
                .toArray();
        if (Arrays.stream(values).allMatch(value -> value == Math.rint(value) && value < FLOATS_ARE_WHOLE)) {
            return new Precision(false, 0, 0);
        }
        List<BigDecimal> decimals = new ArrayList<>();
        boolean areFloats = true;
        for (double value : values) {
            BigDecimal decimal = BigDecimal.valueOf(value).round(SURE_DIGITS).stripTrailingZeros();
            boolean isShort = decimal.doubleValue() == value;
            if (!isShort && value != (float) value) {
                return new Precision(false, 0, 0);
            }
            areFloats &= Math.abs(value - (float) value) <= 0.51 * Math.pow(10, -Math.max(0, decimal.scale()));
            decimals.add(decimal);
        }
        int places = decimals.stream().mapToInt(BigDecimal::scale).max().orElseThrow();
        int digits = decimals.stream().mapToInt(BigDecimal::precision).max().orElseThrow();
        long witnesses = decimals.stream()
                .filter(decimal -> decimal.scale() == places || decimal.precision() == digits)
                .count();
        boolean areRounded = places > 0
                && (places >= FEWEST_DECIMALS || digits >= FEWEST_DIGITS)
                && witnesses >= FEWEST_WITNESSES
                && Arrays.stream(values).anyMatch(value -> value != (float) value);
        return new Precision(
                areFloats,
                areRounded ? Math.pow(10, -places) : 0,
                areRounded && digits >= FEWEST_DIGITS ? Math.pow(10, 1.0 - digits) : 0);
    }

    /**
     * How far apart rounding may put what belongs together, among coordinates up to this size.
     *
     * <p>Each coordinate is off by at most h, half its last place. A point is then off by √3 h, and so is a triangle,
     * which makes 3.5 h between them. Floats get twice that, since exporters also compute in them.
     *
     * @param knownRounding an h of floats that the digits do not show
     */
    double distanceAt(double magnitude, double knownRounding) {
        double lastDigit = magnitude > 0 ? digitsShare * Math.pow(10, Math.floor(Math.log10(magnitude))) : 0;
        return 2 * Math.max(decimalStep, lastDigit)
                + 8 * Math.max(knownRounding, areFloats ? 0x1p-24 * magnitude : 0)
                + distanceInDoubles(magnitude);
    }

    /** For doubles that have been through a few transforms, and through our own arithmetic. */
    static double distanceInDoubles(double magnitude) {
        return 0x1p-46 * magnitude;
    }
}
