package hsr.io.read;

import hsr.model.BadInputException;
import hsr.model.Limit;
import hsr.model.Scene;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A scene whose file gives its numbers of vertices and faces in advance, as PLY and OFF do. */
final class CountedMesh extends IndexedMesh {
    final Colours faceColours = new Colours();

    private final int vertexCount;

    CountedMesh(long vertices, long faces, @Nullable Statements text) {
        super(text);
        if (vertices == 0 && faces > 0) {
            throw Source.noFaces(false);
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

    Scene build() {
        return Colours.paint(geometry(), faceColours, vertexColours);
    }
}
