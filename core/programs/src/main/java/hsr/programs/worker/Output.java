package hsr.programs.worker;

import hsr.io.OutputFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes the protocol's values. */
final class Output {
    private static final int BUFFER_BYTES = 1 << 16;

    private final OutputStream out;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private long count;

    Output(OutputStream out) {
        this.out = out;
    }

    /** The bytes that have been sent. */
    long count() {
        return count;
    }

    void tag(Tag tag) throws IOException {
        bytes(tag.name().getBytes(StandardCharsets.US_ASCII));
    }

    void whole(int value) throws IOException {
        withRoomFor(Integer.BYTES).putInt(value);
    }

    void flag(boolean value) throws IOException {
        whole(value ? 1 : 0);
    }

    void wide(long value) throws IOException {
        withRoomFor(Long.BYTES).putLong(value);
    }

    void real(double value) throws IOException {
        withRoomFor(Double.BYTES).putDouble(value);
    }

    void text(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        whole(bytes.length);
        bytes(bytes);
    }

    void bytes(byte[] bytes) throws IOException {
        bytes(bytes, 0, bytes.length);
    }

    private void bytes(byte[] bytes, int start, int end) throws IOException {
        for (int from = start; from < end; from += BUFFER_BYTES) {
            int length = Math.min(BUFFER_BYTES, end - from);
            withRoomFor(length).put(bytes, from, length);
        }
    }

    /** Sends a file with no length in front, as it is made. */
    void file(OutputFile.Content content) throws IOException {
        content.writeTo(new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                withRoomFor(1).put((byte) value);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                bytes(bytes, offset, offset + length);
            }
        });
    }

    void flush() throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        out.flush();
        count += buffer.position();
        buffer.clear();
    }

    private ByteBuffer withRoomFor(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            flush();
        }
        return buffer;
    }
}
