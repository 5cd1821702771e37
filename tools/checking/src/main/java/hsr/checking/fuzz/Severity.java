package hsr.checking.fuzz;

import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Cause;
import java.util.Comparator;
import java.util.Optional;

/**
 * How severe a fault is.
 *
 * @param isRounding whether honest rounding could be all there is to it
 * @param remedy for such a fault, an allowance that passes it, where the renderer is judged by one
 */
record Severity(boolean isRounding, Cause cause, Optional<Allowance> remedy) {
    static final Severity WORST = new Severity(false, Cause.WRONG, Optional.empty());
    static final Severity TIE = new Severity(true, Cause.EDGE, Optional.empty());

    /** From the mildest to the worst. */
    static final Comparator<Severity> ORDER =
            Comparator.comparing((Severity severity) -> !severity.isRounding).thenComparing(Severity::cause);

    boolean isBelow(Severity other) {
        return ORDER.compare(this, other) < 0;
    }
}
