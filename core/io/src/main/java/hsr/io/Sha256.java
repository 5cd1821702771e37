package hsr.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;

/** SHA-256 in hexadecimal. */
public final class Sha256 {
    private Sha256() {}

    /** Of a file; or of a folder of classes, by the names and the content of all in it. Empty if there is neither. */
    public static String of(Path path) {
        if (!Files.isRegularFile(path) && !Files.isDirectory(path)) {
            return "";
        }
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return ofWritten(out -> {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    out.write(path.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
                    Files.copy(file, out);
                }
            });
        } catch (IOException e) {
            throw FileFaults.of(path, e);
        }
    }

    public static String ofWritten(OutputFile.Content content) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            content.writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
