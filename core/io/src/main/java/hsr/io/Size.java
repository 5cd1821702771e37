package hsr.io;

import hsr.model.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Two counts, as in {@code 1280x720}. */
public record Size(int across, int down) {
    private static final Pattern SPELLING = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    public static Size parse(String text) {
        Matcher matcher = SPELLING.matcher(text);
        if (!matcher.matches()) {
            throw new BadInputException(FileFaults.quote(text) + " is not two whole numbers joined by x");
        }
        Size size = new Size(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
        if (size.across == 0 || size.down == 0) {
            throw new BadInputException("it must be at least 1x1, not " + text);
        }
        return size;
    }

    /** Whether one is the other at some scale, with both sides rounded alike: up, down or to the nearest. */
    public boolean hasShapeOf(Size other) {
        return Math.abs((long) across * other.down - (long) down * other.across)
                < Math.max(Math.max(across, down), Math.max(other.across, other.down));
    }

    @Override
    public String toString() {
        return across + "x" + down;
    }
}
