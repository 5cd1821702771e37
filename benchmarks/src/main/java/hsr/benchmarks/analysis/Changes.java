package hsr.benchmarks.analysis;

import hsr.benchmarks.results.FileHash;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.Work;
import hsr.benchmarks.study.Cell;
import hsr.io.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How new results differ from a baseline, point by point.
 *
 * @param unmatched the number of points that only one side has
 */
public record Changes(List<Change> changes, int unmatched) {
    /** Drift between runs that the replicates within each cannot show. An interval must clear this too. */
    public static final double DRIFT = 0.03;

    public enum Verdict {
        SLOWER,
        FASTER,
        /** The status changed, or the number of wrong pixels. */
        OUTCOME,
        WITHIN_NOISE,
        /** The hardware, the scenes or the methods differ, or there are too few replicates for an interval. */
        NOT_COMPARABLE
    }

    /** The ratio is new time over old. */
    public record Change(String what, Verdict verdict, Optional<Interval> ratio, String remark) {}

    private record Key(String study, String scenes, String series, String level) {}

    private record Placed(Panel panel, Point point) {}

    public static Changes between(Results baseline, Results current) {
        Map<Key, List<Placed>> before = pointsIn(baseline);
        Map<Key, List<Placed>> after = pointsIn(current);
        List<Change> changes = new ArrayList<>();
        after.forEach((key, placed) -> placed.forEach(now -> before.getOrDefault(key, List.of()).stream()
                .min(Comparator.comparing(old -> !old.panel.machine().hasHardwareOf(now.panel.machine())))
                .ifPresent(old -> compare(old, now, changes))));
        changes.sort(Comparator.comparing(Change::verdict));
        long matched = after.keySet().stream().filter(before::containsKey).count();
        return new Changes(changes, (int) (before.size() + after.size() - 2 * matched));
    }

    private static Map<Key, List<Placed>> pointsIn(Results results) {
        return results.studies().stream()
                .flatMap(plan -> Panel.of(results, plan.topic()).stream())
                .flatMap(panel -> panel.points().stream().map(point -> new Placed(panel, point)))
                .collect(Collectors.groupingBy(
                        placed -> new Key(
                                placed.panel.topic().name(),
                                placed.panel.scenes(),
                                placed.point.series().replace(Panel.EARLIER_METHOD, ""),
                                placed.point.level()),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private static void compare(Placed old, Placed now, List<Change> changes) {
        Panel panel = now.panel;
        String what = panel.topic().name() + ": " + now.point.series() + " on " + panel.scenes()
                + (panel.parameter().isEmpty() ? "" : " at " + panel.parameter() + " = " + now.point.level());
        if (!old.point.series().equals(now.point.series())) {
            changes.add(new Change(
                    what, Verdict.NOT_COMPARABLE, Optional.empty(), "in 0.1.0 this name meant an earlier method"));
            return;
        }
        if (!settingsOf(old.point).equals(settingsOf(now.point))) {
            changes.add(new Change(what, Verdict.NOT_COMPARABLE, Optional.empty(), "other seeds, views or settings"));
            return;
        }
        if (!outcomeOf(old.point).equals(outcomeOf(now.point))) {
            changes.add(new Change(
                    what,
                    Verdict.OUTCOME,
                    Optional.empty(),
                    outcomeOf(old.point) + " before, " + outcomeOf(now.point) + " now"));
        }
        if (!old.point.hasTime() || !now.point.hasTime()) {
            return;
        }
        String counters = old.point.counters().equals(now.point.counters()) ? "" : "its counters changed";
        String work = Stream.of(counters, changedFiles(old.point, now.point))
                .filter(remark -> !remark.isEmpty())
                .collect(Collectors.joining("; "));
        if (!old.panel.machine().hasHardwareOf(panel.machine())) {
            changes.add(new Change(
                    what,
                    Verdict.NOT_COMPARABLE,
                    Optional.empty(),
                    "other hardware" + (work.isEmpty() ? "" : "; " + work)));
            return;
        }
        double confidence = panel.topic().confidence();
        changes.add(judge(what, now.point.time().over(old.point.time(), confidence), work));
        Interval preparation = now.point.prepareTime().mean(confidence);
        if (Math.max(
                        preparation.value(),
                        old.point.prepareTime().mean(confidence).value())
                > Point.TRIVIAL_MILLIS) {
            changes.add(judge(
                    what + ", preparing", now.point.prepareTime().over(old.point.prepareTime(), confidence), work));
        }
    }

    private static String changedFiles(Point old, Point now) {
        List<FileHash> before = old.cells().get(0).files();
        return now.cells().get(0).files().stream()
                .filter(file -> before.stream()
                        .anyMatch(other -> other.name().equals(file.name())
                                && !other.sha256().equals(file.sha256())))
                .map(file -> file.name() + " changed")
                .collect(Collectors.joining("; "));
    }

    private static Set<Cell> settingsOf(Point point) {
        return point.cells().stream().map(Result::cell).collect(Collectors.toSet());
    }

    private static String outcomeOf(Point point) {
        double wrong = point.meanOf(Result::work, Work::wrongPixels);
        return point.failure()
                .map(cell -> cell.status().label())
                .orElse(wrong > 0 ? Text.figure(wrong) + " wrong pixels" : "ok");
    }

    private static Change judge(String what, Interval ratio, String remark) {
        if (!ratio.isBounded()) {
            return new Change(what, Verdict.NOT_COMPARABLE, Optional.of(ratio), "one measurement gives no interval");
        }
        Verdict verdict = ratio.low() > 1 + DRIFT
                ? Verdict.SLOWER
                : ratio.high() < 1 / (1 + DRIFT) ? Verdict.FASTER : Verdict.WITHIN_NOISE;
        return new Change(what, verdict, Optional.of(ratio), remark);
    }

    public String summary() {
        return Text.format(
                "%d slower, %d faster, %d with another outcome, %d within the noise, %d not comparable, and %d on one side only.",
                count(Verdict.SLOWER),
                count(Verdict.FASTER),
                count(Verdict.OUTCOME),
                count(Verdict.WITHIN_NOISE),
                count(Verdict.NOT_COMPARABLE),
                unmatched);
    }

    private long count(Verdict verdict) {
        return changes.stream().filter(change -> change.verdict == verdict).count();
    }
}
