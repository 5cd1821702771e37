package hsr.model;

import java.math.BigInteger;
import java.util.Locale;

/** The most that a scene may have. Memory usually ends first; these keep every array's length within an int. */
public enum Limit {
    TRIANGLES(100_000_000, "triangles"),
    VERTICES(300_000_000, "vertices"),
    CORNERS(1_000_000, "corners in one face"),
    COPIES(999_999, "copies");

    private final int most;
    private final String things;

    Limit(int most, String things) {
        this.most = most;
        this.things = things;
    }

    public int most() {
        return most;
    }

    /** Returns the count if it is within the limit. */
    public int require(long count) {
        if (count > most) {
            throw passedBy(BigInteger.valueOf(count));
        }
        return (int) count;
    }

    /** The same, for a count that a user typed. */
    public int require(BigInteger count) {
        if (count.compareTo(BigInteger.valueOf(most)) > 0) {
            throw passedBy(count);
        }
        return count.intValue();
    }

    private BadInputException passedBy(BigInteger count) {
        return new BadInputException(
                String.format(Locale.ROOT, "%,d %s are over the limit of %,d", count, things, most));
    }
}
