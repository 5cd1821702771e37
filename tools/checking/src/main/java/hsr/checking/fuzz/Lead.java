package hsr.checking.fuzz;

import java.util.function.Supplier;

/** A fault that has been seen once. Following it up takes many tries, so a hunt does that only for its gravest. */
public final class Lead {
    private final Gravity gravity;
    private final Supplier<Finding> followUp;

    Lead(Violation violation, Supplier<Finding> followUp) {
        gravity = violation.gravity();
        this.followUp = followUp;
    }

    Gravity gravity() {
        return gravity;
    }

    /** Sees whether it repeats, and shrinks its scene. */
    public Finding follow() {
        return followUp.get();
    }
}
