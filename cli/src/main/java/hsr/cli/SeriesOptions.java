package hsr.cli;

import hsr.frames.Series;
import hsr.harness.Shard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that runs for every frame of a file. */
final class SeriesOptions {
    @Option(names = "--shard", paramLabel = "I/N", description = "Of all frames, take only the I-th of N parts.")
    @Nullable
    Shard shard;

    @Option(
            names = "--overwrite",
            description = "With many frames, also replace files that hsr did not write, and redo every frame.")
    boolean overwrites;

    Series of(ViewOptions view, Subcommand command) {
        return new Series(view.frame, shard, overwrites, command.plugins);
    }
}
