package hsr.benchmarks.run;

import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Timing;
import hsr.io.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Estimates a run's length from its settings, and from how long Java and each scene take to start here. */
final class Forecast {
    /** A fork loads JMH and hsr, and takes about so many times as long to start as a bare Java. */
    private static final double FORK_IN_BARE_STARTS = 9;

    private final Map<List<String>, Double> loadSeconds = new HashMap<>();
    private double bareStartSeconds = Double.POSITIVE_INFINITY;

    void noteJavaStart(double seconds) {
        bareStartSeconds = Math.min(bareStartSeconds, seconds);
    }

    void noteLoad(Cell cell, double seconds) {
        loadSeconds.put(keyOf(cell), seconds);
    }

    private static List<String> keyOf(Cell cell) {
        return List.of(cell.place().study(), cell.place().scenes(), cell.place().value());
    }

    String describe(List<Task> tasks) {
        double least = tasks.stream()
                .mapToDouble(task -> seconds(task, task.study().timing().brief()))
                .sum();
        double most = tasks.stream()
                .mapToDouble(task -> seconds(task, task.study().timing()))
                .sum();
        return "about " + Text.duration(least) + ", or " + Text.duration(most)
                + " if every algorithm prepares; longer where a frame or a path outlasts an iteration";
    }

    private double seconds(Task task, Timing ofPreparation) {
        double start = FORK_IN_BARE_STARTS * bareStartSeconds + loadSeconds.getOrDefault(keyOf(task.cell()), 0.0);
        return start
                + Stream.of(ofPreparation, task.study().timing())
                        .mapToDouble(timing ->
                                timing.forks() * (start + (timing.warmups() + timing.iterations()) * timing.seconds()))
                        .sum();
    }
}
