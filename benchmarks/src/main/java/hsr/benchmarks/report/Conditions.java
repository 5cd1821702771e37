package hsr.benchmarks.report;

import hsr.benchmarks.analysis.Panel;
import hsr.benchmarks.analysis.Point;
import hsr.benchmarks.study.Topic;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/** What every caption has to say. */
final class Conditions {
    static final String QUICK = "A quick run, not for citing: times can be too long.";

    private Conditions() {}

    static String of(List<Panel> panels) {
        Topic topic = panels.get(0).topic();
        List<Point> timed = panels.stream()
                .flatMap(panel -> panel.points().stream())
                .filter(Point::hasTime)
                .toList();
        String replicates = timed.stream()
                .map(point -> point.time().describe())
                .distinct()
                .sorted()
                .collect(Collectors.joining(" or "));
        int views = timed.stream().mapToInt(Point::pathLength).max().orElse(0);
        return (timed.isEmpty()
                        ? "No cell has a time."
                        : timed.stream().allMatch(point -> point.time().logs().size() == 1)
                                ? "Each time is from " + replicates + ", too few for a " + level(topic)
                                        + " confidence interval."
                                : "Times are geometric means over " + replicates + ", with " + level(topic)
                                        + " confidence intervals.")
                + (views == 0 ? "" : " A frame time is the arithmetic mean over a path of " + views + " views.")
                + " Machine: " + panels.get(0).machine().describeBriefly() + "." + (topic.quick() ? " " + QUICK : "");
    }

    static String level(Topic topic) {
        return BigDecimal.valueOf(topic.confidence())
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }
}
