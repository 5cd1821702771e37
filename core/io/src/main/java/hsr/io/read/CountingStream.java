package hsr.io.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Tells a listener how many bytes have been read in all. */
public final class CountingStream extends InputStream {
    private final InputStream in;
    private final LongConsumer listener;
    private long count;

    public CountingStream(InputStream in, LongConsumer listener) {
        this.in = in;
        this.listener = listener;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = in.read(into, offset, length);
        count += Math.max(0, read);
        listener.accept(count);
        return read;
    }

    /** Java's gzip reader looks for a further member only if this is not 0, and a pipe cannot be asked. */
    @Override
    public int available() {
        return 1;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
