package hsr.io;

import hsr.model.BadInputException;
import hsr.model.View;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A column and a row of samples, from 0 at the top left, as in {@code 12,7}. */
public record Pixel(int column, int row) {
    private static final Pattern SPELLING = Pattern.compile("\\s*(\\d{1,8})\\s*,\\s*(\\d{1,8})\\s*");

    public static Pixel parse(String text) {
        Matcher parts = SPELLING.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(FileFaults.quote(text) + " is not a column and a row, such as 12,7");
        }
        return new Pixel(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    public void requireIn(View view) {
        if (column >= view.columns() || row >= view.rows()) {
            throw new BadInputException("'" + this + "' is not a column and row from 0,0 to "
                    + new Pixel(view.columns() - 1, view.rows() - 1));
        }
    }

    @Override
    public String toString() {
        return column + "," + row;
    }
}
