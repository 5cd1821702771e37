package hsr.io;

import hsr.model.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A run's JUnit file, which reports an error until the run writes its results. So no earlier pass is left standing,
 * however the run ends.
 */
public final class PendingJUnitFile {
    private static final String UNFINISHED = "the run did not finish";
    private static final int HEAD_BYTES = 1 << 12;

    private final OutputFile file;
    private final String command;

    private PendingJUnitFile(OutputFile file, String command) {
        this.file = file;
        this.command = command;
    }

    /** Empty if the file cannot be written, which the run itself will report, or if it holds something else. */
    public static Optional<PendingJUnitFile> begin(Path path, String command) {
        try {
            PendingJUnitFile pending = new PendingJUnitFile(new OutputFile(path, ".xml"), command);
            if (holdsOtherContent(path)) {
                return Optional.empty();
            }
            pending.writeError(UNFINISHED);
            return Optional.of(pending);
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Whether there is a file that is neither empty nor JUnit's XML. */
    public static boolean holdsOtherContent(Path path) {
        return path.toFile().length() > 0 && !headOf(path).contains("<testsuite");
    }

    /** Results that the run has written stay, since they tell of its errors themselves. */
    public void fail(String cause) {
        if (headOf(file.path()).contains("<error message=\"" + UNFINISHED + "\"")) {
            writeError(cause);
        }
    }

    private void writeError(String cause) {
        JUnitReport.Test test = new JUnitReport.Test(command, JUnitReport.Result.ERROR, cause, "");
        file.write(out -> JUnitReport.write(command, List.of(new JUnitReport.Suite(command, List.of(test))), out));
    }

    private static String headOf(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw FileFaults.of(path, e);
        }
    }
}
