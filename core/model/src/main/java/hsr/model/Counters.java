package hsr.model;

import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Counts of work on one thread. Each algorithm names its kinds of work in an enum of its own; the constant
 * {@code DEPTH_TESTS} is reported as {@code depthTests}.
 */
@SuppressWarnings("EnumOrdinal") // An EnumMap would box every count, in the hottest loops.
public final class Counters<E extends Enum<E>> {
    private static final Pattern WORD_START = Pattern.compile("_(.)");
    private static final Map<String, String> NAMES = new ConcurrentHashMap<>();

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
        return nameOf(kind.name());
    }

    /** What the constants of these enums say that they {@link Counts count}, by their reported names. */
    public static Map<String, String> meaningsOf(Class<?>... enums) {
        Map<String, String> meanings = new LinkedHashMap<>();
        for (Class<?> type : enums) {
            for (Field field : type.getFields()) {
                Counts counts = field.getAnnotation(Counts.class);
                if (counts != null) {
                    meanings.put(nameOf(field.getName()), counts.value());
                }
            }
        }
        return meanings;
    }

    private static String nameOf(String constant) {
        return NAMES.computeIfAbsent(constant, Counters::inCamelCase);
    }

    private static String inCamelCase(String constant) {
        return WORD_START
                .matcher(constant.toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
    }

    void addTo(Map<String, Long> totals) {
        for (E kind : kinds) {
            totals.merge(nameOf(kind), counts[kind.ordinal()], Long::sum);
        }
    }
}
