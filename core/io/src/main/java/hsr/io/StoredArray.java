package hsr.io;

import hsr.model.BadInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An array in a file, of any size. It is read whole, or an item at a time. For one thread at a time. */
public final class StoredArray implements AutoCloseable {
    private static final int CHUNK_BYTES = 1 << 18;

    /** Items in Fortran order may fill this part of the heap. */
    private static final int HEAP_PARTS = 8;

    private interface Reading<T> {
        T read() throws IOException;
    }

    private final ArrayBytes bytes;
    private final String source;
    private final NpyHeader header;

    private boolean isVerified;
    private @Nullable BadInputException damage;

    // In C order, items are read from one stream, so that a compressed batch is inflated as the frames go by.
    private @Nullable InputStream stream;
    private int nextItem;

    // In Fortran order, every item is spread over the whole file, so one pass gathers many.
    private byte[][] gathered = {};
    private int firstGathered;

    /** Reads only the header, and refuses one that claims more than there can be. */
    StoredArray(ArrayBytes bytes, String source) {
        this.bytes = bytes;
        this.source = source;
        try (InputStream in = bytes.open()) {
            header = NpyHeader.read(in);
            header.requireWithin(bytes.mostBytes() - header.storedBytes());
        } catch (BadInputException e) {
            throw e.in(source);
        } catch (IOException e) {
            throw bytes.fault(e);
        }
    }

    /** Where it is, for messages. */
    public String source() {
        return source;
    }

    public List<Integer> shape() {
        return header.shape();
    }

    /** The shape as NumPy prints it. */
    public String shapeText() {
        return header.shapeText();
    }

    public NpyArray whole() {
        return naming(() -> {
            byte[] values = new byte[header.dataBytesAtOnce()];
            try (InputStream in = bytes.openChecked()) {
                in.skipNBytes(header.storedBytes());
                fill(values, values.length, in);
                bytes.requireIntact(in);
            }
            return new NpyArray(header, ByteBuffer.wrap(values), source);
        });
    }

    /** The array at one place on the first axis. Rising places are the quickest. */
    public NpyArray item(int index) {
        return item(index, Runtime.getRuntime().maxMemory() / HEAP_PARTS);
    }

    NpyArray item(int index, long spareBytes) {
        Objects.checkIndex(index, shape().get(0));
        int length = naming(header.ofItem()::dataBytesAtOnce);
        verifyOnce();
        byte[] values = naming(() -> header.isFortranOrder() ? spread(index, length, spareBytes) : run(index, length));
        return new NpyArray(header.ofItem(), ByteBuffer.wrap(values), source + "[" + index + "]");
    }

    /** An archive has one checksum for all items, and none of them can be trusted before it is known to be right. */
    private void verifyOnce() {
        if (!isVerified) {
            isVerified = true;
            try (InputStream in = bytes.openChecked()) {
                bytes.requireIntact(in);
            } catch (IOException e) {
                damage = bytes.fault(e);
            }
        }
        if (damage != null) {
            throw damage;
        }
    }

    private byte[] run(int index, int length) throws IOException {
        if (stream == null || index < nextItem) {
            closeStream();
            stream = bytes.open();
            stream.skipNBytes(header.storedBytes());
            nextItem = 0;
        }
        InputStream in = stream;
        long gap = (long) (index - nextItem) * length;
        // After a failure the stream's place is not known, and the next item starts again.
        nextItem = Integer.MAX_VALUE;
        byte[] values = new byte[length];
        in.skipNBytes(gap);
        fill(values, length, in);
        nextItem = index + 1;
        return values;
    }

    private byte[] spread(int index, int length, long spareBytes) throws IOException {
        if (index < firstGathered || index >= firstGathered + gathered.length) {
            long count = Math.min(shape().get(0) - index, spareBytes / Math.max(1, length));
            // The last ones' memory is given up first.
            gathered = new byte[0][];
            gathered = gather(index, (int) Math.max(1, count), length);
            firstGathered = index;
        }
        return gathered[index - firstGathered];
    }

    /** The file holds the first value of every item, then the second of every item, and so on. */
    private byte[][] gather(int first, int count, int length) throws IOException {
        byte[][] items = new byte[count][];
        Arrays.setAll(items, item -> new byte[length]);
        int each = header.bytesEach();
        int stride = Math.multiplyExact(shape().get(0), each);
        byte[] chunk = new byte[Math.max(1, CHUNK_BYTES / stride) * stride];
        try (InputStream in = bytes.open()) {
            in.skipNBytes(header.storedBytes());
            for (int done = 0; done < length; ) {
                int values = Math.min(chunk.length / stride, (length - done) / each);
                fill(chunk, values * stride, in);
                for (int item = 0; item < count; item++) {
                    for (int k = 0; k < values; k++) {
                        System.arraycopy(chunk, k * stride + (first + item) * each, items[item], done + k * each, each);
                    }
                }
                done += values * each;
            }
        }
        return items;
    }

    /** In chunks, since a file's stream takes as much native memory as it is asked to read. */
    private static void fill(byte[] values, int length, InputStream in) throws IOException {
        for (int done = 0; done < length; ) {
            int read = in.read(values, done, Math.min(CHUNK_BYTES, length - done));
            if (read < 0) {
                throw new EOFException();
            }
            done += read;
        }
    }

    private <T> T naming(Reading<T> reading) {
        try {
            return reading.read();
        } catch (BadInputException e) {
            throw e.in(source);
        } catch (EOFException e) {
            throw header.endsEarly().in(source);
        } catch (IOException e) {
            throw bytes.fault(e);
        }
    }

    private void closeStream() throws IOException {
        if (stream != null) {
            stream.close();
            stream = null;
        }
    }

    @Override
    public void close() {
        try (bytes) {
            closeStream();
        } catch (IOException e) {
            throw bytes.fault(e);
        }
    }
}
