package hsr.benchmarks.study;

import hsr.checking.plugins.Plugin;
import hsr.model.BadInputException;
import hsr.programs.worker.WorkerCommand;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What the command line changes in every study.
 *
 * @param algorithms in place of the study's own, unless empty
 * @param plugins besides the study's own
 * @param workers besides the study's own, or in place of one with the same name
 * @param mesh what <code>{mesh}</code> stands for, in place of the study's own
 */
public record Overrides(
        boolean quick,
        OptionalInt forks,
        OptionalDouble timeout,
        List<String> algorithms,
        List<Plugin> plugins,
        List<WorkerCommand> workers,
        Optional<String> mesh) {
    public static final Overrides NONE = new Overrides(
            false, OptionalInt.empty(), OptionalDouble.empty(), List.of(), List.of(), List.of(), Optional.empty());

    public Overrides {
        if (forks.orElse(1) < 1) {
            throw new BadInputException("--forks must be positive, not " + forks.getAsInt());
        }
        if (!(timeout.orElse(1) > 0)) {
            throw new BadInputException("--timeout must be positive, not " + timeout.getAsDouble());
        }
    }
}
