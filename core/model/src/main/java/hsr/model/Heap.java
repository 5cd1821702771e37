package hsr.model;

/** What users are told when memory runs out. */
public final class Heap {
    private Heap() {}

    public static String shortage(String doing) {
        return "out of memory while " + doing + ", at Java's limit of "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MB; raise it with -Xmx, as in JAVA_OPTS=-Xmx16g";
    }
}
