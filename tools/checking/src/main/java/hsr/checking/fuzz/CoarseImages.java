package hsr.checking.fuzz;

import hsr.model.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Counts the images whose depths are too coarse to judge. Some of the fuzzer's scenes lie so close to the eye that an
 * honest program's are, so one such image is no fault. But a run that has mostly such images has shown nothing.
 */
final class CoarseImages {
    /** So many rule out chance. */
    private static final int ENOUGH_TO_STOP = 30;

    private long drawn;
    private long coarse;
    private @Nullable BadInputException refusal;

    /** Counts an image in which a face is seen. */
    synchronized void addDrawn() {
        drawn++;
    }

    /** One of those is too coarse. */
    synchronized void add(BadInputException refusal) {
        this.refusal = refusal;
        coarse++;
    }

    synchronized long count() {
        return coarse;
    }

    synchronized boolean areSurelyMost() {
        return coarse >= ENOUGH_TO_STOP && 2 * coarse > drawn;
    }

    synchronized void requireFew() {
        if (refusal != null && 2 * coarse > drawn) {
            throw refusal;
        }
    }
}
