package hsr.benchmarks.report;

import hsr.io.Csv;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A table, with the files that it saves as. Those have the same text as the page. */
record Grid(String title, List<String> header, List<List<String>> rows, String csv, String latex) {
    private static final Pattern SPECIAL = Pattern.compile("[\\\\{}$&#%_^~<>|\\[\\]*]");

    static Grid of(String title, List<String> header, List<List<String>> rows) {
        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        try {
            Csv.write(
                    header,
                    rows.stream().map(row -> row.stream().map(Grid::csvValue).toList()),
                    csv);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String latex = "\\begin{tabular}{" + "l".repeat(header.size()) + "}\n\\hline\n" + latexRow(header) + "\\hline\n"
                + rows.stream().map(Grid::latexRow).collect(Collectors.joining()) + "\\hline\n\\end{tabular}\n";
        return new Grid(title, header, rows, csv.toString(StandardCharsets.UTF_8), latex);
    }

    /** A number stays one, without the commas that part its thousands. */
    private static Object csvValue(String text) {
        return text.matches("-?\\d{1,3}(,?\\d{3})*(\\.\\d+)?") ? new BigDecimal(text.replace(",", "")) : text;
    }

    private static String latexRow(List<String> cells) {
        return cells.stream().map(Grid::latexText).collect(Collectors.joining(" & ", "", " \\\\\n"));
    }

    private static String latexText(String text) {
        return SPECIAL.matcher(text.replaceAll("\\s+", " "))
                .replaceAll(found -> Matcher.quoteReplacement(
                        switch (found.group()) {
                            case "\\" -> "\\textbackslash{}";
                            case "^" -> "\\textasciicircum{}";
                            case "~" -> "\\textasciitilde{}";
                            case "<" -> "\\textless{}";
                            case ">" -> "\\textgreater{}";
                            case "|" -> "\\textbar{}";
                            // At the start of a row, these would be read as part of the line break before it.
                            case "[", "]", "*" -> "{" + found.group() + "}";
                            default -> "\\" + found.group();
                        }));
    }
}
