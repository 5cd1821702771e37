package hsr.checking.fuzz;

import java.util.function.Supplier;

/** A fault that has been seen once. Following it up takes many tries, so a campaign does that only for its worst. */
public final class Lead {
    private final Severity severity;
    private final Supplier<Finding> followUp;

    Lead(Violation violation, Supplier<Finding> followUp) {
        severity = violation.severity();
        this.followUp = followUp;
    }

    Severity severity() {
        return severity;
    }

    /** Sees whether it repeats, and shrinks its scene. */
    public Finding follow() {
        return followUp.get();
    }
}
