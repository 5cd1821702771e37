package hsr.benchmarks.study;

import hsr.programs.worker.WorkerCommand;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What the command line changes in every study.
 *
 * @param algorithms in place of the study's own, unless empty
 * @param plugins besides the study's own; they are in the catalogue already
 * @param workers besides the study's own, or in place of one with the same name
 * @param mesh what <code>{mesh}</code> stands for, in place of the study's own
 */
public record Overrides(
        boolean quick,
        OptionalInt forks,
        OptionalDouble timeout,
        List<String> algorithms,
        List<Path> plugins,
        List<WorkerCommand> workers,
        Optional<String> mesh) {
    public static final Overrides NONE = new Overrides(
            false, OptionalInt.empty(), OptionalDouble.empty(), List.of(), List.of(), List.of(), Optional.empty());
}
