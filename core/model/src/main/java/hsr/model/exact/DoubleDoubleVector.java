package hsr.model.exact;

import static hsr.model.filter.Rounding.TINY;

/**
 * An exact vector, scaled and rounded to twice the precision of doubles. Coordinates that should be zero but were
 * computed, such as sin(π), leave gaps of 10⁻¹⁶ that doubles cannot see and these can.
 */
final class DoubleDoubleVector {
    /**
     * The error of a product of two vectors, as a share of S, the sum of the sizes of its four high products.
     *
     * <pre>
     * high + low is within 1.04u² of a component, and |low| ≤ 1.02u of it    Dyadic.rounded, twice
     * so the terms that are left out come to under 4u² S                     two such errors, and low · low
     * the terms of `rest` have sizes that sum to under 6.2u S                3u from sums, u from products, 2.1u mixed
     * each goes through at most 17 roundings, which cost under 106u² S
     * in all, under 128u² S = 2^-99 S; twice that covers the rounding of S and of the last sum
     * </pre>
     */
    private static final double ERROR = 0x1p-98;

    /** Each component's high part and then its low part. None exceeds 1, so nothing overflows. */
    private final double[] parts = new double[8];

    DoubleDoubleVector(ExactVector exact) {
        int scale = Math.max(exact.directionMagnitude(), exact.w().magnitude());
        round(0, exact.x(), scale);
        round(2, exact.y(), scale);
        round(4, exact.z(), scale);
        round(6, exact.w(), scale);
    }

    private void round(int at, Dyadic component, int scale) {
        parts[at] = component.rounded(scale);
        parts[at + 1] =
                component.minus(Dyadic.of(parts[at]).timesPowerOfTwo(scale)).rounded(scale);
    }

    /** The sign of the exact vectors' product, or 0 if this precision cannot tell. */
    int certainSignOfDot(DoubleDoubleVector other) {
        double sum = 0;
        double rest = 0;
        double size = 0;
        for (int k = 0; k < parts.length; k += 2) {
            double product = parts[k] * other.parts[k];
            double next = sum + product;
            double added = next - sum;
            // Knuth's two-sum, and the fused product, give exactly what each rounding lost.
            rest += (sum - (next - added)) + (product - added);
            rest += Math.fma(parts[k], other.parts[k], -product);
            rest += parts[k] * other.parts[k + 1] + parts[k + 1] * other.parts[k];
            sum = next;
            size += Math.abs(product);
        }
        double value = sum + rest;
        return Math.abs(value) > ERROR * size + TINY ? (value > 0 ? 1 : -1) : 0;
    }
}
