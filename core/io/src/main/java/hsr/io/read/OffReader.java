package hsr.io.read;

import hsr.model.BadInputException;
import hsr.model.IntList;
import hsr.model.Limit;
import hsr.model.Scene;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Geomview's OFF. Each line of the face list is a face. */
final class OffReader {
    private static final Pattern KEYWORD = Pattern.compile("(ST)?(C?N?|NC)(4)?(n)?(?i:OFF)");

    private final Source source;
    private final Statements text;
    private final IntList corners = new IntList();
    private final double[] extras = new double[9];
    private boolean hasTexture;
    private boolean hasColours;
    private boolean hasNormals;
    private boolean isHomogeneous;

    OffReader(Source source) {
        this.source = source;
        text = new Statements(source.content(), 0);
    }

    Scene read() throws IOException {
        return readMesh().build();
    }

    CountedMesh readMesh() throws IOException {
        return text.namingTheLine(this::readAll);
    }

    private CountedMesh readAll() throws IOException {
        readKeyword();
        long vertices = count();
        long faces = next("in its header").count();
        source.requireRoomFor(6.0 * vertices + 2.0 * faces, vertices + " vertices and " + faces + " faces");
        CountedMesh mesh = new CountedMesh(vertices, faces, text);
        for (int vertex = 0; vertex < vertices; vertex++) {
            startLine("vertex", vertex, vertices);
            readVertex(mesh);
        }
        for (int face = 0; face < faces; face++) {
            startLine("face", face, faces);
            readFace(mesh);
        }
        // Some programs list the edges too.
        while (text.nextStatement()) {
            if (!text.is("2") && text.numbers(extras) > 1) {
                throw new BadInputException("the header's count is " + faces + " faces, but more follow them");
            }
        }
        return mesh;
    }

    /** Stops at the count of vertices. The keyword may be left out, or run into that count. */
    private void readKeyword() throws IOException {
        Matcher keyword = KEYWORD.matcher(next("in its header").text.word());
        if (!keyword.lookingAt()) {
            return;
        }
        hasTexture = keyword.group(1) != null;
        hasColours = keyword.group(2).contains("C");
        hasNormals = keyword.group(2).contains("N");
        isHomogeneous = keyword.group(3) != null;
        text.takeOnly(keyword.end());
        if (next("in its header").text.is("BINARY")) {
            throw new BadInputException("binary OFF is not supported; export it as text");
        }
        if (keyword.group(4) != null) {
            if (count() != 3) {
                throw new BadInputException("vertices of " + count() + " dimensions are not supported");
            }
            next("in its header");
        }
    }

    private void startLine(String kind, int index, long count) throws IOException {
        if (!text.nextStatement()) {
            throw Source.truncated("before " + kind + " " + index + " of " + count);
        }
    }

    private void readVertex(CountedMesh mesh) throws IOException {
        double x = text.coordinate();
        double y = next("inside a vertex").text.coordinate();
        double z = next("inside a vertex").text.coordinate();
        double w = isHomogeneous ? next("inside a vertex").text.coordinate() : 1;
        int vertex = mesh.vertex(x / w, y / w, z / w);
        if (hasColours) {
            for (int k = 0; hasNormals && k < 3; k++) {
                text.nextWord();
            }
            setColour(mesh.vertexColours, vertex, text.numbers(extras) - (hasTexture ? 2 : 0));
        }
    }

    private void readFace(CountedMesh mesh) throws IOException {
        int count = Limit.CORNERS.require(count());
        corners.clear();
        while (corners.size() < count) {
            corners.add(mesh.requireVertex((double) next("inside a face").text.whole("a vertex index")));
        }
        setColour(mesh.faceColours, mesh.faceCount(), text.numbers(extras));
        mesh.face(corners);
    }

    /** A single number is an index into a colour map, which is not in the file. */
    private void setColour(Colours colours, int index, int numbers) {
        if (numbers >= 3) {
            colours.set(index, extras, 0, Math.min(4, numbers));
        }
    }

    private long count() {
        long count = text.whole("a count, as OFF has here");
        if (count < 0) {
            throw new BadInputException("the count " + count + " is negative");
        }
        return count;
    }

    private OffReader next(String where) throws IOException {
        if (!text.nextWordAnywhere()) {
            throw Source.truncated(where);
        }
        return this;
    }
}
