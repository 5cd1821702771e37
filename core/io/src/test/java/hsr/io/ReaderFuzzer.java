package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.BadInputException;
import hsr.model.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Jazzer's target: any bytes are read, or refused in one line. The property hsr.format gives the file's ending, or the
 * kind of compressed data.
 */
public final class ReaderFuzzer {
    private static final Path FOLDER = Path.of("target/reader-fuzzer");

    private ReaderFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String format = System.getProperty("hsr.format");
        if (format.equals("mtl")) {
            write(".mtl", bytes);
            SceneFiles.read(Samples.write(FOLDER, "host.obj", "mtllib model.mtl;usemtl a;v 0 0 0;f 1 1 1"));
        } else if (format.equals("draco")) {
            tryReading(".gltf", Containers.draco(bytes).getBytes(StandardCharsets.UTF_8));
        } else if (format.equals("meshopt")) {
            tryReading(".gltf", Containers.meshopt(bytes).getBytes(StandardCharsets.UTF_8));
        } else if (format.equals("3mf")) {
            // The bytes are taken both as an archive, and as the text of its parts.
            byte[] archive = Containers.archive(new String(bytes, StandardCharsets.UTF_8));
            tryReading(".3mf", archive);
            tryReading(".3mf", bytes);
        } else {
            tryReading("." + format, bytes);
        }
    }

    private static Path write(String ending, byte[] bytes) throws IOException {
        return Files.write(Files.createDirectories(FOLDER).resolve("model" + ending), bytes);
    }

    static Optional<Scene> tryReading(String ending, byte[] bytes) throws IOException {
        Path file = write(ending, bytes);
        try {
            Scene scene = SceneFiles.read(file);
            assertThat(scene.faceCount()).isPositive();
            return Optional.of(scene);
        } catch (BadInputException e) {
            assertThat(e.getMessage()).startsWith(file + ": ").hasLineCount(1);
            return Optional.empty();
        }
    }
}
