package hsr.drawing.repair;

import hsr.model.Scene;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * How precise a scene's coordinates are, judged by their digits, whatever file they came from.
 *
 * @param areFloats whether each is a float, or one that was printed
 * @param decimalStep the last decimal place that they were rounded to; 0 if they show none
 * @param digitsShare the last significant digit that they were rounded to, for a number from 1 to 10; or 0
 * @param grid the last place and digit that they use, whether rounding or a designer left them there
 */
record Precision(boolean areFloats, double decimalStep, double digitsShare, Grid grid) {
    /** A last decimal place, and a last significant digit of a number from 1 to 10. */
    record Grid(double step, double share) {
        static final Grid NONE = new Grid(0, 0);

        static Grid of(List<BigDecimal> values) {
            int places = 0;
            int digits = 0;
            for (BigDecimal value : values) {
                places = Math.max(places, value.scale());
                digits = Math.max(digits, value.precision());
            }
            // Only numbers that use all digits, but not all places, show that digits were counted.
            int witnesses = 0;
            for (BigDecimal value : values) {
                witnesses += value.precision() == digits && value.scale() < places ? 1 : 0;
            }
            return new Grid(Math.pow(10, -places), witnesses >= FEWEST_WITNESSES ? Math.pow(10, 1.0 - digits) : 0);
        }

        double stepAt(double magnitude) {
            return Math.max(step, magnitude > 0 ? share * Math.pow(10, Math.floor(Math.log10(magnitude))) : 0);
        }
    }

    private static final Precision DOUBLES = new Precision(false, 0, 0, Grid.NONE);

    private static final int MOST_VERTICES_READ = 1000;

    /** A double keeps any number of this many digits. */
    private static final MathContext SURE_DIGITS = new MathContext(15);

    private static final MathContext SURE_IN_FLOATS = new MathContext(6);

    /** Fewer places and digits than these, or fewer values that use them, are what people type. */
    private static final int FEWEST_DECIMALS = 3;

    private static final int FEWEST_DIGITS = 5;
    private static final int FEWEST_WITNESSES = 3;

    /** From here on, a float is a whole number because it has no room for more. */
    private static final double FLOATS_ARE_WHOLE = 0x1p23;

    static Precision of(Scene scene) {
        double[] values = sampleOf(scene);
        List<BigDecimal> decimals = new ArrayList<>();
        boolean areWhole = true;
        boolean areFloats = true;
        boolean areStoredAsFloats = true;
        for (double value : values) {
            BigDecimal decimal = BigDecimal.valueOf(value).round(SURE_DIGITS).stripTrailingZeros();
            boolean isShort = decimal.doubleValue() == value;
            if (!isShort && value != (float) value) {
                return DOUBLES;
            }
            areWhole &= value == Math.rint(value) && value < FLOATS_ARE_WHOLE;
            areFloats &= Math.abs(value - (float) value) <= 0.51 * Math.pow(10, -Math.max(0, decimal.scale()));
            areStoredAsFloats &= value == (float) value;
            decimals.add(decimal);
        }
        if (areWhole) {
            return new Precision(false, 0, 0, Grid.of(decimals));
        }
        if (areStoredAsFloats) {
            return new Precision(areFloats, 0, 0, gridOfFloats(values));
        }
        int places = decimals.stream().mapToInt(BigDecimal::scale).max().orElseThrow();
        int digits = decimals.stream().mapToInt(BigDecimal::precision).max().orElseThrow();
        long witnesses = decimals.stream()
                .filter(decimal -> decimal.scale() == places || decimal.precision() == digits)
                .count();
        boolean areRounded =
                places > 0 && (places >= FEWEST_DECIMALS || digits >= FEWEST_DIGITS) && witnesses >= FEWEST_WITNESSES;
        return new Precision(
                areFloats,
                areRounded ? Math.pow(10, -places) : 0,
                areRounded && digits >= FEWEST_DIGITS ? Math.pow(10, 1.0 - digits) : 0,
                Grid.of(decimals));
    }

    /** The different sizes of some vertices' coordinates, but for zero. */
    private static double[] sampleOf(Scene scene) {
        int corners = 3 * scene.triangleCount();
        boolean readsAll = corners <= 3 * MOST_VERTICES_READ;
        Set<Double> values = new LinkedHashSet<>();
        for (long k = 0; k < (readsAll ? corners : MOST_VERTICES_READ); k++) {
            // A prime step cannot fall in with the pattern of a mesh.
            int corner = (int) (readsAll ? k : k * 2_147_483_629 % corners);
            for (int axis = 0; axis < 3; axis++) {
                values.add(Math.abs(scene.coordinate(scene.vertex(corner / 3, corner % 3), axis)));
            }
        }
        values.remove(0.0);
        return values.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** A binary file may have been converted from text with few digits. */
    private static Grid gridOfFloats(double[] values) {
        List<BigDecimal> decimals = new ArrayList<>();
        for (double value : values) {
            BigDecimal decimal = BigDecimal.valueOf(value).round(SURE_IN_FLOATS).stripTrailingZeros();
            if (decimal.floatValue() != (float) value) {
                return Grid.NONE;
            }
            decimals.add(decimal);
        }
        return Grid.of(decimals);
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
        return 2 * new Grid(decimalStep, digitsShare).stepAt(magnitude)
                + 8 * Math.max(knownRounding, areFloats ? 0x1p-24 * magnitude : 0)
                + distanceInDoubles(magnitude);
    }

    /** The same, if even digits that look typed were rounded. Only the shape can tell whether they were. */
    double distanceIfRoundedAt(double magnitude) {
        return 2 * grid.stepAt(magnitude);
    }

    /** For doubles that have been through a few transforms, and through our own arithmetic. */
    static double distanceInDoubles(double magnitude) {
        return 0x1p-46 * magnitude;
    }
}
