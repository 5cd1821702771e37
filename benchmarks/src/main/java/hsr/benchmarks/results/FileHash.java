package hsr.benchmarks.results;

import com.fasterxml.jackson.annotation.JsonValue;
import hsr.io.FileFaults;
import hsr.model.Labels;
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

/**
 * A file that went into a cell.
 *
 * @param name relative to the study's folder
 */
public record FileHash(Role role, String name, String sha256) {
    public enum Role {
        /** The model's file, or one that it names. */
        MODEL,
        PLUGIN,
        /** A file that a worker's command names. */
        WORKER;

        @JsonValue
        public String label() {
            return Labels.of(this);
        }
    }

    /** Of a file; or of a folder of classes, by the names and the content of all in it. Empty if there is neither. */
    public static String sha256Of(Path path) {
        if (!Files.isRegularFile(path) && !Files.isDirectory(path)) {
            return "";
        }
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                digest.update(path.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
                Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (IOException e) {
            throw FileFaults.of(path, e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
