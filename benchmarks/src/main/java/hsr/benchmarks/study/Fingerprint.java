package hsr.benchmarks.study;

import hsr.io.FileFaults;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Short names for things that must be recognised again. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Stream<?> parts) {
        String text = parts.map(String::valueOf).collect(Collectors.joining("\0"));
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(16);
    }

    /** Of an ordinary file's content; 0 for anything else. */
    public static long ofFile(Path file) {
        if (!Files.isRegularFile(file)) {
            return 0;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }
}
