package hsr.io.read;

import hsr.io.Numbers;
import hsr.io.Text;
import hsr.model.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a point from each row of a table in text. A header, which may be a comment, names the columns x, y and z.
 * Without one they are the first three after any labels.
 */
public final class PointTable {
    private static final String ADD_HEADER = "name the columns x, y and z in a header";

    /** A spreadsheet's errors, such as #DIV/0!, are none. */
    private static final Pattern COMMENT = Pattern.compile("(?!#(N/A|[A-Z/0]+[!?]))(#|//|%)+");

    private static final Pattern UNIT = Pattern.compile("\\s*(\\(.*?\\)|\\[.*?])");
    private static final Pattern MISSING = Pattern.compile("(?i)|na|n/a|#n/a|null|none");
    private static final Pattern NUMBER = Pattern.compile("(?i)[-+\u2212]?([.,]?\\d[\\d.,]*(e[-+]?\\d+)?|nan|inf)");

    private final DoubleStream.Builder coordinates = DoubleStream.builder();
    private long points;

    /** Of x, y and z; empty until they are known. */
    private int[] columns = {};

    /** That of the header or the first row, so that another in a label does no harm; a space until it is known. */
    private char separator = ' ';

    /** Missing points, unless a header follows. */
    private int emptyRows;

    private int mostCells = Integer.MAX_VALUE;

    /** In a table with no header, the first of four columns is as likely to number the rows as to hold x. */
    private boolean mayBeNumbered;

    /** Whether a row before the first point had a label and no numbers. */
    private boolean mayLackAPoint;

    private PointTable() {}

    public static double[] read(Source source) throws IOException {
        source.refuseUtf16();
        if (!source.head().isEmpty()) {
            source.refuseStandIns();
        }
        BufferedReader lines = new BufferedReader(new InputStreamReader(source.content(), StandardCharsets.UTF_8));
        PointTable table = new PointTable();
        long number = 0;
        boolean hasText = false;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            number++;
            String text = line.replace('\uFEFF', ' ').replace('\u00A0', ' ');
            hasText |= !text.isBlank();
            try {
                table.readLine(text);
            } catch (BadInputException e) {
                throw e.in("line " + number);
            }
        }
        if (hasText && table.columns.length == 0) {
            throw new BadInputException("no points; give a row of x, y and z for each, an array, or a model file");
        }
        if (table.mayBeNumbered) {
            throw new BadInputException("its first column may be x, or may number the points; " + ADD_HEADER);
        }
        return table.coordinates.build().toArray();
    }

    private void readLine(String line) {
        String text = line.strip();
        if (text.isEmpty() && !(separator == '\t' && line.contains("\t\t"))) {
            return;
        }
        if (!text.isEmpty()
                && "#/%".indexOf(text.charAt(0)) >= 0
                && COMMENT.matcher(text).lookingAt()) {
            String comment = COMMENT.matcher(text).replaceFirst("").strip();
            if (points == 0 && isList(comment)) {
                findColumnsIn(comment);
            }
        } else if (points > 0) {
            readRow(line);
        } else if (findColumnsIn(line)) {
            separator = separatorOf(line);
            mostCells = cellsOf(UNIT.matcher(line).replaceAll("")).size();
            emptyRows = 0;
            mayLackAPoint = false;
        } else if (columns.length > 0 || guessColumnsFrom(line)) {
            if (mayLackAPoint) {
                throw new BadInputException("a row before it may be a title, or a missing point; " + ADD_HEADER);
            }
            DoubleStream.generate(() -> Double.NaN).limit(3L * emptyRows).forEach(coordinates);
            readRow(line);
        } else {
            List<String> cells = cellsOf(line);
            int missing = (int) IntStream.iterate(cells.size() - 1, column -> column >= 0, column -> column - 1)
                    .takeWhile(column -> MISSING.matcher(cells.get(column)).matches())
                    .count();
            emptyRows = missing == cells.size() ? emptyRows + 1 : 0;
            mayLackAPoint |= missing >= 3 && missing < cells.size();
        }
    }

    /** A sentence, such as "columns are x y z", does not tell which they are. */
    private static boolean isList(String names) {
        return separatorOf(names) != ' ' || names.matches("(?i)((id|index|name|label)\\s+)?x\\s+y\\s+z\\b.*");
    }

    /** Returns whether the line is a header. */
    private boolean findColumnsIn(String line) {
        // These are pandas's names for columns that have none.
        List<String> names =
                cellsOf(UNIT.matcher(line.equals(",0,1,2") ? ",x,y,z" : line).replaceAll(""));
        int[] found =
                Stream.of("x", "y", "z").mapToInt(axis -> columnOf(axis, names)).toArray();
        if (IntStream.of(found).anyMatch(column -> column < 0)) {
            return false;
        }
        columns = found;
        return true;
    }

    /** A plain name comes before one such as {@code pos_x}. */
    private static int columnOf(String axis, List<String> names) {
        for (String pattern : List.of(axis, "(.*[\\W_])?" + axis + "([\\W_].*)?")) {
            int[] matches = IntStream.range(0, names.size())
                    .filter(column -> names.get(column).matches("(?i)" + pattern))
                    .toArray();
            if (matches.length > 1) {
                throw new BadInputException(
                        "several columns may be " + axis + "; give one point a row, and " + ADD_HEADER);
            }
            if (matches.length == 1) {
                return matches[0];
            }
        }
        return -1;
    }

    /** Returns whether the line is a row of numbers, and no title or count. */
    private boolean guessColumnsFrom(String line) {
        List<String> cells = cellsOf(line);
        int[] numbers = IntStream.range(0, cells.size())
                .filter(column -> NUMBER.matcher(cells.get(column)).matches())
                .toArray();
        if (numbers.length < 2) {
            return false;
        }
        int first = Math.max(0, Math.min(numbers[0], cells.size() - 3));
        columns = new int[] {first, first + 1, first + 2};
        mayBeNumbered = numbers.length > 3;
        mostCells = cells.size();
        separator = separatorOf(line);
        return true;
    }

    private void readRow(String line) {
        List<String> cells = cellsOf(line);
        if (cells.size() > mostCells && !cells.get(cells.size() - 1).isEmpty()) {
            throw new BadInputException("it has " + cells.size() + " cells, and the table " + mostCells + " columns");
        }
        for (int column : columns) {
            if (column >= cells.size()) {
                throw new BadInputException(
                        "a point needs x, y and z, and this row has only " + Text.count(cells.size(), "cell"));
            }
            // Spreadsheets take semicolons where the comma is the decimal mark.
            coordinates.add(numberIn(
                    separator != ';' ? cells.get(column) : cells.get(column).replace(',', '.')));
        }
        if (mayBeNumbered) {
            mayBeNumbered = cells.get(columns[0]).matches("\\d+");
        }
        points++;
    }

    private static double numberIn(String cell) {
        boolean endsInDigit = !cell.isEmpty() && Character.isDigit(cell.charAt(cell.length() - 1));
        return !endsInDigit && MISSING.matcher(cell).matches()
                ? Double.NaN
                : Numbers.finiteOrNot(cell.replace('\u2212', '-'), 0, cell.length());
    }

    private static char separatorOf(String line) {
        String bare = line.indexOf('"') < 0 ? line.strip() : line.replaceAll("\".*?\"", "");
        for (char candidate : new char[] {';', '\t', ','}) {
            if (bare.indexOf(candidate) >= 0) {
                return candidate;
            }
        }
        return ' ';
    }

    private List<String> cellsOf(String line) {
        char between = separator == ' ' ? separatorOf(line) : separator;
        List<String> cells = new ArrayList<>();
        boolean isQuoted = false;
        for (int start = 0, at = 0; at <= line.length(); at++) {
            if (at == line.length() || (line.charAt(at) == between && !isQuoted)) {
                if (between != ' ' || at > start) {
                    cells.add(line.substring(start, at).replace("\"", "").strip());
                }
                start = at + 1;
            } else if (line.charAt(at) == '"') {
                isQuoted = !isQuoted;
            }
        }
        return cells;
    }
}
