package hsr.cli;

import hsr.io.NpyWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Writes images of 32-bit floats, as renderers save them. */
final class FloatArrays {
    private FloatArrays() {}

    static Path write(Path file, int columns, int rows, IntToDoubleFunction values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(4 * columns * rows).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, columns * rows).forEach(k -> bytes.putFloat((float) values.applyAsDouble(k)));
        try (OutputStream out = Files.newOutputStream(file)) {
            NpyWriter.wrap("<f4", columns, rows, bytes.array(), "test").writeTo(out);
        }
        return file;
    }
}
