package hsr.io;

import hsr.model.FaceStyle;
import hsr.model.Scene;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hashes, in hexadecimal, of the things that a result depends on. A run resumes by them. */
public final class Fingerprint {
    @FunctionalInterface
    private interface Parts {
        void writeTo(DataOutputStream out) throws IOException;
    }

    /** Read on first use, since the running build cannot change. */
    private static final class Jars {
        static final String SHA256 = Arrays.stream(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(Files::isRegularFile)
                .map(Sha256::of)
                .collect(Collectors.joining());
    }

    private Fingerprint() {}

    /** Of the jars on the class path. A folder there is left out, since it may be the one that takes the results. */
    public static String ofBuild() {
        return Jars.SHA256;
    }

    /** Sixteen digits. Stored benchmark results know their cells by these, so the method must never change. */
    public static String brief(Stream<?> parts) {
        String text = parts.map(String::valueOf).collect(Collectors.joining("\0"));
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(16);
    }

    public static String of(List<String> words) {
        return digest(out -> {
            for (String word : words) {
                write(word, out);
            }
        });
    }

    public static String of(NpyArray array) {
        return digest(array::writeTo);
    }

    public static String of(double[] numbers) {
        return digest(out -> {
            for (double number : numbers) {
                out.writeDouble(number);
            }
        });
    }

    /** Of all that an image can show: the vertices, the faces with their triangles, and their styles. */
    public static String of(Scene scene) {
        return digest(out -> {
            out.writeInt(scene.vertexCount());
            for (int vertex = 0; vertex < scene.vertexCount(); vertex++) {
                for (int axis = 0; axis < 3; axis++) {
                    out.writeDouble(scene.coordinate(vertex, axis));
                }
            }
            FaceStyle last = null;
            for (int face = 0; face < scene.faceCount(); face++) {
                out.writeInt(scene.firstTriangleOf(face + 1));
                for (int corner = 3 * scene.firstTriangleOf(face);
                        corner < 3 * scene.firstTriangleOf(face + 1);
                        corner++) {
                    out.writeInt(scene.vertex(corner / 3, corner % 3));
                }
                write(scene.style(face).equals(last) ? "" : scene.style(face).toString(), out);
                last = scene.style(face);
            }
        });
    }

    private static void write(String word, DataOutputStream out) throws IOException {
        out.writeInt(word.length());
        out.writeChars(word);
    }

    private static String digest(Parts parts) {
        try {
            return Sha256.ofWritten(bytes -> {
                try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes))) {
                    parts.writeTo(out);
                }
            });
        } catch (IOException e) {
            throw new IllegalStateException("no file is written", e);
        }
    }
}
