package hsr.benchmarks.results;

import hsr.benchmarks.study.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A finished cell.
 *
 * @param fingerprint of everything that went into it; a run resumes only from cells with the one that it expects
 * @param exact whether the algorithm claims to be
 * @param cause for any status but ok
 */
public record Result(
        Cell cell,
        String fingerprint,
        Machine machine,
        String finished,
        boolean exact,
        Status status,
        String cause,
        @Nullable SceneFacts facts,
        @Nullable Work work,
        @Nullable Samples prepare,
        @Nullable Samples frame) {
    public Result {
        if (status == Status.OK && (work == null || prepare == null || frame == null)) {
            throw new IllegalArgumentException("a cell that is ok has its work and its times");
        }
    }
}
