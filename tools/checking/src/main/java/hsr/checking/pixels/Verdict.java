package hsr.checking.pixels;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The outcome of a check.
 *
 * @param misses every wrong sample, allowed or not, in reading order
 * @param smallestAllowance empty if the errors are more than rounding
 * @param byCause those that occur, in their order
 */
public record Verdict(List<Miss> misses, Optional<Allowance> smallestAllowance, Map<Cause, Tally> byCause) {
    /** The wrong samples of one cause. The worst is one that fails, if any does. */
    public record Tally(int count, int allowed, Miss worst) {
        private Tally with(Miss miss) {
            int order = Boolean.compare(worst.allowed(), miss.allowed());
            order = order != 0 ? order : Double.compare(miss.distance(), worst.distance());
            order = order != 0
                    ? order
                    : Double.compare(miss.depth().amount(), worst.depth().amount());
            return new Tally(count + 1, allowed + (miss.allowed() ? 1 : 0), order > 0 ? miss : worst);
        }
    }

    Verdict(List<Miss> misses, Optional<Allowance> smallestAllowance) {
        this(misses, smallestAllowance, talliesOf(misses));
    }

    private static Map<Cause, Tally> talliesOf(List<Miss> misses) {
        Map<Cause, Tally> tallies = new EnumMap<>(Cause.class);
        for (Miss miss : misses) {
            Tally before = tallies.get(miss.cause());
            tallies.put(miss.cause(), (before == null ? new Tally(0, 0, miss) : before).with(miss));
        }
        return Collections.unmodifiableMap(tallies);
    }

    public long allowed() {
        return byCause.values().stream().mapToLong(Tally::allowed).sum();
    }

    public boolean passed() {
        return allowed() == misses.size();
    }
}
