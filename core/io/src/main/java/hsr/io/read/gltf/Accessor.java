package hsr.io.read.gltf;

import hsr.io.JsonField;
import hsr.model.Limit;
import hsr.model.Vector3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A typed array in a glTF file, with its sparse changes. All of it is checked to lie within its buffers. */
final class Accessor {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;
    static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    /** Elements in a buffer view. */
    private record Run(ByteBuffer bytes, int type, int stride) {
        double get(int element, int component) {
            int at = element * stride + component * bytesOf(type);
            return switch (type) {
                case BYTE -> bytes.get(at);
                case UNSIGNED_BYTE -> bytes.get(at) & 0xFF;
                case SHORT -> bytes.getShort(at);
                case UNSIGNED_SHORT -> bytes.getChar(at);
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
                default -> bytes.getFloat(at);
            };
        }
    }

    private final JsonField json;
    private final int count;
    private final int width;
    private final double fullValue;

    /** Null where all are zero. */
    private final @Nullable Run dense;

    private int[] changedElements = {};
    private @Nullable Run changes;

    Accessor(JsonField json, Document document) throws IOException {
        this.json = json;
        json.get("count")
                .require(
                        json.get("count").whole() <= Limit.VERTICES.most(),
                        "within the limit of " + Limit.VERTICES.most());
        count = (int) json.get("count").whole();
        width = Objects.requireNonNull(WIDTHS.get(json.get("type").text()));
        int type = typeOf(json);
        fullValue = fullValueOf(json, type);
        dense = json.get("bufferView").exists() ? run(json, type, width, count, document) : null;
        if (json.get("sparse").exists()) {
            readChanges(json.get("sparse"), type, document);
        }
    }

    /** One whose elements a decoder gave. They have the decoder's count and type, which exporters may misstate. */
    Accessor(JsonField json, ByteBuffer elements, int type, int width, Document document) throws IOException {
        this.json = json;
        this.width = width;
        count = elements.capacity() / (width * bytesOf(type));
        fullValue = fullValueOf(json, type);
        dense = new Run(elements.order(ByteOrder.LITTLE_ENDIAN), type, width * bytesOf(type));
        if (json.get("sparse").exists()) {
            readChanges(json.get("sparse"), typeOf(json), document);
        }
    }

    private static double fullValueOf(JsonField json, int type) {
        return !json.get("normalized").flag(false) || type == FLOAT
                ? 1
                : Math.scalb(1.0, 8 * bytesOf(type) - (type == BYTE || type == SHORT ? 1 : 0)) - 1;
    }

    private static int typeOf(JsonField json) {
        long type = json.get("componentType").whole();
        json.get("componentType")
                .require(type >= BYTE && type <= FLOAT && type != 5124, "one of 5120 to 5123, 5125 and 5126");
        return (int) type;
    }

    private static int bytesOf(int type) {
        return type <= UNSIGNED_BYTE ? 1 : type <= UNSIGNED_SHORT ? 2 : 4;
    }

    private static Run run(JsonField json, int type, int width, int count, Document document) throws IOException {
        JsonField view = json.get("bufferView").itemOf(document.root().get("bufferViews"));
        ByteBuffer bytes = document.bytesOf(view);
        int size = width * bytesOf(type);
        // Early exporters wrote a stride of 0 for none.
        long stride = view.get("byteStride").whole(0) == 0
                ? size
                : view.get("byteStride").whole();
        view.get("byteStride").require(stride >= size && stride <= 252, "from " + size + " to 252");
        long offset = json.get("byteOffset").whole(0);
        if (offset + (count == 0 ? 0 : stride * (count - 1) + size) > bytes.capacity()) {
            throw json.fault(view.place() + " is too short for a count of " + count);
        }
        return new Run(bytes.position((int) offset).slice().order(ByteOrder.LITTLE_ENDIAN), type, (int) stride);
    }

    private void readChanges(JsonField sparse, int type, Document document) throws IOException {
        long changed = sparse.get("count").whole();
        sparse.get("count").require(changed <= count, "at most the accessor's count");
        Run indices = run(sparse.get("indices"), typeOf(sparse.get("indices")), 1, (int) changed, document);
        changes = run(sparse.get("values"), type, width, (int) changed, document);
        changedElements = new int[(int) changed];
        for (int k = 0; k < changed; k++) {
            changedElements[k] = (int) indices.get(k, 0);
            if (changedElements[k] >= count || changedElements[k] <= (k == 0 ? -1 : changedElements[k - 1])) {
                throw sparse.fault("its indices must rise, and stay below the accessor's count");
            }
        }
    }

    int count() {
        return count;
    }

    int width() {
        return width;
    }

    Accessor requireCount(long least) {
        json.get("count").require(count >= least, "at least " + least + ", to match the arrays beside it");
        return this;
    }

    double get(int element, int component) {
        int change = changes == null ? -1 : Arrays.binarySearch(changedElements, element);
        double value = changes != null && change >= 0
                ? changes.get(change, component)
                : dense == null ? 0 : dense.get(element, component);
        return fullValue == 1 ? value : Math.max(-1, value / fullValue);
    }

    double[] get(int element) {
        double[] components = new double[width];
        Arrays.setAll(components, component -> get(element, component));
        return components;
    }

    Vector3 vector(int element) {
        return new Vector3(get(element, 0), get(element, 1), get(element, 2));
    }

    /** A single component, as a position among that many things. */
    int index(int element, int component, int things, String what) {
        double index = get(element, component);
        if (!(index >= 0 && index < things && index == (int) index)) {
            throw json.fault("the index " + (long) index + " is out of range; there are " + things + " " + what);
        }
        return (int) index;
    }
}
