package hsr.model.filter;

import java.util.concurrent.atomic.LongAdder;

/**
 * Counts the questions that doubles could not decide. Points and planes outlive frames and are shared between threads,
 * so the count belongs to the thread that asked.
 */
public final class ExactWork {
    /** The system property that makes the filters count all questions, which slows them. */
    public static final String COUNT_QUESTIONS = "hsr.countQuestions";

    private static final boolean COUNTS_QUESTIONS = Boolean.getBoolean(COUNT_QUESTIONS);
    private static final LongAdder QUESTIONS = new LongAdder();
    private static final ThreadLocal<long[]> DECISIONS = ThreadLocal.withInitial(() -> new long[1]);

    private ExactWork() {}

    public static long onThisThread() {
        return DECISIONS.get()[0];
    }

    /** The questions put to the model's filters on all threads; 0 without {@link #COUNT_QUESTIONS}. */
    public static long questions() {
        return QUESTIONS.sum();
    }

    public static void ask() {
        if (COUNTS_QUESTIONS) {
            QUESTIONS.increment();
        }
    }

    public static void count() {
        DECISIONS.get()[0]++;
    }
}
