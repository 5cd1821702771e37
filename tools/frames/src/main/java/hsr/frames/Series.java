package hsr.frames;

import hsr.checking.plugins.Plugin;
import hsr.harness.NamedView;
import hsr.harness.Shard;
import hsr.harness.ViewRequest;
import hsr.io.Text;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which frames of a file a run takes, and what it keeps of an earlier run.
 *
 * @param frame the one that is named, if any
 * @param overwrites whether it may replace files that hsr did not write; it then keeps no frame
 * @param plugins no frame is kept once one of these has changed
 */
public record Series(@Nullable String frame, @Nullable Shard shard, boolean overwrites, List<Plugin> plugins) {
    public static final Series ALL = new Series(null, null, false, List.of());

    /** Whether these paths stand for a file in each frame. */
    boolean variesIn(Stream<@Nullable Path> paths) {
        return frame == null && paths.anyMatch(FramePaths::varies);
    }

    List<NamedView> shareOf(List<NamedView> frames, ViewRequest view) {
        if (view.matrix() == null && view.namedCamera() == null) {
            throw new BadInputException(
                    "{frame} and --seen-by need frames; give a --camera file, or a batch as --matrix");
        }
        List<NamedView> share = frames.stream()
                .filter(one -> shard == null || shard.holds(one.position()))
                .toList();
        if (share.isEmpty()) {
            throw new BadInputException(
                            "this part has none of the " + Text.count(frames.size(), "frame") + "; take fewer parts")
                    .in("--shard");
        }
        return share;
    }

    /** For a run of one frame. */
    void requireNoShard() {
        if (shard != null) {
            throw new BadInputException(
                    "--shard divides all the frames of a file; put {frame} in the paths, and give no --frame");
        }
    }

    /** A run of one frame replaces any file that is no input, as other commands do. */
    FrameFiles filesAmong(FilesInUse files, boolean isSeries) {
        return files.frameFiles(overwrites || frame != null || !isSeries);
    }
}
