package hsr.io;

import hsr.model.BadInputException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.ZipException;

/** Messages about files. */
public final class FileFaults {
    private static final int LONGEST_QUOTE = 40;

    private FileFaults() {}

    public static BadInputException of(Path file, IOException fault) {
        if (fault instanceof EOFException || fault instanceof ZipException) {
            return new BadInputException(
                            fault instanceof EOFException
                                    ? "the file is truncated: it ends inside its gzip data"
                                    : "its gzip data is damaged",
                            fault)
                    .in(file);
        }
        return new BadInputException(causeOf(fault), fault).in(file);
    }

    static String causeOf(IOException fault) {
        return fault instanceof NoSuchFileException
                ? "no such file"
                : fault instanceof AccessDeniedException
                        ? "permission denied"
                        : String.valueOf(
                                fault instanceof FileSystemException system ? system.getReason() : fault.getMessage());
    }

    /** A word from a file, short and printable enough for a one-line message. */
    public static String quote(String word) {
        return "'" + printable(word) + "'";
    }

    public static String printable(String word) {
        return withoutControls(word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word);
    }

    /** Text that cannot break a line or steer a terminal. */
    public static String withoutControls(String text) {
        return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
    }

    public static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
