package hsr.io;

import hsr.model.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An array of numbers from a NumPy file of any version, order and byte order. */
public final class NpyArray {
    static final String MAGIC = "\u0093NUMPY";

    private static final Pattern TYPE = Pattern.compile("([<>|=]?)([iu][1248]|f[248])");

    private final String source;
    private final byte[] bytes;
    private final ByteBuffer data;
    private final char kind;
    private final int itemBytes;
    private final boolean isFortranOrder;
    private final List<Integer> shape;

    // Those of the file's whole array, of which this may be one item.
    private final List<Integer> storedShape;
    private final int first;

    public static NpyArray read(Path file) {
        return read(file, file.toString());
    }

    /** Messages call the file by this name. */
    public static NpyArray read(Path file, String source) {
        try {
            return of(Files.readAllBytes(file), source);
        } catch (IOException e) {
            throw new BadInputException(FileFaults.causeOf(e), e).in(source);
        }
    }

    /** From the bytes of a file, which are not copied. */
    public static NpyArray of(byte[] bytes, String source) {
        try {
            return new NpyArray(bytes, source);
        } catch (BadInputException e) {
            throw e.in(source);
        }
    }

    private NpyArray(byte[] bytes, String source) {
        this.bytes = bytes;
        this.source = source;
        if (bytes.length < 12 || !new String(bytes, 0, 6, StandardCharsets.ISO_8859_1).equals(MAGIC)) {
            throw new BadInputException("not a NumPy array; write it with numpy.save");
        }
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int headerStart = bytes[6] == 1 ? 10 : 12;
        int headerBytes = bytes[6] == 1 ? file.getChar(8) : file.getInt(8);
        if (headerBytes < 0 || headerBytes > bytes.length - headerStart) {
            throw new BadInputException("the file ends inside its header");
        }
        String header = new String(bytes, headerStart, headerBytes, StandardCharsets.UTF_8);
        String description = field(header, "descr", "['\"]?([^'\"]*)");
        Matcher type = TYPE.matcher(description);
        if (!type.matches()) {
            throw new BadInputException(
                    "the data type " + FileFaults.quote(description) + " is not an integer or a float");
        }
        kind = type.group(2).charAt(0);
        itemBytes = type.group(2).charAt(1) - '0';
        isFortranOrder = field(header, "fortran_order", "(True|False)").equals("True");
        shape = Pattern.compile("\\d+")
                .matcher(field(header, "shape", "\\(((?:\\s*\\d{1,9}L?\\s*(?:,|(?=\\)))){0,64})\\s*\\)"))
                .results()
                .map(size -> Integer.valueOf(size.group()))
                .toList();
        storedShape = shape;
        first = 0;
        data = file.position(headerStart + headerBytes)
                .slice()
                .order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (shape.stream().mapToDouble(size -> size).reduce(itemBytes, (a, b) -> a * b) > data.remaining()) {
            throw new BadInputException("the file ends before an array of shape " + shapeText() + " does");
        }
    }

    private NpyArray(NpyArray whole, int index) {
        source = whole.source + "[" + index + "]";
        bytes = whole.bytes;
        data = whole.data;
        kind = whole.kind;
        itemBytes = whole.itemBytes;
        isFortranOrder = whole.isFortranOrder;
        shape = whole.shape.subList(1, whole.shape.size());
        storedShape = whole.storedShape;
        first = whole.first + index * shape.stream().reduce(1, (a, b) -> a * b);
    }

    /** The array at one place on the first axis. */
    public NpyArray item(int index) {
        return new NpyArray(this, Objects.checkIndex(index, shape.get(0)));
    }

    private static String field(String header, String key, String value) {
        Matcher matcher =
                Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + value).matcher(header);
        if (!matcher.find()) {
            throw new BadInputException("the header has no valid " + key);
        }
        return matcher.group(1);
    }

    /** Where it came from, for messages. */
    public String source() {
        return source;
    }

    /** Writes the file that it came from. */
    public void writeTo(OutputStream out) throws IOException {
        out.write(bytes);
    }

    /** The shape as NumPy prints it. */
    public String shapeText() {
        return textOf(shape);
    }

    static String textOf(List<Integer> shape) {
        return shape.stream()
                .map(String::valueOf)
                .collect(Collectors.joining(", ", "(", shape.size() == 1 ? ",)" : ")"));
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
        for (int axis = storedShape.size() - 1; axis >= 0; axis--) {
            stored = stored * storedShape.get(axis) + rest % storedShape.get(axis);
            rest /= storedShape.get(axis);
        }
        return stored;
    }

    /** An element, counted with the last axis running fastest. */
    public double get(int index) {
        int at = itemBytes * (isFortranOrder ? fortranIndex(first + index) : first + index);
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

    private static double halfFloat(short bits) {
        int exponent = bits >> 10 & 0x1F;
        int digits = bits & 0x3FF;
        double size = exponent == 0x1F
                ? (digits == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? digits : digits + 0x400), Math.max(exponent, 1) - 25);
        return bits < 0 ? -size : size;
    }
}
