package hsr.tracing;

import hsr.io.Text;
import hsr.model.BadInputException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the steps that would be kept, and stops a run that has too many. */
final class StepLimit {
    static final int MOST = 60_000;

    private final AtomicInteger steps = new AtomicInteger();

    void count() {
        if (steps.incrementAndGet() > MOST) {
            throw new CancellationException();
        }
    }

    void requireKept(Subject subject) {
        if (steps.get() > MOST) {
            String advice = subject.focus().squareCount(1) == 1
                    ? "take a scene with fewer faces at that pixel"
                    : "narrow it with --pixel I,J, --row J or --window I,J,WxH, or take a smaller --size or scene";
            throw new BadInputException(subject.entrant().label() + " takes more than the limit of " + Text.whole(MOST)
                            + " steps at " + subject.view().columns() + "x"
                            + subject.view().rows() + " samples; " + advice)
                    .in(subject.named().name());
        }
    }
}
