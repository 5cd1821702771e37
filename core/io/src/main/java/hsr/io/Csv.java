package hsr.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes tables as UTF-8 CSV, in which text stays text in a spreadsheet. */
public final class Csv {
    /** A spreadsheet would run a cell that starts like this as a formula. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[-+=@]");

    private static final int CHARACTERS_A_WRITE = 1 << 15;

    private Csv() {}

    public static void write(List<String> header, Stream<List<Object>> rows, OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder();
        appendRow(header, text);
        for (Iterator<List<Object>> rest = rows.iterator(); rest.hasNext(); ) {
            appendRow(rest.next(), text);
            if (text.length() >= CHARACTERS_A_WRITE) {
                out.write(text.toString().getBytes(StandardCharsets.UTF_8));
                text.setLength(0);
            }
        }
        out.write(text.toString().getBytes(StandardCharsets.UTF_8));
        out.flush();
    }

    private static void appendRow(List<?> cells, StringBuilder text) {
        for (int k = 0; k < cells.size(); k++) {
            text.append(k == 0 ? "" : ",").append(cell(cells.get(k)));
        }
        text.append('\n');
    }

    private static String cell(Object value) {
        if (value instanceof Double number) {
            return Numbers.spell(number);
        }
        if (!(value instanceof String text) || isPlain(text)) {
            return value.toString();
        }
        return '"' + (FORMULA.matcher(text).lookingAt() ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }

    private static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (!Character.isLetterOrDigit(text.charAt(at))) {
                return false;
            }
        }
        return true;
    }
}
