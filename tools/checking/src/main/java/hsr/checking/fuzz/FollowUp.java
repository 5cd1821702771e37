package hsr.checking.fuzz;

import hsr.checking.fuzz.Reducer.Failure;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A failure after more tries: shrunk as far as it still shows every time. */
record FollowUp(Failure failure, Course course) {
    enum Course {
        SHRUNK,
        KEPT_WHOLE,
        /** The same scene was right on another try. */
        NOT_REPEATING
    }

    private static final int TRIES_BEFORE_SHRINKING = 3;
    private static final int TRIES_AFTER_SHRINKING = 7;

    /**
     * Tries the failure again, and shrinks it.
     *
     * @param trial has the full time limit
     * @param shrinking may have a shorter one
     */
    static FollowUp of(Failure first, Trial trial, UnaryOperator<Failure> shrinking) {
        // Each try of a hang takes the whole time limit.
        boolean hangs = first.violation().isHang();
        if (!hangs && repeated(first, trial, TRIES_BEFORE_SHRINKING).isEmpty()) {
            return new FollowUp(first, Course.NOT_REPEATING);
        }
        Failure smallest = shrinking.apply(first);
        int tries = hangs ? 1 : TRIES_AFTER_SHRINKING;
        return Optional.of(smallest)
                .filter(failure -> !failure.equals(first))
                .flatMap(failure -> repeated(failure, trial, tries))
                .map(failure -> new FollowUp(failure, Course.SHRUNK))
                .orElseGet(() -> new FollowUp(
                        first, repeated(first, trial, tries).isPresent() ? Course.KEPT_WHOLE : Course.NOT_REPEATING));
    }

    /** The last of so many tries, if all of them fail. */
    private static Optional<Failure> repeated(Failure failure, Trial trial, int tries) {
        Optional<Violation> last = Optional.of(failure.violation());
        for (int k = 0; k < tries && last.isPresent(); k++) {
            last = trial.violationOn(failure.specimen());
        }
        return last.map(violation -> new Failure(failure.specimen(), violation));
    }
}
