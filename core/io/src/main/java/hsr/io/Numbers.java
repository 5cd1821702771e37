package hsr.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.io.NumberOutput;
import hsr.model.BadInputException;
import java.util.regex.Pattern;

/** Reads and writes numbers as files and command lines spell them. */
public final class Numbers {
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d*,\\d+([eE][-+]?\\d+)?");
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan.*|inf(inity)?|1\\.#.*)");

    private Numbers() {}

    /** As {@link Double#toString} does from Java 19 on, which is several times as fast as Java 17. */
    public static String spell(double number) {
        return NumberOutput.toString(number, true);
    }

    /** The double nearest to a decimal number. */
    public static double finite(String word) {
        return finite(word, 0, word.length());
    }

    public static double finite(String text, int start, int end) {
        double value = finiteOrNot(text, start, end);
        if (!Double.isFinite(value)) {
            throw new BadInputException(FileFaults.quote(text.substring(start, end))
                    + (Double.isNaN(value) ? " is not a finite number" : " is too large for a finite double"));
        }
        return value;
    }

    /** NaN for a word such as {@code nan} or {@code inf}, and infinite for a number that is too large. */
    public static double finiteOrNot(String text, int start, int end) {
        // Java also reads "NaN", "Infinity" and its own suffixes, as in "1f".
        if (end == start || text.charAt(end - 1) > '9') {
            return notFinite(text.substring(start, end));
        }
        try {
            return JavaDoubleParser.parseDouble(text, start, end - start);
        } catch (NumberFormatException e) {
            return notFinite(text.substring(start, end));
        }
    }

    private static double notFinite(String word) {
        if (NOT_FINITE.matcher(word).matches()) {
            return Double.NaN;
        }
        throw new BadInputException(FileFaults.quote(word)
                + (DECIMAL_COMMA.matcher(word).matches() ? " has a decimal comma; write a point" : " is not a number"));
    }
}
