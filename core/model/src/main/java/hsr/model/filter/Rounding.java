package hsr.model.filter;

/**
 * The constants from which error bounds are made.
 *
 * <p>Overflow needs none. Every bound grows at least as fast as the value that it guards, so it becomes infinite or NaN
 * no later, and every filter is a comparison that is then false.
 */
public final class Rounding {
    /** One operation's relative error is at most this. The derivations call it u. */
    public static final double UNIT = 0x1p-53;

    /**
     * Covers underflow: a product or quotient that underflows is off by at most 2^-1075, and no filter has 2^100 of
     * them. It is larger than needed so that bounds stay clear of subnormal numbers, which are slow on some processors.
     */
    public static final double TINY = 0x1p-960;

    private Rounding() {}

    /** The error of values up to this size that were rounded by the division of two exact numbers. */
    public static double quotientError(double size) {
        return 4 * UNIT * size + TINY;
    }

    /** The largest of three sizes. */
    public static double largest(double x, double y, double z) {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    /**
     * Bounds the error of twice the area between points on screen that are each within e, given the summed sizes R of
     * the four differences. Each of those is off by 2e, which moves the area by 2eR + 8e². Rounding adds 4u of each
     * product; one factor of it is at most twice a position, and e is at least 8u of that, so this is at most eR more.
     */
    public static double areaError(double e, double reach) {
        return 4 * e * (reach + 4 * e);
    }
}
