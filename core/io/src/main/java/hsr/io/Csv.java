package hsr.io;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes tables as UTF-8 CSV, in which text stays text in a spreadsheet. */
public final class Csv {
    private Csv() {}

    public static void write(List<String> header, Stream<List<Object>> rows, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        text.write(header.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\n")));
        for (Iterator<List<Object>> rest = rows.iterator(); rest.hasNext(); ) {
            text.write(rest.next().stream().map(Csv::cell).collect(Collectors.joining(",", "", "\n")));
        }
        text.flush();
    }

    private static String cell(Object value) {
        if (!(value instanceof String text) || text.chars().allMatch(Character::isLetterOrDigit)) {
            return value.toString();
        }
        // A spreadsheet would run a cell that starts with one of these as a formula.
        return '"' + (text.matches("(?s)\\s*[-+=@].*") ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }
}
