package hsr.cli;

import java.util.Locale;

/** Numbers for people, the same in every locale. */
final class Text {
    private Text() {}

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would need a dependency of its own.
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    static String whole(long number) {
        return format("%,d", number);
    }

    static String count(long number, String noun) {
        return whole(number) + " " + noun + (number == 1 ? "" : "s");
    }

    static String millis(double millis) {
        return format("%,.1f", millis);
    }

    /** As in 45 s, 12 min 5 s or 2 h 10 min. */
    static String duration(double seconds) {
        long whole = Math.round(seconds);
        if (whole < 60) {
            return whole + " s";
        }
        return whole < 3600
                ? whole / 60 + " min " + whole % 60 + " s"
                : whole / 3600 + " h " + whole / 60 % 60 + " min";
    }
}
