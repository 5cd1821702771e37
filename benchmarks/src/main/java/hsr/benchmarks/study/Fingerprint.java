package hsr.benchmarks.study;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short names for things that must be recognised again. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Stream<?> parts) {
        String text = parts.map(String::valueOf).collect(Collectors.joining("\0"));
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(16);
    }
}
