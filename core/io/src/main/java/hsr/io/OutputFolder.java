package hsr.io;

import hsr.model.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A folder in which hsr chooses the names. It lists the checksum of all that it writes there, and so can tell its own
 * files from those that someone has made or changed since. Only its own are ever lost.
 */
public final class OutputFolder {
    /** The list, with lines as {@code sha256sum} prints them. It only grows, so that runs can share it. */
    public static final String LIST = ".hsr-files";

    private static final String KEPT = "kept";

    private final Path path;
    private final Set<String> listed = new HashSet<>();
    private final Set<String> recognised = new HashSet<>();

    /** Makes nothing yet. */
    public OutputFolder(Path path) {
        this.path = path;
        Path list = path.resolve(LIST);
        try {
            if (Files.exists(list)) {
                Files.readString(list, StandardCharsets.ISO_8859_1).lines().forEach(listed::add);
            }
        } catch (IOException e) {
            throw FileFaults.of(list, e);
        }
    }

    /** The first of {@code stem}, {@code stem-2}, {@code stem-3} and so on that passes the test. */
    public static String firstOf(String stem, Predicate<String> test) {
        return IntStream.iterate(1, k -> k + 1)
                .mapToObj(k -> k == 1 ? stem : stem + "-" + k)
                .filter(test)
                .findFirst()
                .orElseThrow();
    }

    /** The name itself if it can be written, and else the first with a number before its ending that can. */
    public String freeName(String name) {
        return numbered(name, this::canWrite);
    }

    private static String numbered(String name, Predicate<String> test) {
        String ending = endingOf(name);
        return firstOf(name.substring(0, name.length() - ending.length()), stem -> test.test(stem + ending)) + ending;
    }

    private static String endingOf(String name) {
        return name.substring(name.lastIndexOf('.'));
    }

    /** Whether the name is free, or is that of a file as hsr wrote it. */
    public boolean canWrite(String name) {
        return !Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS) || isOwn(name);
    }

    /** Whether there is such a file, as hsr wrote it. */
    public boolean isOwn(String name) {
        if (!Files.isRegularFile(path.resolve(name))) {
            return false;
        }
        String line = lineOf(Sha256.of(path.resolve(name)), name);
        return listed.contains(line) || recognised.contains(line);
    }

    /** Takes a file with this content for hsr's own, even if the list has been lost or was never made. */
    public void recognise(String name, OutputFile.Content content) {
        if (!canWrite(name)) {
            recognised.add(lineOf(name, content));
        }
    }

    /** The same for all files in a text like the list. */
    public void recognise(String list) {
        list.lines().forEach(recognised::add);
    }

    /** Refuses a name that someone else's file has. */
    public void requireCanWrite(String name) {
        if (!canWrite(name)) {
            throw new BadInputException(
                            "it has been changed, or is not from hsr, and would be lost; move it away, or write to another folder")
                    .in(path.resolve(name));
        }
    }

    /** Refuses to replace someone else's file. */
    public Path write(String name, OutputFile.Content content) {
        requireCanWrite(name);
        return replace(name, madeOnce(name, content));
    }

    /** Someone else's file is first copied to the subfolder {@code kept}. Returns that copy. */
    public Optional<Path> writeKeepingCopy(String name, OutputFile.Content content) {
        OutputFile.Content made = madeOnce(name, content);
        recognise(name, made);
        Optional<Path> copy = canWrite(name) ? Optional.empty() : Optional.of(copyOf(name));
        replace(name, made);
        return copy;
    }

    private Path copyOf(String name) {
        Path kept = path.resolve(KEPT);
        OutputFile.createFolder(kept);
        Path copy = kept.resolve(numbered(name, free -> !Files.exists(kept.resolve(free), LinkOption.NOFOLLOW_LINKS)));
        try {
            return Files.copy(path.resolve(name), copy);
        } catch (IOException e) {
            throw FileFaults.of(path.resolve(name), e);
        }
    }

    /** Someone else's file stays. */
    public void deleteIfOwn(String name) {
        try {
            if (isOwn(name)) {
                Files.deleteIfExists(path.resolve(name));
            }
        } catch (IOException e) {
            throw FileFaults.of(path.resolve(name), e);
        }
    }

    /** The list comes first, so that a run that is killed leaves no file that the next would take for a user's. */
    private Path replace(String name, OutputFile.Content content) {
        OutputFile.createFolder(path);
        OutputFile file = new OutputFile(path.resolve(name), endingOf(name));
        String line = lineOf(name, content);
        if (listed.add(line)) {
            try (OutputStream list = Files.newOutputStream(
                    path.resolve(LIST),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND,
                    LinkOption.NOFOLLOW_LINKS)) {
                list.write((line + "\n").getBytes(StandardCharsets.ISO_8859_1));
            } catch (IOException e) {
                throw FileFaults.of(path.resolve(LIST), e);
            }
        }
        file.write(content);
        return file.path();
    }

    private OutputFile.Content madeOnce(String name, OutputFile.Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            content.writeTo(bytes);
        } catch (IOException e) {
            throw FileFaults.of(path.resolve(name), e);
        }
        return bytes::writeTo;
    }

    private String lineOf(String name, OutputFile.Content content) {
        try {
            return lineOf(Sha256.ofWritten(content), name);
        } catch (IOException e) {
            throw FileFaults.of(path.resolve(name), e);
        }
    }

    private static String lineOf(String checksum, String name) {
        return checksum + "  " + name;
    }
}
