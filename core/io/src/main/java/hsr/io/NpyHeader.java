package hsr.io;

import hsr.model.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a NumPy file says about the values that follow.
 *
 * @param type as NumPy spells it, such as {@code <i4}
 * @param storedBytes its own length in the file that it was read from; 0 if there is none
 */
record NpyHeader(String type, boolean isFortranOrder, List<Integer> shape, int storedBytes) {
    private static final String MAGIC = "\u0093NUMPY";
    private static final Pattern TYPE = Pattern.compile("[<>|=]?(?:[iu][1248]|f[248])");
    private static final int PREFIX_BYTES = 10;
    private static final int ALIGNMENT = 64;

    /** NumPy itself loads none over 10,000 bytes. */
    private static final int LONGEST_TEXT = 1 << 20;

    /** The longest array that every JVM can make. */
    static final int MOST_BYTES_AT_ONCE = Integer.MAX_VALUE - 8;

    NpyHeader(String type, List<Integer> shape) {
        this(type, false, shape, 0);
    }

    /** Leaves the stream at the first value. */
    static NpyHeader read(InputStream in) throws IOException {
        byte[] start = in.readNBytes(MAGIC.length() + 2);
        if (!new String(start, StandardCharsets.ISO_8859_1).matches("(?s)" + MAGIC + "..")) {
            throw new BadInputException("not a NumPy array; write it with numpy.save");
        }
        ByteBuffer count = next(in, start[MAGIC.length()] == 1 ? Character.BYTES : Integer.BYTES);
        int length = count.capacity() == Character.BYTES ? count.getChar() : count.getInt();
        if (length < 0 || length > LONGEST_TEXT) {
            throw new BadInputException("the header claims to be " + Integer.toUnsignedString(length) + " bytes long");
        }
        String text = new String(next(in, length).array(), StandardCharsets.UTF_8);
        String type = field(text, "descr", "['\"]?([^'\"]*)");
        if (!TYPE.matcher(type).matches()) {
            throw new BadInputException("the data type " + FileFaults.quote(type) + " is not an integer or a float");
        }
        return new NpyHeader(
                type,
                field(text, "fortran_order", "(True|False)").equals("True"),
                Pattern.compile("\\d+")
                        .matcher(field(text, "shape", "\\(((?:\\s*\\d{1,9}L?\\s*(?:,|(?=\\)))){0,64})\\s*\\)"))
                        .results()
                        .map(size -> Integer.valueOf(size.group()))
                        .toList(),
                start.length + count.capacity() + length);
    }

    private static ByteBuffer next(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new BadInputException("the file ends inside its header");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String field(String text, String key, String value) {
        Matcher matcher =
                Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + value).matcher(text);
        if (!matcher.find()) {
            throw new BadInputException("the header has no valid " + key);
        }
        return matcher.group(1);
    }

    /** In format 1.0. */
    void writeTo(OutputStream out) throws IOException {
        String fields = "{'descr': '" + type + "', 'fortran_order': " + (isFortranOrder ? "True" : "False")
                + ", 'shape': " + shapeText() + ", }";
        String text = fields + " ".repeat(Math.floorMod(-(PREFIX_BYTES + fields.length() + 1), ALIGNMENT)) + "\n";
        out.write(ByteBuffer.allocate(PREFIX_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MAGIC.getBytes(StandardCharsets.ISO_8859_1))
                .put(new byte[] {1, 0})
                .putShort((short) text.length())
                .array());
        out.write(text.getBytes(StandardCharsets.US_ASCII));
    }

    /** {@code i}, {@code u} or {@code f}. */
    char kind() {
        return type.charAt(type.length() - 2);
    }

    int bytesEach() {
        return type.charAt(type.length() - 1) - '0';
    }

    ByteOrder byteOrder() {
        return type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    /** That of the array at one place on the first axis. */
    NpyHeader ofItem() {
        return new NpyHeader(type, isFortranOrder, shape.subList(1, shape.size()), 0);
    }

    /** Of all values. Doubles are exact for any size that a file can have, and do not wrap round. */
    long dataBytes() {
        return (long) shape.stream().mapToDouble(size -> size).reduce(bytesEach(), (a, b) -> a * b);
    }

    /** The same, of an array that is to be held in memory. */
    int dataBytesAtOnce() {
        if (dataBytes() > MOST_BYTES_AT_ONCE) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "an array of shape %s has %,d bytes, over the limit of 2 GiB for one frame; save a narrower type or"
                            + " one channel, or if it is a batch, give a camera for each of its images",
                    shapeText(),
                    dataBytes()));
        }
        return (int) dataBytes();
    }

    /** Refuses an array that has no room in so many bytes. */
    void requireWithin(long bytesLeft) {
        if (dataBytes() > bytesLeft) {
            throw endsEarly();
        }
    }

    BadInputException endsEarly() {
        return new BadInputException("the file ends before an array of shape " + shapeText() + " does");
    }

    /** As NumPy prints it. */
    String shapeText() {
        return shape.stream()
                .map(String::valueOf)
                .collect(Collectors.joining(", ", "(", shape.size() == 1 ? ",)" : ")"));
    }
}
