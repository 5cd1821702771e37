package hsr.checking.pixels;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The outcome of a check.
 *
 * @param misses every wrong sample, allowed or not, in reading order
 * @param smallestAllowance empty if the errors are more than rounding
 */
public record Verdict(List<Miss> misses, Optional<Allowance> smallestAllowance) {
    public long allowed() {
        return misses.stream().filter(Miss::allowed).count();
    }

    public boolean passed() {
        return allowed() == misses.size();
    }

    public Map<Cause, List<Miss>> byCause() {
        return misses.stream()
                .collect(Collectors.groupingBy(Miss::cause, () -> new EnumMap<>(Cause.class), Collectors.toList()));
    }
}
