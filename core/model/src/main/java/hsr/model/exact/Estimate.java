package hsr.model.exact;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.filter.Rounding;

/** A double and a bound on its distance from the true value. For filters outside the innermost loops. */
public record Estimate(double value, double error) {
    /** A bound is itself rounded at most 6 times, each time losing at most u of itself. */
    private static final double ROUND_UP = 1 + 8 * UNIT;

    public static Estimate of(Dyadic exact, int scale) {
        double value = exact.rounded(scale);
        return new Estimate(value, 2 * UNIT * Math.abs(value) + TINY);
    }

    public static Estimate quotient(Dyadic dividend, Dyadic divisor) {
        double value = dividend.over(divisor);
        return new Estimate(value, Rounding.quotientError(Math.abs(value)));
    }

    /** Its error is infinite unless this is well clear of zero. */
    public Estimate reciprocal() {
        double inverse = 1 / value;
        double share = error / Math.abs(value);
        // The true reciprocal is off by at most share / (1 - share) of this one.
        return new Estimate(
                inverse,
                share < 0.5 ? (Math.abs(inverse) * (2 * share + UNIT) + TINY) * ROUND_UP : Double.POSITIVE_INFINITY);
    }

    public Estimate plus(Estimate other) {
        double sum = value + other.value;
        return new Estimate(sum, (error + other.error + UNIT * Math.abs(sum)) * ROUND_UP);
    }

    public Estimate minus(Estimate other) {
        return plus(new Estimate(-other.value, other.error));
    }

    public Estimate times(Estimate other) {
        double product = value * other.value;
        double inherited = Math.abs(value) * other.error + (Math.abs(other.value) + other.error) * error;
        return new Estimate(product, (inherited + UNIT * Math.abs(product) + TINY) * ROUND_UP);
    }

    /** The sign of the true value, or 0 if the bound cannot tell. */
    public int certainSign() {
        return value > error ? 1 : value < -error ? -1 : 0;
    }
}
