package hsr.model.screen;

import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;

/** A quantity that is linear on screen, rounded once from exact numbers at the sample where it was first wanted. */
public record LinearOnScreen(double column, double row, double value, double perColumn, double perRow) {
    /** The function {@code -(x · column + y · row + w) / z}. */
    public static LinearOnScreen of(ExactVector plane, double column, double row) {
        Dyadic z = plane.z().negate();
        return new LinearOnScreen(
                column,
                row,
                plane.dot(ExactVector.of(column, row, 0, 1)).over(z),
                plane.x().over(z),
                plane.y().over(z));
    }

    public double at(double i, double j) {
        // A sliver's slope may overflow, and must not spoil the value at its own sample.
        return value + (i == column ? 0 : perColumn * (i - column)) + (j == row ? 0 : perRow * (j - row));
    }

    /**
     * Whether {@link #at} is within 2^-47 of its own size there. Where its terms cancel, it has to be fitted afresh.
     */
    public boolean isSharpAt(double i, double j) {
        double terms = Math.abs(value) + Math.abs(perColumn * (i - column)) + Math.abs(perRow * (j - row));
        return (i == column && j == row) || (Double.isFinite(terms) && terms <= 8 * Math.abs(at(i, j)));
    }
}
