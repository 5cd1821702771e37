package hsr.programs;

import hsr.model.BadInputException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Between a command as users type it and its list of arguments. */
public final class Words {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

    private Words() {}

    /** Splits a command at spaces that are not in quotes. */
    public static List<String> in(String command) {
        if (!WORD.matcher(command).replaceAll("").isBlank()) {
            throw new BadInputException("a quote is not closed");
        }
        return WORD.matcher(command)
                .results()
                .map(MatchResult::group)
                .map(word -> QUOTED.matcher(word).replaceAll("$1$2"))
                .toList();
    }

    /** One line for a POSIX shell. */
    public static String quoted(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w/.,:=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
