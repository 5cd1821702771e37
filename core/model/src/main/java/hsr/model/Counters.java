package hsr.model;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Counts of work on one thread. Each algorithm names its kinds of work in an enum of its own; the constant
 * {@code DEPTH_TESTS} is reported as {@code depthTests}.
 */
@SuppressWarnings("EnumOrdinal") // An EnumMap would box every count, in the hottest loops.
public final class Counters<E extends Enum<E>> {
    private static final Pattern WORD_START = Pattern.compile("_(.)");

    private final E[] kinds;
    private final long[] counts;

    Counters(Class<E> type) {
        kinds = type.getEnumConstants();
        counts = new long[kinds.length];
    }

    public void add(E kind) {
        counts[kind.ordinal()]++;
    }

    public void add(E kind, long amount) {
        counts[kind.ordinal()] += amount;
    }

    /** The count so far on this thread. */
    public long get(E kind) {
        return counts[kind.ordinal()];
    }

    /** The name under which a kind of work is reported. */
    public static String nameOf(Enum<?> kind) {
        return WORD_START
                .matcher(kind.name().toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
    }

    void addTo(Map<String, Long> totals) {
        for (E kind : kinds) {
            totals.merge(nameOf(kind), counts[kind.ordinal()], Long::sum);
        }
    }
}
