package hsr.checking.fuzz;

import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Cause;
import java.util.Comparator;
import java.util.Optional;

/**
 * How grave a fault is.
 *
 * @param isRounding whether honest rounding could be all there is to it
 * @param remedy for such a fault, an allowance that passes it, where the renderer is judged by one
 */
record Gravity(boolean isRounding, Cause cause, Optional<Allowance> remedy) {
    static final Gravity GRAVEST = new Gravity(false, Cause.WRONG, Optional.empty());
    static final Gravity TIE = new Gravity(true, Cause.EDGE, Optional.empty());

    /** From the mildest to the gravest. */
    static final Comparator<Gravity> ORDER =
            Comparator.comparing((Gravity gravity) -> !gravity.isRounding).thenComparing(Gravity::cause);

    boolean isBelow(Gravity other) {
        return ORDER.compare(this, other) < 0;
    }
}
