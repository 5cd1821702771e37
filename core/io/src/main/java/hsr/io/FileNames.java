package hsr.io;

import hsr.model.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java spells file names in the locale's character set, which under {@code LC_ALL=C} is ASCII. */
public final class FileNames {
    private static final Charset CHARSET = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

    public static final String LOCALE_FAULT = "the locale lets Java use only file names in " + CHARSET
            + "; set LC_ALL=C.UTF-8, or start hsr with its launcher";

    private FileNames() {}

    public static boolean fitsLocale(String name) {
        return CHARSET.newEncoder().canEncode(name);
    }

    /** A path that a file names, on any system. Null for one on the network. */
    public static @Nullable String localPath(String name) {
        String local = name.replace('\\', '/');
        // On Windows, merely asking whether //host/share or /??/UNC/host exists would connect to the host.
        return local.startsWith("//") || local.startsWith("/??/") ? null : local;
    }

    /** None, if it is no folder that can be read. */
    public static Stream<Path> childrenOf(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList().stream();
        } catch (IOException e) {
            return Stream.empty();
        }
    }

    /** The path that a user named. */
    public static Path pathOf(String name) {
        if (!fitsLocale(name)) {
            throw new BadInputException(LOCALE_FAULT).in(name);
        }
        Path path = Path.of(name);
        String folder = System.getProperty("user.dir");
        if (!path.isAbsolute() && !fitsLocale(folder)) {
            throw new BadInputException(LOCALE_FAULT).in(folder);
        }
        return path;
    }

    /** A name that no other run will choose. It is no secret: {@link UUID#randomUUID} takes long to start. */
    public static String unique() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new UUID(
                        random.nextLong(),
                        random.nextLong() ^ ProcessHandle.current().pid())
                .toString();
    }
}
