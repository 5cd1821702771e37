package hsr.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import hsr.model.BadInputException;
import java.util.regex.Pattern;

/** Reads numbers as files and command lines spell them. */
public final class Numbers {
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d*,\\d+([eE][-+]?\\d+)?");
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan.*|inf(inity)?|1\\.#.*)");

    private Numbers() {}

    /** The double nearest to a decimal number. */
    public static double finite(String word) {
        return finite(word, 0, word.length());
    }

    public static double finite(String text, int start, int end) {
        double value;
        try {
            value = JavaDoubleParser.parseDouble(text, start, end - start);
        } catch (NumberFormatException e) {
            throw refusal(text.substring(start, end));
        }
        // Java also reads "NaN", "Infinity" and its own suffixes, as in "1f".
        if (text.charAt(end - 1) > '9') {
            throw refusal(text.substring(start, end));
        }
        if (Double.isInfinite(value)) {
            throw new BadInputException(
                    FileFaults.quote(text.substring(start, end)) + " is too large for a finite double");
        }
        return value;
    }

    private static BadInputException refusal(String word) {
        String cause = NOT_FINITE.matcher(word).matches()
                ? " is not a finite number"
                : DECIMAL_COMMA.matcher(word).matches() ? " has a decimal comma; write a point" : " is not a number";
        return new BadInputException(FileFaults.quote(word) + cause);
    }
}
