package hsr.model.geometry;

import java.math.BigInteger;

/** The number {@code mantissa · 2^exponent}. Every double is one, and so are their exact sums and products. */
final class Dyadic {
    static final Dyadic ZERO = new Dyadic(BigInteger.ZERO, 0);
    static final Dyadic ONE = new Dyadic(BigInteger.ONE, 0);

    private final BigInteger mantissa;
    private final int exponent;

    private Dyadic(BigInteger mantissa, int exponent) {
        this.mantissa = mantissa;
        this.exponent = exponent;
    }

    static Dyadic of(double finite) {
        if (finite == 0) {
            return ZERO;
        }
        int exponent = Math.getExponent(finite) - 52;
        long mantissa = (long) Math.scalb(finite, -exponent);
        int zeros = Long.numberOfTrailingZeros(mantissa);
        return new Dyadic(BigInteger.valueOf(mantissa >> zeros), exponent + zeros);
    }

    int signum() {
        return mantissa.signum();
    }

    Dyadic negate() {
        return new Dyadic(mantissa.negate(), exponent);
    }

    Dyadic plus(Dyadic other) {
        if (signum() == 0 || other.signum() == 0) {
            return signum() == 0 ? other : this;
        }
        int common = Math.min(exponent, other.exponent);
        return new Dyadic(scaledTo(common).add(other.scaledTo(common)), common);
    }

    Dyadic minus(Dyadic other) {
        return plus(other.negate());
    }

    Dyadic times(Dyadic other) {
        return new Dyadic(mantissa.multiply(other.mantissa), exponent + other.exponent);
    }

    Dyadic timesPowerOfTwo(int power) {
        return new Dyadic(mantissa, exponent + power);
    }

    private BigInteger scaledTo(int lowerExponent) {
        return mantissa.shiftLeft(exponent - lowerExponent);
    }

    /** An {@code e} with {@code 2^(e-1) ≤ |this| ≤ 2^e}; for zero, less than that of any other number. */
    int magnitude() {
        return signum() == 0 ? Integer.MIN_VALUE / 2 : mantissa.bitLength() + exponent;
    }

    /** {@code this / 2^scale} within 1.01u, or infinite, or within 2^-1074 where it underflows. */
    double rounded(int scale) {
        int dropped = Math.max(0, mantissa.bitLength() - 62);
        return Math.scalb((double) mantissa.shiftRight(dropped).longValue(), exponent + dropped - scale);
    }

    /** The quotient within 3.1u, or infinite, or within 2^-1074 where it underflows. */
    double over(Dyadic divisor) {
        if (signum() == 0) {
            return 0;
        }
        double quotient = rounded(magnitude()) / divisor.rounded(divisor.magnitude());
        return Math.scalb(quotient, magnitude() - divisor.magnitude());
    }

    /** The exact ceiling of the quotient, held between 0 and {@code most}. */
    int ceilingOver(Dyadic divisor, int most) {
        if (signum() != divisor.signum()) {
            return 0;
        }
        int common = Math.min(exponent, divisor.exponent);
        BigInteger[] division = scaledTo(common).divideAndRemainder(divisor.scaledTo(common));
        BigInteger ceiling = division[1].signum() == 0 ? division[0] : division[0].add(BigInteger.ONE);
        return ceiling.min(BigInteger.valueOf(most)).intValue();
    }
}
