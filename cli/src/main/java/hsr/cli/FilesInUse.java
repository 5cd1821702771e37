package hsr.cli;

import hsr.frames.FramePaths;
import hsr.io.ArrayFiles;
import hsr.io.OutputFile;
import hsr.model.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files that a command reads and writes. No output may be an input, or another output. */
final class FilesInUse {
    /** Claims an output. */
    @FunctionalInterface
    interface Opener {
        OutputFile output(Path path, String... endings);
    }

    // By their identities, since a run of many frames has thousands.
    private final Map<Object, Path> inputs = new HashMap<>();
    private final Map<Object, Path> outputs = new HashMap<>();

    void input(@Nullable Path path) {
        Path file = path == null ? null : ArrayFiles.fileOf(path);
        if (file != null && Files.exists(file)) {
            Object identity = OutputFile.identityOf(file);
            inputs.putIfAbsent(identity, file);
            requireApart(identity);
        }
    }

    OutputFile output(Path path, String... endings) {
        OutputFile output = new OutputFile(path, endings);
        Object identity = OutputFile.identityOf(path);
        Path other = outputs.put(identity, path);
        if (other != null) {
            throw new BadInputException("it is named for two outputs" + alias(path, other)).in(path);
        }
        requireApart(identity);
        return output;
    }

    /** Puts a frame's name in each path, if there is a frame. */
    Opener ofFrame(@Nullable String frame) {
        return (path, endings) -> output(frame == null ? path : FramePaths.toWrite(path, frame), endings);
    }

    /** One file that sums up all frames, if it was asked for. */
    Optional<OutputFile> outputOfAllFrames(@Nullable Path path, String ending) {
        if (FramePaths.varies(path)) {
            throw new BadInputException(path + ": this is one file for all frames; leave {frame} out of its path");
        }
        return Optional.ofNullable(path).map(given -> output(given, ending));
    }

    private void requireApart(Object identity) {
        Path input = inputs.get(identity);
        Path output = outputs.get(identity);
        if (input != null && output != null) {
            throw new BadInputException(
                            "it is an input too" + alias(output, input) + ", and would be lost; write to another file")
                    .in(output);
        }
    }

    private static String alias(Path output, Path other) {
        return other.equals(output) ? "" : " (as " + other + ")";
    }
}
