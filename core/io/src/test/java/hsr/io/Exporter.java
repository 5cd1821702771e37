package hsr.io;

import hsr.model.Scene;
import hsr.model.Vector3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Writes a scene in each form that can be read. Those that hold floats hold only triangles. */
enum Exporter {
    OBJ(".obj"),
    OFF(".off"),
    TEXT_PLY(".ply"),
    LITTLE_PLY(".ply"),
    BIG_PLY(".ply"),
    TEXT_STL(".stl"),
    BINARY_STL(".stl"),
    GLB(".glb");

    final String ending;

    Exporter(String ending) {
        this.ending = ending;
    }

    boolean holdsFloats() {
        return this == BINARY_STL || this == GLB;
    }

    byte[] write(Scene scene) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        switch (this) {
            case OBJ -> ObjWriter.write(scene, out);
            case OFF ->
                out.write(ascii("OFF\n" + scene.vertexCount() + " " + scene.faceCount() + " 0\n" + lists(scene)));
            case TEXT_PLY -> out.write(ascii(plyHeader(scene, "ascii") + lists(scene)));
            case LITTLE_PLY -> out.write(binaryPly(scene, "binary_little_endian", ByteOrder.LITTLE_ENDIAN));
            case BIG_PLY -> out.write(binaryPly(scene, "binary_big_endian", ByteOrder.BIG_ENDIAN));
            case TEXT_STL -> out.write(ascii(textStl(scene)));
            case BINARY_STL -> out.write(binaryStl(scene));
            case GLB ->
                out.write(new GltfFile(Samples.faces(scene).stream()
                                .flatMap(List::stream)
                                .flatMapToDouble(Exporter::numbers)
                                .toArray())
                        .glb("'nodes':[{'mesh':0}]"));
        }
        return out.toByteArray();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static DoubleStream numbers(Vector3 at) {
        return DoubleStream.of(at.x(), at.y(), at.z());
    }

    private static String line(Vector3 at) {
        return at.x() + " " + at.y() + " " + at.z() + "\n";
    }

    private static String lists(Scene scene) {
        StringBuilder text = new StringBuilder();
        IntStream.range(0, scene.vertexCount()).forEach(vertex -> text.append(line(scene.position(vertex))));
        for (int face = 0; face < scene.faceCount(); face++) {
            text.append(scene.faceVertices(face).length);
            Arrays.stream(scene.faceVertices(face))
                    .forEach(vertex -> text.append(' ').append(vertex));
            text.append('\n');
        }
        return text.toString();
    }

    private static String plyHeader(Scene scene, String format) {
        return "ply\nformat " + format + " 1.0\nelement vertex " + scene.vertexCount()
                + "\nproperty double x\nproperty double y\nproperty double z\nelement face " + scene.faceCount()
                + "\nproperty list ushort uint vertex_indices\nend_header\n";
    }

    private static byte[] binaryPly(Scene scene, String format, ByteOrder order) {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 16).order(order).put(ascii(plyHeader(scene, format)));
        IntStream.range(0, scene.vertexCount())
                .forEach(vertex -> numbers(scene.position(vertex)).forEach(bytes::putDouble));
        for (int face = 0; face < scene.faceCount(); face++) {
            bytes.putShort((short) scene.faceVertices(face).length);
            Arrays.stream(scene.faceVertices(face)).forEach(bytes::putInt);
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private static String textStl(Scene scene) {
        return Samples.faces(scene).stream()
                .map(face -> face.stream()
                        .map(at -> "vertex " + line(at))
                        .collect(Collectors.joining("", "facet normal 0 0 0\nouter loop\n", "endloop\nendfacet\n")))
                .collect(Collectors.joining("", "solid\n", "endsolid\n"));
    }

    private static byte[] binaryStl(Scene scene) {
        ByteBuffer bytes = ByteBuffer.allocate(84 + 50 * scene.faceCount()).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(ascii("solid facet normal vertex")).position(80).putInt(scene.faceCount());
        for (List<Vector3> face : Samples.faces(scene)) {
            bytes.position(bytes.position() + 12);
            face.stream().flatMapToDouble(Exporter::numbers).forEach(value -> bytes.putFloat((float) value));
            bytes.putShort((short) 0);
        }
        return bytes.array();
    }
}
