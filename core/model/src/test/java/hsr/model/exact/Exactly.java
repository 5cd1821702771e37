package hsr.model.exact;

import hsr.model.filter.ExactWork;
import java.math.BigInteger;
import java.util.Random;
import org.apache.commons.math3.fraction.BigFraction;

/** The tests' own exact arithmetic, and doubles that are hard to compute with. */
public final class Exactly {
    private Exactly() {}

    public static BigFraction of(double value) {
        int exponent = Math.getExponent(value) - 52;
        BigInteger digits = BigInteger.valueOf((long) Math.scalb(value, -exponent));
        return exponent < 0
                ? new BigFraction(digits, BigInteger.ONE.shiftLeft(-exponent))
                : new BigFraction(digits.shiftLeft(exponent));
    }

    public static int sign(BigFraction value) {
        return value.getNumerator().signum();
    }

    public static boolean isWithin(double estimate, double error, BigFraction truth) {
        return of(estimate).subtract(truth).abs().compareTo(of(error)) <= 0;
    }

    /** {@code ((b - a) × (c - a)) · (p - a)}. */
    public static BigFraction height(BigFraction[] a, BigFraction[] b, BigFraction[] c, BigFraction[] p) {
        BigFraction sum = BigFraction.ZERO;
        for (int k = 0; k < 3; k++) {
            int s = (k + 1) % 3;
            int t = (k + 2) % 3;
            BigFraction normal = b[s].subtract(a[s])
                    .multiply(c[t].subtract(a[t]))
                    .subtract(b[t].subtract(a[t]).multiply(c[s].subtract(a[s])));
            sum = sum.add(normal.multiply(p[k].subtract(a[k])));
        }
        return sum;
    }

    /** 1, or a power of two at which products overflow or underflow, or numbers are subnormal. */
    public static double scale(Random random) {
        int[] exponents = {0, 0, 0, 0, 340, 515, 1021, -340, -515, -1000, -1060};
        return Math.scalb(1.0, exponents[random.nextInt(exponents.length)]);
    }

    /** The value, or one a few units in the last place away. */
    public static double nudged(double value, Random random) {
        return random.nextBoolean() ? value : value + Math.ulp(value) * (random.nextInt(2 << random.nextInt(8)) - 1);
    }

    public static boolean needsExactWork(Runnable question) {
        long before = ExactWork.onThisThread();
        question.run();
        return ExactWork.onThisThread() > before;
    }
}
