package hsr.io.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A stream of binary numbers. */
final class BinaryData {
    private final InputStream in;
    private final ByteBuffer buffer;

    BinaryData(InputStream in, ByteOrder order) {
        this.in = in;
        buffer = ByteBuffer.allocate(1 << 16).order(order).limit(0);
    }

    /** Whether that many more bytes, a few at most, can be read from {@link #buffer}. */
    boolean has(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            buffer.compact();
            int read = in.readNBytes(buffer.array(), buffer.position(), buffer.remaining());
            buffer.limit(buffer.position() + read).position(0);
        }
        return buffer.remaining() >= bytes;
    }

    ByteBuffer buffer() {
        return buffer;
    }

    /** Reads to the end, and returns whether all of that was zeros or white space. */
    boolean restIsPadding() throws IOException {
        while (has(1)) {
            byte next = buffer.get();
            if (next != 0 && !Character.isWhitespace(next)) {
                return false;
            }
        }
        return true;
    }
}
