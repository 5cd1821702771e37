package hsr.io.read.gltf;

import hsr.io.JsonField;
import hsr.model.BadInputException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.lwjgl.system.Configuration;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * A buffer view that meshoptimizer has compressed. The native decoders check their data but trust their arguments, so
 * every argument is checked here first.
 */
final class MeshoptView {
    static final List<String> EXTENSIONS = List.of("KHR_meshopt_compression", "EXT_meshopt_compression");

    /** At best, two bits tell that one byte is the same in 256 vertices. */
    private static final int MOST_EXPANSION = 1024;

    private static final int NEWEST_CODEC = 1;

    private enum Mode {
        ATTRIBUTES(0xA),
        TRIANGLES(0xE),
        INDICES(0xD);

        /** The high half of the data's first byte. The low half is the codec's version. */
        final int mark;

        Mode(int mark) {
            this.mark = mark;
        }
    }

    private enum Filter {
        NONE,
        OCTAHEDRAL,
        QUATERNION,
        EXPONENTIAL,
        COLOR
    }

    private final JsonField json;
    private final Mode mode;
    private final Filter filter;
    private final long count;
    private final long stride;

    MeshoptView(JsonField json) {
        this.json = json;
        mode = oneOf(json.get("mode"), Mode.values());
        filter = json.get("filter").exists() ? oneOf(json.get("filter"), Filter.values()) : Filter.NONE;
        count = json.get("count").whole();
        stride = json.get("byteStride").whole();
        if (mode == Mode.ATTRIBUTES) {
            json.get("byteStride")
                    .require(stride > 0 && stride <= 256 && stride % 4 == 0, "a multiple of 4, up to 256");
        } else {
            json.get("byteStride").require(stride == 2 || stride == 4, "2 or 4");
            json.get("filter").require(filter == Filter.NONE, "NONE for indices");
        }
        json.get("byteStride").require(filter != Filter.QUATERNION || stride == 8, "8 for this filter");
        json.get("byteStride")
                .require(
                        (filter != Filter.OCTAHEDRAL && filter != Filter.COLOR) || stride <= 8,
                        "4 or 8 for this filter");
        json.get("count").require(mode != Mode.TRIANGLES || count % 3 == 0, "a multiple of 3");
        json.get("count")
                .require(decodedLength() <= Document.MOST_BUFFER_BYTES, "within the limit of 2 GiB for a buffer");
    }

    private static <T extends Enum<T>> T oneOf(JsonField field, T[] choices) {
        for (T choice : choices) {
            if (choice.name().equals(field.text(""))) {
                return choice;
            }
        }
        throw field.fault("it must be one of " + List.of(choices));
    }

    long decodedLength() {
        return count * stride;
    }

    ByteBuffer decode(ByteBuffer stored) {
        if (!stored.hasRemaining()
                || (stored.get(0) & 0xFF) >> 4 != mode.mark
                || decodedLength() > (long) MOST_EXPANSION * stored.remaining()) {
            throw damaged();
        }
        if ((stored.get(0) & 0xF) > NEWEST_CODEC) {
            throw json.fault(
                    "version " + (stored.get(0) & 0xF) + " of the meshopt codec is not supported; 0 and 1 are");
        }
        ByteBuffer encoded =
                ByteBuffer.allocateDirect(stored.remaining()).put(stored).flip();
        ByteBuffer decoded = ByteBuffer.allocateDirect((int) decodedLength());
        try {
            Native.decode(this, encoded, decoded);
            return decoded;
        } catch (LinkageError e) {
            throw new BadInputException(
                    "the native library for meshopt compression cannot be loaded; it needs Linux, macOS or Windows on"
                            + " x86-64 or 64-bit ARM, and a temporary folder from which programs may run",
                    e);
        } finally {
            // The library holds only its address.
            Reference.reachabilityFence(encoded);
        }
    }

    private BadInputException damaged() {
        return json.fault("its meshopt data is damaged");
    }

    /** A class of its own, so that LWJGL is loaded only when there is something to decode. */
    private static final class Native {
        static {
            if (Runtime.version().feature() >= 25) {
                // The usual one makes Java print warnings.
                Configuration.MEMORY_BACKEND.set("ffm");
            }
            // LWJGL would print advice of its own about a missing library.
            Configuration.DEBUG_STREAM.set(
                    new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        }

        static void decode(MeshoptView view, ByteBuffer from, ByteBuffer to) {
            int status = switch (view.mode) {
                case ATTRIBUTES -> MeshOptimizer.meshopt_decodeVertexBuffer(to, view.count, view.stride, from);
                case TRIANGLES -> MeshOptimizer.meshopt_decodeIndexBuffer(to, view.count, view.stride, from);
                case INDICES -> MeshOptimizer.meshopt_decodeIndexSequence(to, view.count, view.stride, from);
            };
            if (status != 0) {
                throw view.damaged();
            }
            switch (view.filter) {
                case OCTAHEDRAL -> MeshOptimizer.meshopt_decodeFilterOct(to, view.count, view.stride);
                case QUATERNION -> MeshOptimizer.meshopt_decodeFilterQuat(to, view.count, view.stride);
                case EXPONENTIAL -> MeshOptimizer.meshopt_decodeFilterExp(to, view.count, view.stride);
                case COLOR -> MeshOptimizer.meshopt_decodeFilterColor(to, view.count, view.stride);
                case NONE -> {}
            }
        }
    }
}
