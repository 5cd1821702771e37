package hsr.cli;

import hsr.io.ArrayFiles;
import hsr.io.OutputFile;
import hsr.model.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that a command reads and writes. No output may be an input, or another output. */
final class FilesInUse {
    private final List<Path> inputs = new ArrayList<>();
    private final List<OutputFile> outputs = new ArrayList<>();

    void input(@Nullable Path path) {
        if (path != null) {
            Path file = ArrayFiles.fileOf(path);
            outputs.forEach(output -> requireApart(output, file));
            inputs.add(file);
        }
    }

    OutputFile output(Path path, String... endings) {
        OutputFile output = new OutputFile(path, endings);
        inputs.forEach(input -> requireApart(output, input));
        for (OutputFile other : outputs) {
            if (output.isAlso(other.path())) {
                throw new BadInputException("it is named for two outputs" + alias(output, other.path())).in(path);
            }
        }
        outputs.add(output);
        return output;
    }

    private static void requireApart(OutputFile output, Path input) {
        if (Files.exists(input) && output.isAlso(input)) {
            throw new BadInputException(
                            "it is an input too" + alias(output, input) + ", and would be lost; write to another file")
                    .in(output.path());
        }
    }

    private static String alias(OutputFile output, Path other) {
        return other.equals(output.path()) ? "" : " (as " + other + ")";
    }
}
