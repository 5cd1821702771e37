package hsr.io;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.model.BadInputException;
import hsr.model.FaceStyle;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Files for the readers' tests. */
final class Samples {
    static final Path FOLDER = Path.of("src/test/resources/formats");

    private Samples() {}

    static List<List<Vector3>> faces(Scene scene) {
        return IntStream.range(0, scene.faceCount())
                .mapToObj(face -> Arrays.stream(scene.faceVertices(face))
                        .mapToObj(scene::position)
                        .toList())
                .toList();
    }

    static List<FaceStyle> styles(Scene scene) {
        return IntStream.range(0, scene.faceCount()).mapToObj(scene::style).toList();
    }

    /** Writes text in which semicolons stand for line ends. */
    static Path write(Path folder, String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace(';', '\n'));
    }

    static Model open(Path file) {
        return SceneFiles.open(file, share -> {});
    }

    static byte[] gzipped(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> SceneFiles.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(cause);
    }
}
