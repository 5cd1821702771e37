package hsr.io.read;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The types of number in PLY. */
enum PlyType {
    CHAR("int8", 1),
    UCHAR("uint8", 1),
    SHORT("int16", 2),
    USHORT("uint16", 2),
    INT("int32", 4),
    UINT("uint32", 4),
    INT64("int64", 8),
    UINT64("uint64", 8),
    FLOAT("float32", 4),
    DOUBLE("float64", 8);

    private final String otherName;
    final int bytes;

    PlyType(String otherName, int bytes) {
        this.otherName = otherName;
        this.bytes = bytes;
    }

    static PlyType named(String name) {
        return Arrays.stream(values())
                .filter(type -> type.name().equalsIgnoreCase(name) || type.otherName.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(FileFaults.quote(name) + " is not a PLY type"));
    }

    double read(ByteBuffer data) {
        return switch (this) {
            case CHAR -> data.get();
            case UCHAR -> data.get() & 0xFF;
            case SHORT -> data.getShort();
            case USHORT -> data.getChar();
            case INT -> data.getInt();
            case UINT -> (double) Integer.toUnsignedLong(data.getInt());
            case INT64, UINT64 -> (double) data.getLong();
            case FLOAT -> data.getFloat();
            case DOUBLE -> data.getDouble();
        };
    }

    /** What a colour channel is divided by. Floats may still run to 255, which {@link Colours} finds out. */
    double fullColour() {
        return this == FLOAT || this == DOUBLE ? 1 : this == USHORT ? 65_535 : 255;
    }
}
