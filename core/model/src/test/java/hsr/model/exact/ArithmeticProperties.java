package hsr.model.exact;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.filter.Rounding;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.fraction.BigFraction;

class ArithmeticProperties {
    private static double any(Random random) {
        return random.nextInt(9) == 0
                ? 0
                : (random.nextBoolean() ? random.nextInt(9) - 4 : random.nextDouble(-1, 1)) * Exactly.scale(random);
    }

    @Property(seed = "1", tries = 500)
    void dyadicSignsAreExact(@ForAll long seed) {
        Random random = new Random(seed);
        double a = any(random);
        double b = any(random);
        double c = Double.isFinite(a * b) ? Exactly.nudged(a * b, random) : any(random);
        BigFraction truth = Exactly.of(a).multiply(Exactly.of(b)).subtract(Exactly.of(c));
        assertThat(Dyadic.of(a).times(Dyadic.of(b)).minus(Dyadic.of(c)).signum())
                .isEqualTo(Exactly.sign(truth));
    }

    /**
     * The product is what is left of a sum of three when its first bits are taken away, so it lies on both sides of the
     * bound.
     */
    @Property(seed = "1", tries = 2000)
    void doubleDoublesDecideProductsDownToTheirBoundAndNeverWrongly(@ForAll long seed) {
        Random random = new Random(seed);
        ExactVector point = new ExactVector(longNumber(random), longNumber(random), longNumber(random), Dyadic.ONE);
        ExactVector normal = new ExactVector(longNumber(random), longNumber(random), longNumber(random), Dyadic.ZERO);
        int sign = random.nextInt(3) - 1;
        int smallness = random.nextInt(60, 125);
        Dyadic offset = Dyadic.of(sign).timesPowerOfTwo(-smallness).minus(normal.dot(point));
        ExactVector plane = new ExactVector(normal.x(), normal.y(), normal.z(), offset).times(Exactly.scale(random));
        int certain = new DoubleDoubleVector(plane).certainSignOfDot(new DoubleDoubleVector(point));
        assertThat(certain).isIn(sign, smallness < 95 ? sign : 0);
        assertThat(List.of(plane.signOfDot(point), plane.signOfDot(point))).containsOnly(sign);
    }

    private static Dyadic longNumber(Random random) {
        return Dyadic.of(random.nextDouble(-1, 1))
                .times(Dyadic.of(random.nextDouble()))
                .times(Dyadic.of(random.nextDouble(0.5, 1)));
    }

    @Property(seed = "1", tries = 500)
    void quotientsAreWithinTheirBound(@ForAll long seed) {
        Random random = new Random(seed);
        double a = any(random);
        double b = any(random);
        double c = random.nextDouble(0.5, 4) * (random.nextBoolean() ? 1 : -1);
        Dyadic sum = Dyadic.of(a).plus(Dyadic.of(b));
        BigFraction truth = Exactly.of(a).add(Exactly.of(b)).divide(Exactly.of(c));
        double quotient = sum.over(Dyadic.of(c));
        if (Double.isFinite(quotient)) {
            assertThat(Exactly.isWithin(quotient, 3.1 * Rounding.UNIT * Math.abs(quotient) + Double.MIN_VALUE, truth))
                    .isTrue();
        }
        BigInteger ceiling = truth.getNumerator()
                .add(truth.getDenominator())
                .subtract(BigInteger.ONE)
                .divide(truth.getDenominator());
        assertThat(sum.ceilingOver(Dyadic.of(c), 5))
                .isEqualTo(
                        ceiling.max(BigInteger.ZERO).min(BigInteger.valueOf(5)).intValue());
    }

    /** The true operands are put at the ends of their intervals, where a bound that is too small shows. */
    @Property(seed = "1", tries = 1000)
    void estimatesHoldTheTruth(@ForAll long seed) {
        Random random = new Random(seed);
        Estimate a = estimate(random);
        Estimate b = estimate(random);
        BigFraction x = Exactly.of(a.value()).add(Exactly.of(random.nextBoolean() ? a.error() : -a.error()));
        BigFraction y = Exactly.of(b.value()).add(Exactly.of(random.nextBoolean() ? b.error() : -b.error()));
        assertHolds(a.plus(b), x.add(y));
        assertHolds(a.minus(b), x.subtract(y));
        assertHolds(a.times(b), x.multiply(y));
        assertHolds(
                Estimate.of(Dyadic.of(a.value()).times(Dyadic.of(b.value())), 3),
                Exactly.of(a.value()).multiply(Exactly.of(b.value())).divide(8));
    }

    private static Estimate estimate(Random random) {
        double value = any(random);
        return new Estimate(value, random.nextBoolean() ? 0 : Math.scalb(Math.abs(value), -random.nextInt(60)));
    }

    private static void assertHolds(Estimate estimate, BigFraction truth) {
        if (Double.isFinite(estimate.error())) {
            assertThat(Exactly.isWithin(estimate.value(), estimate.error(), truth))
                    .isTrue();
        }
        assertThat(estimate.certainSign()).isIn(0, Exactly.sign(truth));
    }

    @Property(seed = "1", tries = 3000)
    void unroundedResultsAreExactOrNaN(@ForAll long seed) {
        Random random = new Random(seed);
        double a = Exactly.nudged(random.nextInt(-4, 5) / 4.0, random) * Exactly.scale(random);
        double b = Exactly.nudged(random.nextInt(-4, 5) / 4.0, random) * Exactly.scale(random);
        double sum = Unrounded.plus(a, b);
        double product = Unrounded.times(a, b);
        assertThat(!Double.isNaN(sum))
                .isEqualTo(Double.isFinite(a + b)
                        && Exactly.of(a + b).equals(Exactly.of(a).add(Exactly.of(b))));
        assertThat(Double.isNaN(product)
                        || Exactly.of(product).equals(Exactly.of(a).multiply(Exactly.of(b))))
                .isTrue();
        assertThat(Unrounded.times(3, 0.25)).isEqualTo(0.75);
    }

    @Example
    void aReciprocalsBoundHoldsAtBothEndsAndIsNotTwiceTooWide() {
        for (double value : new double[] {-1024, 0x1p-10}) {
            Estimate inverse = new Estimate(value, Math.abs(value) / 4).reciprocal();
            double worst = Math.abs(1 / (0.75 * value) - inverse.value());
            assertThat(inverse.error()).isBetween(worst, 2 * worst);
            assertThat(new Estimate(value, Math.abs(value) / 2).reciprocal().error())
                    .isInfinite();
        }
        assertThat(new Estimate(3, 0).reciprocal().error()).isBetween(Rounding.UNIT / 3, Rounding.UNIT);
    }
}
