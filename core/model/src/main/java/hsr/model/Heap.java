package hsr.model;

import java.util.Objects;
import java.util.stream.Stream;

/** What users are told when memory runs out. */
public final class Heap {
    private Heap() {}

    public static String shortage(String doing) {
        return "out of memory while " + doing + ", at Java's limit of "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MB; raise it with -Xmx, as in JAVA_OPTS=-Xmx16g";
    }

    /** Whether a fault came of running out of memory, however it has been wrapped since. */
    public static boolean isBehind(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
                .anyMatch(OutOfMemoryError.class::isInstance);
    }

    /** Keeps such a fault from passing for one of the input. */
    public static void rethrowShortageIn(Exception fault) {
        if (isBehind(fault)) {
            throw new OutOfMemoryError(fault.getMessage());
        }
    }
}
