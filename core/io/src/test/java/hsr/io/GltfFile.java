package hsr.io;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Builds glTF files. Accessor 0 is the triangle on the x and y axes, unless positions are given. */
final class GltfFile {
    private final ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    GltfFile() {
        this(0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    GltfFile(double... positions) {
        floats("VEC3", positions);
    }

    GltfFile floats(String type, double... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.putFloat((float) value));
        return add(start, type, values.length, "5126");
    }

    GltfFile shorts(String type, boolean normalized, int... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.putShort((short) value));
        return add(start, type, values.length, normalized ? "5122,'normalized':true" : "5123");
    }

    private GltfFile add(int start, String type, int values, String componentType) {
        int width = Map.of("SCALAR", 1, "VEC3", 3, "VEC4", 4, "MAT4", 16).get(type);
        views.add("{'buffer':0,'byteOffset':" + start + ",'byteLength':" + (data.position() - start) + "}");
        data.position((data.position() + 3) & ~3);
        return accessor("{'bufferView':" + (views.size() - 1) + ",'type':'" + type + "','count':" + values / width
                + ",'componentType':" + componentType + "}");
    }

    GltfFile accessor(String json) {
        accessors.add(json);
        return this;
    }

    byte[] buffer() {
        return Arrays.copyOf(data.array(), data.position());
    }

    /** The fields are JSON with single quotes. Without meshes among them, there is one of accessor 0. */
    String json(String fields, String uri) {
        String meshes = fields.contains("'meshes'") ? "" : "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],";
        return ("{'asset':{'version':'2.0'}," + meshes + fields + ",'accessors':" + accessors + ",'bufferViews':"
                        + views + ",'buffers':[{'byteLength':" + data.position()
                        + (uri.isEmpty() ? "" : ",'uri':'" + uri + "'") + "}]}")
                .replace('\'', '"');
    }

    byte[] glb(String fields) {
        String text = json(fields, "");
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.UTF_8);
        int length = 28 + json.length + data.position();
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0x46546C67)
                .putInt(2)
                .putInt(length)
                .putInt(json.length)
                .putInt(0x4E4F534A)
                .put(json)
                .putInt(data.position())
                .putInt(0x004E4942)
                .put(buffer())
                .array();
    }
}
