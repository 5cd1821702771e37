package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds other people's code: the examples in C, as they are or with a mistake put in, and plug-ins. */
final class Examples {
    private Examples() {}

    /** The changes are texts and their replacements in turn. Skips the test where there is no compiler. */
    static Path build(String example, Path program, String... changes) throws IOException, InterruptedException {
        assumeTrue(
                Invocation.of(new ProcessBuilder("sh", "-c", "command -v cc")).status() == 0, "there is no C compiler");
        String source = Files.readString(Path.of("../examples", example));
        for (int k = 0; k < changes.length; k += 2) {
            assertThat(source).contains(changes[k]);
            source = source.replace(changes[k], changes[k + 1]);
        }
        Path file = Files.writeString(Path.of(program + ".c"), source);
        Invocation.of(new ProcessBuilder("cc", "-std=c11", "-w", "-o", program.toString(), file.toString(), "-lm"))
                .exits(0);
        return program;
    }

    /** Compiles one class into the subfolder {@code plugin}, and returns that. */
    static Path plugin(Path folder, String name, String source, Path... libraries) throws IOException {
        Path classes = folder.resolve("plugin");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("hsr.model.Algorithm"), name);
        Path file = Files.writeString(classes.resolve(name.replaceFirst(".*\\.", "") + ".java"), source);
        String classPath = Stream.concat(
                        Stream.of(System.getProperty("java.class.path")),
                        Stream.of(libraries).map(Path::toString))
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-implicit:none",
                                "-cp",
                                classPath,
                                "-d",
                                classes.toString(),
                                file.toString()))
                .isZero();
        return classes;
    }
}
