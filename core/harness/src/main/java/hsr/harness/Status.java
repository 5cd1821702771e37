package hsr.harness;

import com.fasterxml.jackson.annotation.JsonValue;
import hsr.model.Labels;

/** How a run ended. Benchmarks store these names. */
public enum Status {
    OK,
    /** It gave an image, and that is not the right one. */
    WRONG,
    TIMEOUT,
    /** It ran out of memory. */
    LIMIT,
    /** It crashed, or what it gave is no image. */
    ERROR,
    /** It cannot be started, or cannot take this view. */
    UNAVAILABLE;

    @JsonValue
    public String label() {
        return Labels.of(this);
    }
}
