package hsr.frames;

import hsr.io.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;

/** CRC-32C, which notices a changed file in far less time than writing it took. */
final class Checksums {
    private static final int BUFFER_BYTES = 1 << 18;

    private Checksums() {}

    static long of(byte[] bytes) {
        Checksum checksum = new CRC32C();
        checksum.update(bytes);
        return checksum.getValue();
    }

    /** -1 for a file that cannot be read. */
    static long of(Path file) {
        Checksum checksum = new CRC32C();
        byte[] buffer = new byte[BUFFER_BYTES];
        try (InputStream in = Files.newInputStream(file)) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                checksum.update(buffer, 0, read);
            }
            return checksum.getValue();
        } catch (IOException e) {
            return -1;
        }
    }

    /** The sum is of what is written, since another run may replace the file at once. */
    static long ofWritten(OutputFile.Content content, OutputStream out) throws IOException {
        Checksum checksum = new CRC32C();
        content.writeTo(new CheckedOutputStream(out, checksum));
        return checksum.getValue();
    }
}
