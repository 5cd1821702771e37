package hsr.frames;

import hsr.io.NpyArray;
import hsr.io.Sha256;
import hsr.model.FaceStyle;
import hsr.model.Scene;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/** SHA-256, in hexadecimal, of the things that a result depends on. */
public final class Fingerprint {
    @FunctionalInterface
    private interface Parts {
        void writeTo(DataOutputStream out) throws IOException;
    }

    private Fingerprint() {}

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
