package hsr.io;

import hsr.model.IdImage;
import hsr.model.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A scene's objects: the faces that share a name. They count from 0, in the order of their first faces. */
public final class SceneObjects {
    private final Scene scene;
    private final List<String> names;
    private final int[] objectOfFace;

    public SceneObjects(Scene scene) {
        this.scene = scene;
        Map<String, Integer> ids = new LinkedHashMap<>();
        objectOfFace = new int[scene.faceCount()];
        for (int face = 0; face < objectOfFace.length; face++) {
            objectOfFace[face] = ids.computeIfAbsent(scene.style(face).object(), name -> ids.size());
        }
        names = List.copyOf(ids.keySet());
    }

    /** The object at each sample of an image of triangles. */
    public IdImage idsOf(IdImage triangles) {
        return triangles.map(
                triangle -> triangle == IdImage.NOTHING ? IdImage.NOTHING : objectOfFace[scene.faceOf(triangle)]);
    }

    /** Lists each object with the number of samples that show it. */
    public void writeCsv(IdImage triangles, OutputStream out) throws IOException {
        int[] counts = new int[names.size()];
        int[] ofFaces = VisibleFaces.samplesOfEach(scene, triangles);
        for (int face = 0; face < ofFaces.length; face++) {
            counts[objectOfFace[face]] += ofFaces[face];
        }
        Csv.write(
                List.of("object", "pixels", "name"),
                IntStream.range(0, counts.length).mapToObj(id -> List.of(id, counts[id], names.get(id))),
                out);
    }
}
