package hsr.tracing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers values in the order in which they first come, so that a page holds each only once. */
final class Pool<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    Integer numberOf(T value) {
        return numbers.computeIfAbsent(value, any -> numbers.size());
    }

    List<T> values() {
        return List.copyOf(numbers.keySet());
    }
}
