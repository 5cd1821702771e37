package hsr.benchmarks.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A temporary folder for the files that forks hand back. */
final class Scratch implements Closeable {
    static final String LOG = "log";

    final Path folder = Files.createTempDirectory("hsr-bench");

    Scratch() throws IOException {
        // In the reverse order of deletion, for a run that Ctrl-C ends.
        Stream.of("", LOG, Probe.REPORT, Probe.IMAGE)
                .forEach(name -> folder.resolve(name).toFile().deleteOnExit());
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
