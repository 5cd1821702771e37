package hsr.io;

import hsr.model.IdImage;
import hsr.model.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;

/** Lists each face with the number of samples that show it. */
public final class VisibleFaces {
    private VisibleFaces() {}

    /** The column of ids gets the given name, for a scene whose faces stand for something else. */
    public static void write(Scene scene, IdImage triangles, String idName, OutputStream out) throws IOException {
        int[] counts = samplesOfEach(scene, triangles);
        Csv.write(
                List.of(idName, "pixels", "object"),
                IntStream.range(0, counts.length)
                        .mapToObj(face ->
                                List.of(face, counts[face], scene.style(face).object())),
                out);
    }

    /** For each face, the number of samples that show it. */
    public static int[] samplesOfEach(Scene scene, IdImage triangles) {
        int[] counts = new int[scene.faceCount()];
        for (int row = 0; row < triangles.rows(); row++) {
            for (int column = 0; column < triangles.columns(); column++) {
                if (triangles.get(column, row) != IdImage.NOTHING) {
                    counts[scene.faceOf(triangles.get(column, row))]++;
                }
            }
        }
        return counts;
    }
}
