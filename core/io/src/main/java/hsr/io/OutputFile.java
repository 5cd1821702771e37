package hsr.io;

import hsr.model.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.Objects;

/** A file to be written. It appears whole or not at all, so a failure leaves an earlier file as it was. */
public final class OutputFile {
    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int MOST_LINKS = 40;
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path path;

    /** What the path leads to. A link is written through, and stays a link. */
    private final Path target;

    /** Checks at once, before any long work, that the path can be written and has one of the endings. */
    public OutputFile(Path path, String... endings) {
        this.path = path;
        target = endOfLinks(path);
        Path folder = Objects.requireNonNullElse(target.getParent(), target);
        if (Arrays.stream(endings).noneMatch(this::endsWith)) {
            throw new BadInputException("the name must end in " + String.join(" or ", endings)).in(path);
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("its folder does not exist").in(path);
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new BadInputException("it exists and is not an ordinary file").in(path);
        }
        if (!Files.isWritable(folder) || (Files.exists(path) && !Files.isWritable(path))) {
            throw new BadInputException("permission denied").in(path);
        }
    }

    /** Also of a link to a file that is not there yet. */
    private static Path endOfLinks(Path path) {
        try {
            Path end = path.toAbsolutePath();
            for (int links = 0; Files.isSymbolicLink(end); links++) {
                if (links == MOST_LINKS) {
                    throw new BadInputException("its links form a loop").in(path);
                }
                end = end.resolveSibling(Files.readSymbolicLink(end));
            }
            Path folder = end.getParent();
            return (folder != null && Files.isDirectory(folder))
                    ? folder.toRealPath().resolve(end.getFileName())
                    : end;
        } catch (IOException e) {
            throw FileFaults.of(path, e);
        }
    }

    /** A key that is equal for all paths that lead to one file, by any kind of link. The file need not be there yet. */
    public static Object identityOf(Path path) {
        try {
            if (!Files.exists(path)) {
                return endOfLinks(path);
            }
            Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            return key != null ? key : path.toRealPath();
        } catch (IOException e) {
            throw FileFaults.of(path, e);
        }
    }

    /** Checks, without making it, that a folder exists or could be made. */
    public static void requireFolderCanBeMade(Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new BadInputException(existing + " is not a folder that can be written").in(folder);
        }
    }

    public static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException("it exists and is not a folder", e).in(folder);
        } catch (IOException e) {
            throw FileFaults.of(folder, e);
        }
    }

    public Path path() {
        return path;
    }

    public boolean endsWith(String ending) {
        return FileFaults.hasEnding(path, ending);
    }

    public void write(Content content) {
        Path draft = target.resolveSibling(".hsr-" + FileNames.unique());
        try (AtExit.Held<Path> held =
                AtExit.hold(() -> Files.createFile(draft), file -> file.toFile().delete())) {
            try (OutputStream out = new BufferedOutputStream(
                    Files.newOutputStream(held.get(), StandardOpenOption.WRITE), BUFFER_BYTES)) {
                inheritAccess(draft);
                content.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileFaults.of(path, e);
        }
    }

    /** Before the draft has any content, which may be private. */
    private void inheritAccess(Path draft) throws IOException {
        PosixFileAttributeView access = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (access == null || !Files.exists(target)) {
            return;
        }
        PosixFileAttributes earlier = Files.readAttributes(target, PosixFileAttributes.class);
        if (!earlier.permissions().equals(access.readAttributes().permissions())) {
            access.setPermissions(earlier.permissions());
        }
        try {
            access.setGroup(earlier.group());
            access.setOwner(earlier.owner());
        } catch (FileSystemException e) {
            // Only root may give a file away, so another user's file becomes this one's.
        }
    }
}
