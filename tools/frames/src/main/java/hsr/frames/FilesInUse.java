package hsr.frames;

import hsr.io.ArrayFiles;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.model.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that a command reads and writes. No output may be an input, a file that one names, or another output. */
public final class FilesInUse {
    /** Claims an output. */
    @FunctionalInterface
    public interface Opener {
        OutputFile output(Path path, String... endings);
    }

    // By their identities, since a run of many frames has thousands.
    private final Map<Object, Path> inputs = new HashMap<>();
    private final Map<Object, Path> outputs = new HashMap<>();

    /** The outputs that the user typed in full. */
    private final List<Path> typed = new ArrayList<>();

    /** The others, each with the path that has {@code {frame}} in its place. */
    private final Map<Path, Path> ofFrames = new LinkedHashMap<>();

    private final List<Supplier<Stream<Path>>> naming = new ArrayList<>();
    private @Nullable Set<Object> named;

    public void input(@Nullable Path path) {
        Path file = path == null ? null : ArrayFiles.fileOf(path);
        if (file != null && Files.exists(file)) {
            Object identity = OutputFile.identityOf(file);
            inputs.putIfAbsent(identity, file);
            requireApart(identity);
        }
    }

    /** Files that an input names, such as photographs. They are looked for only if an output would replace a file. */
    public void namedByInput(Supplier<Stream<Path>> files) {
        naming.add(files);
        named = null;
        typed.forEach(this::requireNotNamed);
    }

    public OutputFile output(Path path, String... endings) {
        OutputFile output = claim(path, endings);
        typed.add(path);
        requireNotNamed(path);
        return output;
    }

    /** Puts a frame's name in each path, if there is a frame. Such outputs are written by {@link #frameFiles}. */
    public Opener ofFrame(@Nullable String frame) {
        return (path, endings) -> {
            if (frame == null || !FramePaths.varies(path)) {
                return output(path, endings);
            }
            OutputFile output = claim(FramePaths.toWrite(path, frame), endings);
            ofFrames.put(output.path(), path);
            return output;
        };
    }

    /** One file that sums up all frames, if it was asked for. */
    public Optional<OutputFile> outputOfAllFrames(@Nullable Path path, String ending) {
        if (FramePaths.varies(path)) {
            throw new BadInputException(path + ": this is one file for all frames; leave {frame} out of its path");
        }
        return Optional.ofNullable(path).map(given -> output(given, ending));
    }

    /**
     * After all claims, and before the first frame is written. A file that hsr wrote can always be replaced, and any
     * other that an input names never can.
     */
    public FrameFiles frameFiles(boolean mayReplaceOthers) {
        FrameFiles files = new FrameFiles(ofFrames);
        List<Path> others =
                files.notWrittenByHsr(ofFrames.keySet().stream().filter(path -> !mayReplaceOthers || isNamed(path)));
        others.forEach(this::requireNotNamed);
        if (!others.isEmpty()) {
            throw wouldBeLost(others);
        }
        return files;
    }

    static BadInputException wouldBeLost(List<Path> others) {
        return new BadInputException("hsr has no record of writing this file"
                        + (others.size() == 1 ? "" : " and " + Text.count(others.size() - 1L, "other"))
                        + ", which would be lost; write to another place, or add --overwrite")
                .in(others.get(0));
    }

    private OutputFile claim(Path path, String... endings) {
        OutputFile output = new OutputFile(path, endings);
        Object identity = OutputFile.identityOf(path);
        Path other = outputs.put(identity, path);
        if (other != null) {
            throw new BadInputException("it is named for two outputs" + alias(path, other)).in(path);
        }
        requireApart(identity);
        return output;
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

    private void requireNotNamed(Path output) {
        if (isNamed(output)) {
            throw new BadInputException(
                            "it is an input too, since the cameras or the model name it, and would be lost; write to another file")
                    .in(output);
        }
    }

    private boolean isNamed(Path output) {
        if (!Files.exists(output)) {
            return false;
        }
        if (named == null) {
            named = naming.stream()
                    .flatMap(Supplier::get)
                    .filter(file -> file.toFile().isFile())
                    .map(OutputFile::identityOf)
                    .collect(Collectors.toSet());
        }
        return named.contains(OutputFile.identityOf(output));
    }

    private static String alias(Path output, Path other) {
        return other.equals(output) ? "" : " (as " + other + ")";
    }
}
