package hsr.io.read.gltf;

import hsr.model.BadInputException;
import hsr.model.Limit;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The header of a mesh in Draco's bitstream 2.2. Its counts are checked before the decoder allocates by them. */
final class DracoStream {
    private static final int HEADER_BYTES = 11;
    private static final int FLAGS_AT = 9;
    private static final int MESH = 1;
    private static final int SEQUENTIAL = 0;
    private static final int HAS_METADATA = 0x8000;
    private static final int LEAST_POINTS_WITH_WIDE_INDICES = 1 << 21;

    private final ByteBuffer bytes;
    private final int bodyAt;
    private final int triangleCount;
    private final int pointCount;
    private final boolean keepsVertexOrder;

    /** Where the indices start, if they are plain 32-bit numbers; else 0. */
    private final int wideIndicesAt;

    DracoStream(ByteBuffer data) {
        bytes = data.slice().order(ByteOrder.LITTLE_ENDIAN);
        try {
            boolean isSequential = readHeader() == SEQUENTIAL;
            if ((bytes.getChar() & HAS_METADATA) != 0) {
                skipMetadata();
            }
            bodyAt = bytes.position();
            if (isSequential) {
                triangleCount = Limit.TRIANGLES.require(varint());
                pointCount = Limit.VERTICES.require(varint());
                boolean isPlain = bytes.get() != 0;
                wideIndicesAt = isPlain && pointCount >= LEAST_POINTS_WITH_WIDE_INDICES ? bytes.position() : 0;
                keepsVertexOrder = true;
            } else {
                skip(1);
                pointCount = Limit.VERTICES.require(varint());
                triangleCount = Limit.TRIANGLES.require(varint());
                wideIndicesAt = 0;
                // Where all attributes share the positions' connectivity, Drako numbers vertices in its own way.
                keepsVertexOrder = bytes.get() != 0;
            }
        } catch (BufferUnderflowException e) {
            throw damaged();
        }
    }

    /** Returns the method of encoding. */
    private int readHeader() {
        byte[] mark = new byte[5];
        bytes.get(mark);
        if (!new String(mark, StandardCharsets.US_ASCII).equals("DRACO")) {
            throw new BadInputException("it is not Draco data");
        }
        String version = (bytes.get() & 0xFF) + "." + (bytes.get() & 0xFF);
        if (bytes.get() != MESH) {
            throw new BadInputException("its Draco data is a point cloud, not a mesh");
        }
        if (!version.equals("2.2")) {
            throw new BadInputException("version " + version + " of the Draco bitstream is not supported; only 2.2 is");
        }
        return bytes.get();
    }

    private void skipMetadata() {
        for (long attributes = varint(); attributes > 0; attributes--) {
            varint();
            skipMetadataTree();
        }
        skipMetadataTree();
    }

    private void skipMetadataTree() {
        for (long waiting = 1; waiting > 0; ) {
            for (long entries = varint(); entries > 0; entries--) {
                skipName();
                skip(varint());
            }
            waiting += varint() - 1;
            if (waiting > 0) {
                skipName();
            }
        }
    }

    private void skipName() {
        skip(bytes.get() & 0xFF);
    }

    private void skip(long length) {
        if (length > bytes.remaining()) {
            throw damaged();
        }
        bytes.position(bytes.position() + (int) length);
    }

    private long varint() {
        long value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            byte next = bytes.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw damaged();
    }

    static BadInputException damaged() {
        return new BadInputException("its Draco data is damaged");
    }

    int triangleCount() {
        return triangleCount;
    }

    /** Before any are split along the seams of attributes. */
    int pointCount() {
        return pointCount;
    }

    /** Whether Drako gives the vertices in the order of the format's own decoder. */
    boolean keepsVertexOrder() {
        return keepsVertexOrder;
    }

    /** The same mesh as Drako can read it: with no metadata, and with varints, which it expects, for wide indices. */
    byte[] forDrako() {
        byte[] all = new byte[bytes.limit()];
        bytes.get(0, all);
        ByteArrayOutputStream out = new ByteArrayOutputStream(all.length);
        out.write(all, 0, FLAGS_AT);
        out.writeBytes(new byte[HEADER_BYTES - FLAGS_AT]);
        int at = bodyAt;
        if (wideIndicesAt > 0) {
            if (12L * triangleCount > all.length - wideIndicesAt) {
                throw damaged();
            }
            out.write(all, at, wideIndicesAt - at);
            for (at = wideIndicesAt; at < wideIndicesAt + 12 * triangleCount; at += 4) {
                int rest = bytes.getInt(at);
                for (; rest >>> 7 != 0; rest >>>= 7) {
                    out.write(rest | 0x80);
                }
                out.write(rest);
            }
        }
        out.write(all, at, all.length - at);
        return out.toByteArray();
    }
}
