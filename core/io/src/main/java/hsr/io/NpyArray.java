package hsr.io;

import hsr.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** An array of numbers from a NumPy file of any version, order and byte order. */
public final class NpyArray {
    /** NumPy itself loads none over 10,000 bytes. */
    private static final int LONGEST_HEADER = 1 << 14;

    private final NpyHeader header;
    private final String source;
    private final ByteBuffer data;
    private final char kind;
    private final int itemBytes;
    private final List<Integer> shape;

    /** The values start at the buffer's position, and are not copied. */
    NpyArray(NpyHeader header, ByteBuffer values, String source) {
        this.header = header;
        this.source = source;
        data = values.slice(values.position(), header.dataBytesAtOnce()).order(header.byteOrder());
        kind = header.kind();
        itemBytes = header.bytesEach();
        shape = header.shape();
    }

    public static NpyArray read(Path file) {
        return read(file, file.toString());
    }

    /** Messages call the file by this name. */
    public static NpyArray read(Path file, String source) {
        try (StoredArray array = new StoredArray(ArrayBytes.of(file, source), source)) {
            return array.whole();
        }
    }

    /** Reads up to the array's last value. Memory grows with what really comes, so a false shape does no harm. */
    public static NpyArray read(InputStream in, String source) throws IOException {
        try {
            NpyHeader header = NpyHeader.read(in);
            byte[] values = in.readNBytes(header.dataBytesAtOnce());
            header.requireWithin(values.length);
            return new NpyArray(header, ByteBuffer.wrap(values), source);
        } catch (BadInputException e) {
            throw e.in(source);
        }
    }

    /** From the bytes of a file, which are not copied. */
    public static NpyArray of(ByteBuffer file, String source) {
        try {
            byte[] start = new byte[Math.min(file.capacity(), LONGEST_HEADER)];
            file.get(0, start);
            NpyHeader header = NpyHeader.read(new ByteArrayInputStream(start));
            ByteBuffer values = file.duplicate().position(header.storedBytes());
            header.requireWithin(values.remaining());
            return new NpyArray(header, values, source);
        } catch (BadInputException e) {
            throw e.in(source);
        } catch (IOException e) {
            throw new IllegalStateException("no file is read", e);
        }
    }

    /** Where it came from, for messages. */
    public String source() {
        return source;
    }

    /** Writes it as a file of its own. */
    public void writeTo(OutputStream out) throws IOException {
        header.writeTo(out);
        Channels.newChannel(out).write(data.duplicate());
    }

    /** The shape as NumPy prints it. */
    public String shapeText() {
        return header.shapeText();
    }

    /** Whether this is the shape, but for axes of length 1. */
    public boolean hasShape(int... sizes) {
        return shape.stream()
                .filter(size -> size != 1)
                .toList()
                .equals(Arrays.stream(sizes).filter(size -> size != 1).boxed().toList());
    }

    public List<Integer> shape() {
        return shape;
    }

    /** The relative size of one step in the last place of its numbers; 0 for integers. */
    public double precision() {
        return kind != 'f' ? 0 : itemBytes == 8 ? 0x1p-52 : itemBytes == 4 ? 0x1p-23 : 0x1p-10;
    }

    /** What -1 becomes when it is stored in this array. */
    public double minusOne() {
        return kind == 'u' ? Math.scalb(1.0, Byte.SIZE * itemBytes) - 1 : -1;
    }

    private int fortranIndex(int index) {
        int stored = 0;
        int rest = index;
        for (int axis = shape.size() - 1; axis >= 0; axis--) {
            stored = stored * shape.get(axis) + rest % shape.get(axis);
            rest /= shape.get(axis);
        }
        return stored;
    }

    /** An element, counted with the last axis running fastest. */
    public double get(int index) {
        int at = itemBytes * (header.isFortranOrder() ? fortranIndex(index) : index);
        if (kind == 'f') {
            return itemBytes == 8
                    ? data.getDouble(at)
                    : itemBytes == 4 ? data.getFloat(at) : halfFloat(data.getShort(at));
        }
        long signed = switch (itemBytes) {
            case 1 -> data.get(at);
            case 2 -> data.getShort(at);
            case 4 -> data.getInt(at);
            default -> data.getLong(at);
        };
        return (double) signed + (kind == 'u' && signed < 0 ? Math.scalb(1.0, Byte.SIZE * itemBytes) : 0);
    }

    /** A copy of all elements, in the order of {@link #get}. */
    public double[] toDoubles() {
        double[] values = new double[data.limit() / itemBytes];
        if (kind == 'f' && itemBytes == Double.BYTES && !header.isFortranOrder()) {
            data.asDoubleBuffer().get(values);
        } else {
            Arrays.setAll(values, this::get);
        }
        return values;
    }

    /** The same, of an array of 32-bit integers in C order. */
    public int[] toInts() {
        if (kind != 'i' || itemBytes != Integer.BYTES || header.isFortranOrder()) {
            throw new BadInputException("it must hold int32 in C order, not " + header.type()).in(source);
        }
        int[] values = new int[data.limit() / itemBytes];
        data.asIntBuffer().get(values);
        return values;
    }

    private static double halfFloat(short bits) {
        int exponent = bits >> 10 & 0x1F;
        int digits = bits & 0x3FF;
        double size = exponent == 0x1F
                ? (digits == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? digits : digits + 0x400), Math.max(exponent, 1) - 25);
        return bits < 0 ? -size : size;
    }
}
