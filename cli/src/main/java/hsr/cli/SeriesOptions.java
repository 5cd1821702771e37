package hsr.cli;

import hsr.harness.NamedView;
import hsr.harness.Shard;
import hsr.io.Text;
import hsr.model.BadInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that runs for every frame of a file. */
final class SeriesOptions {
    @Option(names = "--shard", paramLabel = "I/N", description = "Of all frames, take only the I-th of N parts.")
    @Nullable
    Shard shard;

    @Option(
            names = "--overwrite",
            description = "With many frames, also replace files that hsr did not write, and do every frame again.")
    boolean overwrites;

    /** The frames that this run takes. */
    List<NamedView> shareOf(List<NamedView> frames, ViewOptions view) {
        if (view.matrix == null && view.namedCamera == null) {
            throw new BadInputException(
                    "{frame} and --seen-by need frames; give a --camera file, or a batch as --matrix");
        }
        List<NamedView> share = frames.stream()
                .filter(frame -> shard == null || shard.holds(frame.position()))
                .toList();
        if (share.isEmpty()) {
            throw new BadInputException(
                            "this part has none of the " + Text.count(frames.size(), "frame") + "; take fewer parts")
                    .in("--shard");
        }
        return share;
    }

    /** For a run of one frame. */
    void requireNone() {
        if (shard != null) {
            throw new BadInputException(
                    "--shard divides all the frames of a file; put {frame} in the paths, and give no --frame");
        }
    }
}
