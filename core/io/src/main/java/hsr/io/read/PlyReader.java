package hsr.io.read;

import hsr.io.FileFaults;
import hsr.io.read.PlyHeader.Element;
import hsr.io.read.PlyHeader.Property;
import hsr.model.BadInputException;
import hsr.model.FaceStyle;
import hsr.model.IntList;
import hsr.model.Limit;
import hsr.model.Scene;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads PLY. Each {@code face} is a face, and so is each triangle of {@code tristrips}. */
final class PlyReader {
    private static final List<String> NUMBERS = List.of("x", "y", "z", "red", "green", "blue", "alpha", "object_id");
    private static final int RED = 3;
    private static final int ALPHA = 6;
    private static final int OBJECT = 7;
    private static final int CORNERS = 8;
    private static final int UNUSED = -1;
    private static final int STRIP_END = -1;

    private final PlyHeader header;
    private final PlyValues values;
    private final CountedMesh mesh;
    private final double[] numbers = new double[NUMBERS.size()];
    private final IntList corners = new IntList();
    private final Map<Double, FaceStyle> objects = new HashMap<>();

    PlyReader(Source source) throws IOException {
        header = new PlyHeader(source);
        values = PlyValues.after(header, source);
        mesh = new CountedMesh(
                header.countOf("vertex"),
                header.countOf("face") + header.countOf("tristrips"),
                values instanceof PlyValues.Text lines ? lines.text() : null);
    }

    Scene read() throws IOException {
        if (header.countOf("face") + header.countOf("tristrips") == 0) {
            // A point cloud may be large.
            throw Source.noFaces(header.countOf("vertex") > 0);
        }
        return readMesh().build();
    }

    CountedMesh readMesh() throws IOException {
        for (Element element : header.elements) {
            readElement(element);
        }
        if (!values.isAtEnd()) {
            throw values.placed(new BadInputException("more data follows than the header's counts cover"));
        }
        return mesh;
    }

    private void readElement(Element element) throws IOException {
        boolean isVertex = element.name().equals("vertex");
        boolean isFace = element.name().equals("face");
        boolean isStrips = element.name().equals("tristrips");
        Property[] properties = element.properties().toArray(Property[]::new);
        int[] roles = Arrays.stream(properties)
                .mapToInt(property -> isVertex || isFace || isStrips ? roleOf(property, isVertex) : UNUSED)
                .map(role -> role == OBJECT && !isFace ? UNUSED : role)
                .toArray();
        if (element.count() > 0 && isVertex && !has(roles, 0, 1, 2)) {
            throw new BadInputException("its vertices lack the property x, y or z");
        }
        if (element.count() > 0 && (isFace || isStrips) && !has(roles, CORNERS)) {
            throw new BadInputException("its faces lack the list vertex_indices");
        }
        int channels = !has(roles, RED, RED + 1, RED + 2) ? 0 : has(roles, ALPHA) ? 4 : 3;
        boolean hasObjects = has(roles, OBJECT);
        for (long index = 0; index < element.count() && properties.length > 0; index++) {
            try {
                for (int k = 0; k < properties.length; k++) {
                    readProperty(properties[k], roles[k], isStrips);
                }
                values.endRecord();
                if (isVertex) {
                    paint(mesh.vertexColours, mesh.vertex(numbers[0], numbers[1], numbers[2]), channels);
                } else if (isFace) {
                    if (hasObjects) {
                        mesh.style(objects.computeIfAbsent(numbers[OBJECT], PlyReader::styleOfObject));
                    }
                    mesh.face(corners);
                    paint(mesh.faceColours, mesh.faceCount() - 1, channels);
                }
            } catch (BadInputException e) {
                throw values.placed(
                        e.in(FileFaults.printable(element.name()) + " " + index + " of " + element.count()));
            }
        }
    }

    private static FaceStyle styleOfObject(double id) {
        return FaceStyle.PLAIN.withObject(id == (long) id ? Long.toString((long) id) : Double.toString(id));
    }

    private static int roleOf(Property property, boolean isVertex) {
        String name = property.name().toLowerCase(Locale.ROOT).replaceFirst("^diffuse_", "");
        if (property.lengthType() == null) {
            return NUMBERS.indexOf(name);
        }
        return !isVertex && name.matches("vertex_ind(ex|ices|exes)") ? CORNERS : UNUSED;
    }

    private static boolean has(int[] roles, int... wanted) {
        return Arrays.stream(wanted).allMatch(role -> Arrays.stream(roles).anyMatch(other -> other == role));
    }

    private void paint(Colours colours, int index, int channels) {
        if (channels > 0) {
            colours.set(index, numbers, RED, channels);
        }
    }

    private void readProperty(Property property, int role, boolean isStrips) throws IOException {
        PlyType type = property.type();
        PlyType lengthType = property.lengthType();
        double length = lengthType == null ? 1 : values.read(lengthType);
        if (!(length >= 0 && length == Math.rint(length))) {
            throw new BadInputException("a list cannot have the length " + length);
        }
        if (role == UNUSED) {
            for (long k = 0; k < (long) length; k++) {
                values.skip(type);
            }
        } else if (role != CORNERS) {
            numbers[role] =
                    role < RED || role == OBJECT ? values.coordinate(type) : values.read(type) / type.fullColour();
        } else if (isStrips) {
            readStrips((long) length, type);
        } else {
            corners.clear();
            for (int k = Limit.CORNERS.require((long) length); k > 0; k--) {
                corners.add(mesh.requireVertex(values.read(type)));
            }
        }
    }

    private void readStrips(long length, PlyType type) throws IOException {
        int[] lastTwo = new int[2];
        long inStrip = 0;
        for (long k = 0; k < length; k++) {
            double index = values.read(type);
            if (index == STRIP_END) {
                inStrip = 0;
                continue;
            }
            int vertex = mesh.requireVertex(index);
            // Each vertex replaces the older of the two, which turns every second triangle back.
            if (inStrip >= 2) {
                corners.clear();
                corners.add(lastTwo[0]);
                corners.add(lastTwo[1]);
                corners.add(vertex);
                mesh.face(corners);
            }
            lastTwo[(int) (inStrip++ % 2)] = vertex;
        }
    }
}
