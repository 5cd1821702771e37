package hsr.model.screen;

import static hsr.model.exact.ExactVector.minor;
import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.filter.ExactWork;

/** The exact form {@code a · column + b · row + c}. Immutable. */
public final class ScreenLine {
    /** A term is rounded as a coefficient (1.01u), as a product and in two sums: under 5u. */
    private static final double FORM_ERROR = 6 * UNIT;

    private final Dyadic a;
    private final Dyadic b;
    private final Dyadic c;

    // All are scaled by one power of two, to at most 1 in size.
    public final double roundedA;
    public final double roundedB;
    public final double roundedC;

    private ScreenLine(Dyadic a, Dyadic b, Dyadic c) {
        this.a = a;
        this.b = b;
        this.c = c;
        int scale = Math.max(a.magnitude(), Math.max(b.magnitude(), c.magnitude()));
        roundedA = a.rounded(scale);
        roundedB = b.rounded(scale);
        roundedC = c.rounded(scale);
    }

    /** The line through two points in homogeneous screen coordinates. */
    public static ScreenLine through(ExactVector p, ExactVector q) {
        return new ScreenLine(
                minor(p.y(), p.w(), q.y(), q.w()),
                minor(p.w(), p.x(), q.w(), q.x()),
                minor(p.x(), p.y(), q.x(), q.y()));
    }

    /** The form that is positive where the first of two planes in screen coordinates is nearer. Neither is edge-on. */
    public static ScreenLine whereNearer(ExactVector first, ExactVector second) {
        // A plane's depth is -(x · column + y · row + w) / z.
        ExactVector gap = first.times(second.z())
                .minus(second.times(first.z()))
                .times(first.z().signum() * second.z().signum());
        return new ScreenLine(gap.x(), gap.y(), gap.w());
    }

    /** The sign at a sample's position, which is zero only if the whole form is. */
    public int signAt(double column, double row) {
        int sign = signAtCentre(column, row);
        // The sample is ε to the right and ε² down.
        return sign != 0 ? sign : a.signum() != 0 ? a.signum() : b.signum();
    }

    public int signAtCentre(double column, double row) {
        ExactWork.ask();
        double across = roundedA * column;
        double down = roundedB * row;
        double value = across + down + roundedC;
        double underflow = TINY * (1 + Math.abs(column) + Math.abs(row));
        if (Math.abs(value) > FORM_ERROR * (Math.abs(across) + Math.abs(down) + Math.abs(roundedC)) + underflow) {
            return value > 0 ? 1 : -1;
        }
        ExactWork.count();
        return a.times(Dyadic.of(column)).plus(startOf(row)).signum();
    }

    /** The first column right of a line that is not level, held between 0 and {@code most}. */
    public int columnAt(int row, int most) {
        ExactWork.count();
        return startOf(row).negate().ceilingOver(a, most);
    }

    private Dyadic startOf(double row) {
        return b.times(Dyadic.of(row)).plus(c);
    }
}
