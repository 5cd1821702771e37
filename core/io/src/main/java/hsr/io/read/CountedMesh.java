package hsr.io.read;

import hsr.model.BadInputException;
import hsr.model.IntList;
import hsr.model.Limit;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import java.math.BigDecimal;

/** A scene whose file gives its numbers of vertices and faces in advance, as PLY and OFF do. */
final class CountedMesh {
    final SceneBuilder scene = Scene.builder();
    final Colours vertexColours = new Colours();
    final Colours faceColours = new Colours();

    private final int vertexCount;
    private boolean hasPolygon;

    CountedMesh(long vertices, long faces) {
        if (vertices == 0 || faces == 0) {
            throw Source.noFaces(vertices > 0);
        }
        vertexCount = Limit.VERTICES.require(vertices);
        Limit.TRIANGLES.require(faces);
    }

    int requireVertex(double index) {
        if (!(index >= 0 && index < vertexCount && index == (int) index)) {
            throw new BadInputException("vertex index "
                    + BigDecimal.valueOf(index).stripTrailingZeros().toPlainString() + " is out of range; the file has "
                    + vertexCount + " vertices, counted from 0");
        }
        return (int) index;
    }

    /** One with fewer than three corners is a point or a line. It covers nothing, and keeps its place in the count. */
    void face(IntList corners) {
        hasPolygon |= corners.size() >= 3;
        while (corners.size() < 3) {
            corners.add(corners.size() == 0 ? 0 : corners.get(0));
        }
        scene.face(corners.toArray());
    }

    Scene build() {
        if (!hasPolygon) {
            throw Source.noFaces(true);
        }
        return Colours.paint(scene.build(), faceColours, vertexColours);
    }
}
