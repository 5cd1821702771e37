package hsr.io.read.gltf;

import com.openize.drako.DataType;
import com.openize.drako.DracoMesh;
import com.openize.drako.PointAttribute;
import hsr.io.JsonField;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The triangles and attributes in a buffer view that Draco has compressed, decoded when they are first needed. */
final class DracoData {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    private static final Map<Integer, Integer> COMPONENT_TYPES = Map.of(
            DataType.INT8, Accessor.BYTE,
            DataType.UINT8, Accessor.UNSIGNED_BYTE,
            DataType.INT16, Accessor.SHORT,
            DataType.UINT16, Accessor.UNSIGNED_SHORT,
            DataType.UINT32, Accessor.UNSIGNED_INT,
            DataType.FLOAT32, Accessor.FLOAT);

    private final JsonField view;
    private final DracoStream stream;
    private final Map<String, Accessor> accessors = new HashMap<>();
    private @Nullable DracoMesh decoded;

    DracoData(ByteBuffer bytes, JsonField view) {
        this.view = view;
        stream = view.placing(() -> new DracoStream(bytes));
    }

    int triangleCount() {
        return stream.triangleCount();
    }

    /** Refuses counts that the accessors do not account for, before the decoder allocates by them. */
    void requireWithin(long triangles, long vertices) {
        if (triangleCount() > triangles || stream.pointCount() > Math.max(vertices, 3L * triangleCount())) {
            throw view.fault("its Draco data claims " + triangleCount() + " triangles and " + stream.pointCount()
                    + " vertices, more than its accessors have");
        }
    }

    private DracoMesh mesh() {
        if (decoded == null) {
            decoded = view.placing(() -> DracoDecoder.decode(stream));
        }
        return decoded;
    }

    /** Three vertices for each triangle. */
    int[] corners() {
        DracoMesh mesh = mesh();
        int[] corners = new int[3 * triangleCount()];
        for (int corner = 0; corner < corners.length; corner++) {
            corners[corner] = mesh.readCorner(corner);
            if (corners[corner] < 0 || corners[corner] >= mesh.getNumPoints()) {
                throw DracoStream.damaged().in(view.place());
            }
        }
        return corners;
    }

    /** For a plain array, such as a morph target, that has to line up with the decoded vertices. */
    void requireVertexOrder(JsonField array) {
        if (!stream.keepsVertexOrder()) {
            throw array.fault("a plain array beside this Draco data is not supported; use the sequential encoding");
        }
    }

    Accessor attribute(JsonField id, JsonField json, String[] types, Document document) throws IOException {
        Accessor accessor = accessors.get(id.place());
        if (accessor == null) {
            long wanted = id.whole();
            PointAttribute attribute = IntStream.range(0, mesh().getNumAttributes())
                    .mapToObj(mesh()::attribute)
                    .filter(other -> Short.toUnsignedInt(other.getUniqueId()) == wanted)
                    .findFirst()
                    .orElseThrow(() -> id.fault("its Draco data has no attribute " + wanted));
            int width = attribute.getComponentsCount();
            Integer type = COMPONENT_TYPES.get(attribute.getDataType());
            if (type == null || Arrays.stream(types).map(Accessor.WIDTHS::get).noneMatch(other -> other == width)) {
                throw id.fault(
                        "its Draco attribute must be " + String.join(" or ", types) + ", of a type that glTF has");
            }
            accessor = new Accessor(json, elementsOf(attribute), type, width, document);
            accessors.put(id.place(), accessor);
        }
        return accessor;
    }

    /** Draco keeps each value once, however many vertices share it. */
    private ByteBuffer elementsOf(PointAttribute attribute) {
        int size = attribute.getByteStride();
        int points = mesh().getNumPoints();
        if ((long) size * points > Document.MOST_BUFFER_BYTES) {
            throw view.fault("its Draco data is over the limit of 2 GiB for a buffer");
        }
        ByteBuffer elements = ByteBuffer.allocate(size * points);
        byte[] values = attribute.getBuffer().getBuffer();
        try {
            for (int point = 0; point < points; point++) {
                elements.put(values, attribute.getBytePos(attribute.mappedIndex(point)), size);
            }
        } catch (IndexOutOfBoundsException e) {
            throw DracoStream.damaged().in(view.place());
        }
        return elements;
    }
}
