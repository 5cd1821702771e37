package hsr.benchmarks.study;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What the command line changes in every study.
 *
 * @param algorithms in place of the study's own, unless empty
 * @param plugins besides the study's own; they are in the catalogue already
 */
public record Overrides(
        boolean quick, OptionalInt forks, OptionalDouble timeout, List<String> algorithms, List<Path> plugins) {
    public static final Overrides NONE =
            new Overrides(false, OptionalInt.empty(), OptionalDouble.empty(), List.of(), List.of());
}
