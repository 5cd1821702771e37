package hsr.programs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Makes an archive for class-data sharing. A launcher that finds none starts this in the background, with a folder that
 * stands for one jar and one Java. The archive is named after its length, since Java 17 crashes on one that is cut
 * short.
 */
public final class ClassArchive {
    /** Of the launchers that ask within this time, one tries, so that a Java which cannot do it is not asked always. */
    private static final Duration TURN = Duration.ofMinutes(10);

    private static final int FOLDERS_KEPT = 8;
    private static final String FOLDER_NAMES = "[0-9a-f]{1,16}";
    private static final String FILE_NAMES = "\\d+\\.(jsa|turn|turn\\.draft)";

    private ClassArchive() {}

    /** The folder, and a main class that loads the classes which are worth sharing. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[0]).toAbsolutePath());
        File turn = folder.resolve(System.currentTimeMillis() / TURN.toMillis() + ".turn")
                .toFile();
        if (!turn.createNewFile()) {
            return;
        }
        ownIn(folder.toFile(), FILE_NAMES).filter(file -> !file.equals(turn)).forEach(File::delete);
        deleteOldFoldersIn(folder.resolveSibling("").toFile());
        Path draft = Path.of(turn + ".draft");
        try {
            if (dump(args[1], draft)) {
                Files.move(draft, folder.resolve(Files.size(draft) + ".jsa"), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static boolean dump(String mainClass, Path archive) throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:ArchiveClassesAtExit=" + archive,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+SuppressFatalErrorMessage",
                        "-Xmx256m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        mainClass)
                .inheritIO()
                .start();
        try {
            return java.waitFor(TURN.toSeconds(), TimeUnit.SECONDS) && java.exitValue() == 0;
        } finally {
            java.destroyForcibly();
        }
    }

    /** Each build, and each upgrade of Java, leaves one behind. */
    static void deleteOldFoldersIn(File cache) {
        List<File> old = ownIn(cache, FOLDER_NAMES)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(FOLDERS_KEPT)
                .toList();
        for (File folder : old) {
            ownIn(folder, FILE_NAMES).forEach(File::delete);
            folder.delete();
        }
    }

    /** The cache may be a link to a folder with other things in it. */
    private static Stream<File> ownIn(File folder, String names) {
        return Stream.ofNullable(folder.listFiles())
                .flatMap(Arrays::stream)
                .filter(file -> file.getName().matches(names));
    }
}
