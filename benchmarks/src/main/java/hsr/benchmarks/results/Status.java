package hsr.benchmarks.results;

import com.fasterxml.jackson.annotation.JsonValue;
import hsr.harness.Outcome;
import hsr.model.Labels;

/** How a cell ended. Only those that are {@link #OK} have times. */
public enum Status {
    OK,
    /** The algorithm claims to be exact, and its image is not. */
    WRONG,
    TIMEOUT,
    /** It ran out of memory. */
    LIMIT,
    ERROR,
    UNAVAILABLE;

    public static Status of(Outcome.Failure failure) {
        return valueOf(failure.name());
    }

    @JsonValue
    public String label() {
        return Labels.of(this);
    }
}
