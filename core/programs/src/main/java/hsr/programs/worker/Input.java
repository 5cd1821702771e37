package hsr.programs.worker;

import hsr.io.FileFaults;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Reads the protocol's values. Each throws {@link EOFException} if the stream ends first. */
final class Input {
    private static final int QUOTED_BYTES = 60;

    private final InputStream in;
    private final AtomicLong count = new AtomicLong();

    Input(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** The bytes read so far. Any thread may ask. */
    long count() {
        return count.get();
    }

    /** Memory grows with what really comes, so a false length does no harm. */
    ByteBuffer bytes(int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        count.addAndGet(bytes.length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Waits for the next byte, and leaves it unread. False if the stream has ended. */
    boolean awaitByte() throws IOException {
        in.mark(1);
        boolean hasCome = in.read() >= 0;
        in.reset();
        return hasCome;
    }

    Tag tag(Tag... due) throws IOException {
        byte[] bytes = bytes(4).array();
        String letters = new String(bytes, StandardCharsets.ISO_8859_1);
        for (Tag tag : due) {
            if (tag.name().equals(letters)) {
                return tag;
            }
        }
        // Stray text tells most when it is quoted whole.
        String found = letters.matches("[\\p{Print}\\s]+")
                ? FileFaults.quote((letters
                                + new String(
                                        in.readNBytes(Math.min(in.available(), QUOTED_BYTES)),
                                        StandardCharsets.ISO_8859_1))
                        .strip()
                        .split("\\P{Print}", 2)[0])
                : "the bytes " + HexFormat.ofDelimiter(" ").formatHex(bytes);
        throw new Garbage(
                found + " where " + Arrays.stream(due).map(Tag::name).collect(Collectors.joining(" or ")) + " was due");
    }

    int whole() throws IOException {
        return bytes(Integer.BYTES).getInt();
    }

    int whole(String meaning, int least, int most) throws IOException {
        int value = whole();
        if (value < least || value > most) {
            throw new Garbage(value + " for " + meaning + ", which must be from " + least + " to " + most);
        }
        return value;
    }

    boolean flag(String meaning) throws IOException {
        return whole(meaning, 0, 1) == 1;
    }

    double real() throws IOException {
        return bytes(Double.BYTES).getDouble();
    }

    String text(int mostBytes) throws IOException {
        return new String(bytes(whole("the length of a text", 0, mostBytes)).array(), StandardCharsets.UTF_8);
    }
}
