package hsr.benchmarks.results;

import com.fasterxml.jackson.annotation.JsonValue;
import hsr.model.Labels;

/**
 * A file that went into a cell.
 *
 * @param name relative to the study's folder
 */
public record FileHash(Role role, String name, String sha256) {
    public enum Role {
        /** The model's file, or one that it names. */
        MODEL,
        PLUGIN,
        /** A file that a worker's command names. */
        WORKER;

        @JsonValue
        public String label() {
            return Labels.of(this);
        }
    }
}
