package hsr.checking.pixels;

import hsr.io.Numbers;
import hsr.model.BadInputException;
import hsr.model.geometry.Footprints;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * The errors that may pass.
 *
 * @param edge any face may show that could win if vertices moved this far on screen, in samples
 * @param depth each depth may be off by this {@link DepthError#amount}, beside what that movement does to it
 * @param capped but never by more than a thousandth of its distance
 * @param crack a face may fail to show this close to its edge, even where another face continues it
 * @param coplanar of faces in one plane, any may show
 */
public record Allowance(double edge, double depth, boolean capped, double crack, boolean coplanar) {
    public static final Allowance NONE = new Allowance(0, 0, false, 0, false);

    /** In samples. The coarsest rasterisers keep 4 bits below the pixel, and may cut off the rest. */
    private static final double MOST_ROUNDING = 1.0 / 8;

    /**
     * Reads a list such as {@code edge=1/256,depth=1e-6,coplanar}. What it does not name stays as it is here, but a
     * depth of its own is capped only if it says so.
     */
    public Allowance with(String list) {
        Allowance result = this;
        boolean saysCapped = false;
        for (String item : list.split(",", -1)) {
            String[] parts = item.strip().split("\\s*=\\s*", 2);
            saysCapped = parts[0].equals("capped") || (saysCapped && !parts[0].equals("none"));
            result = switch (parts[0] + (parts.length == 2 ? "=" : "")) {
                case "none" -> NONE;
                case "coplanar" -> result.withCoplanar(true);
                case "capped" -> result.withCap(true);
                case "edge=" -> result.withEdge(amount(parts, Footprints.REACH));
                case "crack=" -> result.withCrack(amount(parts, Footprints.REACH));
                case "depth=" -> result.withDepth(amount(parts, 2)).withCap(saysCapped);
                default ->
                    throw new BadInputException(
                            "'" + item + "' is not edge=D, depth=D, capped, crack=D, coplanar or none");
            };
        }
        return result;
    }

    private static double amount(String[] parts, double most) {
        String[] fraction = parts[1].split("/", 2);
        double value = Numbers.finite(fraction[0]) / (fraction.length == 2 ? Numbers.finite(fraction[1]) : 1);
        if (!(value >= 0 && value <= most)) {
            throw new BadInputException(parts[0] + " must be from 0 to " + most + ", not " + parts[1]);
        }
        return value;
    }

    Allowance withEdge(double edge) {
        return new Allowance(edge, depth, capped, crack, coplanar);
    }

    Allowance withDepth(double depth) {
        return new Allowance(edge, depth, capped, crack, coplanar);
    }

    Allowance withCap(boolean capped) {
        return new Allowance(edge, depth, capped, crack, coplanar);
    }

    Allowance withCrack(double crack) {
        return new Allowance(edge, depth, capped, crack, coplanar);
    }

    Allowance withCoplanar(boolean coplanar) {
        return new Allowance(edge, depth, capped, crack, coplanar);
    }

    /** The larger of each part. A depth keeps its own cap. */
    public Allowance joinedWith(Allowance other) {
        return new Allowance(
                Math.max(edge, other.edge),
                Math.max(depth, other.depth),
                depth >= other.depth ? capped : other.capped,
                Math.max(crack, other.crack),
                coplanar || other.coplanar);
    }

    /** Whether it lets vertices move farther than rounding ever does. */
    public boolean isBeyondRounding() {
        return Math.max(edge, crack) > MOST_ROUNDING;
    }

    boolean allowsRounding() {
        return edge > 0 || depth > 0 || crack > 0;
    }

    /** The least distance of the form {@code 1/n} that is no less than this one. */
    static double roundedUpDistance(double distance) {
        return distance == 0 ? 0 : 1 / Math.floor(1 / distance);
    }

    /** The least depth of two digits that is no less than this one. */
    static double roundedUpDepth(double depth) {
        return BigDecimal.valueOf(depth)
                .round(new MathContext(2, RoundingMode.UP))
                .doubleValue();
    }

    /** The text that {@link #with} reads back. */
    @Override
    public String toString() {
        List<String> items = new ArrayList<>();
        if (edge > 0) {
            items.add("edge=" + distanceText(edge));
        }
        if (depth > 0) {
            items.add("depth=" + Double.toString(depth).replace(".0E", "E").replace('E', 'e')
                    + (capped ? ",capped" : ""));
        }
        if (crack > 0) {
            items.add("crack=" + distanceText(crack));
        }
        if (coplanar) {
            items.add("coplanar");
        }
        return items.isEmpty() ? "none" : String.join(",", items);
    }

    private static String distanceText(double distance) {
        long parts = Math.round(1 / distance);
        return 1.0 / (double) parts == distance ? "1/" + parts : Double.toString(distance);
    }
}
