package hsr.harness;

import hsr.model.Heap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one algorithm's run ended. */
public sealed interface Outcome<T> {
    /** The image, if there is one. */
    Optional<T> result();

    <U> Outcome<U> map(Function<T, U> change);

    /** The image; or a {@link RunFailure} with the reason why there is none. */
    default T orThrow() {
        if (this instanceof Failed<T> failed) {
            throw new RunFailure(failed.status, failed.cause);
        }
        return result().orElseThrow();
    }

    /** It gave an image. */
    record Finished<T>(T image, Cost cost) implements Outcome<T> {
        @Override
        public Optional<T> result() {
            return Optional.of(image);
        }

        @Override
        public <U> Outcome<U> map(Function<T, U> change) {
            try {
                return new Finished<>(change.apply(image), cost);
            } catch (OutOfMemoryError e) {
                return new Failed<>(Status.LIMIT, Heap.shortage("keeping its image"));
            }
        }
    }

    /** It gave none. The cause is one line, for a user. */
    record Failed<T>(Status status, String cause) implements Outcome<T> {
        @Override
        public Optional<T> result() {
            return Optional.empty();
        }

        @Override
        public <U> Outcome<U> map(Function<T, U> change) {
            return new Failed<>(status, cause);
        }
    }

    /**
     * What an image cost.
     *
     * @param threads the most threads that worked at one time
     * @param frames how many were rendered
     * @param prepareMillis work that does not depend on the view
     * @param renderMillis all the rest of a frame; of several frames, the median of the later half
     * @param counters the algorithm's own counts, for the preparation and one frame
     * @param exactDecisions the questions among that work that doubles could not decide
     * @param roundTrip null unless the times are those that another process claimed
     * @param warmUp null if none was asked for
     */
    record Cost(
            int threads,
            int frames,
            double prepareMillis,
            double renderMillis,
            Map<String, Long> counters,
            long exactDecisions,
            @Nullable RoundTrip roundTrip,
            @Nullable WarmUp warmUp) {}

    /**
     * The untimed frames that came first.
     *
     * @param steady whether their times settled within the budget, and the timed frames kept to them
     */
    record WarmUp(boolean steady, int frames, double seconds, double budgetSeconds) {}

    /**
     * Another process's steps as they were timed from outside, with the sending of their arrays.
     *
     * @param doubt why its own times cannot be believed; null if they can
     */
    record RoundTrip(
            double prepareMillis,
            double renderMillis,
            @Nullable String doubt) {}
}
