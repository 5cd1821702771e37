package hsr.benchmarks.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import hsr.io.Csv;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table. The files that it saves as have the same text as the page.
 *
 * @param note how to read it; may be empty
 * @param subject where it was measured, such as a scene
 * @param conditions the confidence level, the replicates and the machine, in sentences
 * @param keys how many of its first columns name a row
 */
public record Grid(
        String title,
        String note,
        String subject,
        String conditions,
        int keys,
        List<String> header,
        List<List<String>> rows) {
    /** A number, perhaps with its interval. */
    static final Pattern NUMBER = Pattern.compile("(-?\\d{1,3}(?:,?\\d{3})*(?:\\.\\d+)?)(?: (\\[.*]))?");

    static Grid of(String title, String note, int keys, List<String> header, List<List<String>> rows) {
        return new Grid(title, note, "", "", keys, header, rows);
    }

    Grid measured(String subject, String conditions) {
        return new Grid(title, note, subject, conditions, keys, header, rows);
    }

    /** For each column, whether it holds numbers, beside which only short remarks such as "timeout" stand. */
    @JsonProperty
    public List<Boolean> numeric() {
        return IntStream.range(0, header.size())
                .mapToObj(column -> column >= keys
                        && rows.stream()
                                .map(row -> row.get(column))
                                .anyMatch(cell -> NUMBER.matcher(cell).matches() || cell.startsWith("< "))
                        && rows.stream()
                                .map(row -> row.get(column))
                                .allMatch(cell -> cell.length() <= 12
                                        || NUMBER.matcher(cell).matches()))
                .toList();
    }

    @JsonProperty
    public String csv() {
        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        try {
            Csv.write(
                    header,
                    rows.stream().map(row -> row.stream().map(Grid::csvValue).toList()),
                    csv);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return csv.toString(StandardCharsets.UTF_8);
    }

    /** It needs the packages booktabs, siunitx and graphicx. */
    @JsonProperty
    public String latex() {
        return new LatexTable(this).floats();
    }

    /** A number stays one, without the commas that part its thousands. */
    private static Object csvValue(String text) {
        Matcher number = NUMBER.matcher(text);
        return number.matches() && number.group(2) == null ? new BigDecimal(text.replace(",", "")) : text;
    }
}
