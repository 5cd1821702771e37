package hsr.io.read;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import hsr.model.FaceStyle;
import hsr.model.IntList;
import hsr.model.Limit;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Pattern;

/** Reads STL. Each facet is a face. The order of its corners gives its facing, whatever its normal says. */
final class StlReader {
    private static final int HEADER_BYTES = 84;
    private static final int FACET_BYTES = 50;

    /** As in "normal 0 0 1 outer loop". */
    private static final int WORDS_BEFORE_CORNERS = 6;

    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\x00-\\x08]");
    private static final Pattern TEXT_FACET =
            Pattern.compile("(?i)facet\\s+normal[^\\x00-\\x08]*vertex[^\\x00-\\x08]*");
    private static final Pattern NAME_END = Pattern.compile("(?i)(^|\\s)facet\\s+normal\\s");

    private final SceneBuilder scene = Scene.builder();
    private final RecentVertices vertices = new RecentVertices(scene);
    private final IntList corners = new IntList();

    private StlReader() {}

    static Scene read(Source source) throws IOException {
        StlReader reader = new StlReader();
        if (isText(source)) {
            Statements statements = new Statements(source.content(), 0);
            statements.namingTheLine(() -> reader.readSolids(statements));
        } else {
            reader.readBinary(source);
        }
        if (reader.scene.faceCount() == 0) {
            throw Source.noFaces(false);
        }
        return reader.scene.build();
    }

    /** Many binary headers start with "solid" too. But the count's high byte is a control character. */
    private static boolean isText(Source source) throws IOException {
        String head = source.head();
        if (head.startsWith("\u00ff\u00fes\0") || head.startsWith("\u00fe\u00ff\0s")) {
            throw new BadInputException("it is UTF-16 text; save it as UTF-8 or ASCII");
        }
        return !CONTROL_CHARACTER.matcher(head).find()
                || TEXT_FACET.matcher(head).results().anyMatch(facet -> facet.end() > HEADER_BYTES);
    }

    private void readBinary(Source source) throws IOException {
        BinaryData data = new BinaryData(source.content(), ByteOrder.LITTLE_ENDIAN);
        ByteBuffer bytes = data.buffer();
        if (!data.has(HEADER_BYTES)) {
            throw Source.truncated("inside its header");
        }
        long count = Integer.toUnsignedLong(bytes.position(HEADER_BYTES - 4).getInt());
        source.requireRoomFor(HEADER_BYTES + (double) count * FACET_BYTES, count + " triangles");
        Limit.TRIANGLES.require(count);
        // An exporter that writes to a pipe cannot go back to fill in the count.
        while (count == 0 ? data.has(1) : scene.faceCount() < count) {
            if (!data.has(FACET_BYTES)) {
                throw Source.truncated("inside triangle " + scene.faceCount());
            }
            int end = bytes.position() + FACET_BYTES;
            bytes.position(bytes.position() + 12);
            try {
                scene.face(vertexIn(bytes), vertexIn(bytes), vertexIn(bytes));
            } catch (BadInputException e) {
                throw e.in("triangle " + scene.faceCount());
            }
            bytes.position(end);
        }
        if (data.has(FACET_BYTES) && !data.restIsPadding()) {
            throw new BadInputException("the header's count is " + count + " triangles, but more data follows them");
        }
    }

    private int vertexIn(ByteBuffer bytes) {
        return vertices.at(bytes.getFloat(), bytes.getFloat(), bytes.getFloat());
    }

    private SceneBuilder readSolids(Statements text) throws IOException {
        boolean isOpen = false;
        boolean hasWord = text.nextStatement();
        while (hasWord) {
            if (text.is("facet")) {
                readFacet(text);
                hasWord = text.nextWordAnywhere();
            } else if (text.is("end") || text.word().regionMatches(true, 0, "endsolid", 0, 8)) {
                isOpen = false;
                hasWord = text.nextStatement();
            } else if (text.word().regionMatches(true, 0, "solid", 0, 5)) {
                isOpen = true;
                hasWord = readName(text);
            } else if (text.is("color")) {
                hasWord = text.nextStatement();
            } else {
                throw unexpected(text, "solid, facet or endsolid");
            }
        }
        if (isOpen) {
            throw Source.truncated("without endsolid");
        }
        return scene;
    }

    /** The name runs to the end of the line, or to a facet on the same line. */
    private boolean readName(Statements text) throws IOException {
        text.takeOnly(5);
        String[] parts = NAME_END.split(text.name(), 2);
        scene.style(FaceStyle.PLAIN.withObject(parts[0].replace('\0', ' ').strip()));
        while (parts.length > 1 && text.nextWord()) {
            if (text.is("facet")) {
                return true;
            }
        }
        return text.nextStatement();
    }

    private void readFacet(Statements text) throws IOException {
        // The normal is passed over unread, since exporters write nan for a facet with no area.
        for (int words = 0; !next(text).is("vertex"); words++) {
            if (words == WORDS_BEFORE_CORNERS) {
                throw unexpected(text, "vertex");
            }
        }
        corners.clear();
        while (text.is("vertex")) {
            corners.add(vertices.at(
                    next(text).number(), next(text).number(), next(text).number()));
            next(text);
        }
        requireEnd(text, "endloop", "loop");
        requireEnd(next(text), "endfacet", "facet");
        scene.face(corners.toArray());
    }

    private void requireEnd(Statements text, String joined, String parted) throws IOException {
        if (!text.is(joined) && !(text.is("end") && next(text).is(parted))) {
            throw unexpected(text, joined);
        }
    }

    private Statements next(Statements text) throws IOException {
        if (!text.nextWordAnywhere()) {
            throw Source.truncated("inside facet " + scene.faceCount());
        }
        return text;
    }

    private static BadInputException unexpected(Statements text, String expected) {
        return new BadInputException("expected " + expected + ", found " + FileFaults.quote(text.word())
                + "; the file is damaged or truncated");
    }
}
