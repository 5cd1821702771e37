package hsr.harness;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of {@code count} parts of a list of cells or frames, numbered from 1. */
public record Shard(int number, int count) {
    public static final Shard ALL = new Shard(1, 1);

    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("([1-9]\\d{0,8})/([1-9]\\d{0,8})").matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new BadInputException(FileFaults.quote(text) + " is not i/n with i from 1 to n");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** They are dealt in rounds, each starting one shard further on, so that no shard gets all of a slow algorithm. */
    public boolean holds(int position) {
        return (position + position / count) % count == number - 1;
    }
}
