package hsr.checking.pixels;

/**
 * How far apart two points on one sight line are.
 *
 * @param amount in the unit of an allowance: {@code z / w} between the renderer's own planes, and else the share
 * @param share of the distance to the point that is right
 * @param length in the scene's units, along the view's axis
 */
public record DepthError(double amount, double share, double length) {
    public static final DepthError NONE = new DepthError(0, 0, 0);

    /** Between a depth and something that is none. */
    static final DepthError INFINITE =
            new DepthError(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** More than this share of the distance is never taken for rounding, however small it is in {@code z / w}. */
    public static final double MOST_SHARE = 1e-3;

    boolean isUnderCap() {
        return share <= MOST_SHARE;
    }

    boolean isRoundingOf(double mostAmount) {
        return amount <= mostAmount && isUnderCap();
    }

    DepthError orLarger(DepthError other) {
        return other.amount > amount ? other : this;
    }
}
