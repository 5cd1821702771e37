package hsr.harness;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * Watches the frames of a warm-up, and says when it is over: once three windows in a row have about the same median
 * time, with Java's compiler nearly idle, or else when the budget is spent. Times can stand still while the compiler
 * works, so they alone would end it too soon.
 */
final class Steadiness {
    private static final int WINDOWS_IN_BUDGET = 20;
    private static final int WINDOWS_COMPARED = 3;
    private static final double WIDEST_SPREAD = 1.05;
    private static final double MOST_COMPILING = 0.05;

    /** The frames that are timed afterwards may differ from the last window by this factor. */
    private static final double WIDEST_DRIFT = 1.15;

    /** A moment, with the time that the compiler had taken by then. */
    private record Mark(double seconds, double compilingSeconds) {}

    private record Window(Mark start, double medianMillis) {}

    private final double budgetSeconds;
    private final DoubleSupplier compilingSeconds;
    private final List<Window> windows = new ArrayList<>();
    private final List<Double> times = new ArrayList<>();
    private Mark last;
    private int frames;
    private boolean isSettled;

    Steadiness(double budgetSeconds, DoubleSupplier compilingSeconds) {
        this.budgetSeconds = budgetSeconds;
        this.compilingSeconds = compilingSeconds;
        last = new Mark(0, compilingSeconds.getAsDouble());
    }

    /** The time that this process has spent compiling; 0 if Java does not say. */
    static double compilingSeconds() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler != null && compiler.isCompilationTimeMonitoringSupported()
                ? compiler.getTotalCompilationTime() / 1000.0
                : 0;
    }

    /** Notes a frame that ended this long after the warm-up began. */
    void add(double millis, double seconds) {
        frames++;
        times.add(millis);
        if (seconds >= Math.min(budgetSeconds, last.seconds + budgetSeconds / WINDOWS_IN_BUDGET)) {
            windows.add(new Window(last, Runner.median(times)));
            times.clear();
            last = new Mark(seconds, compilingSeconds.getAsDouble());
            isSettled = windows.size() >= WINDOWS_COMPARED
                    && areSteady(windows.subList(windows.size() - WINDOWS_COMPARED, windows.size()));
        }
    }

    private boolean areSteady(List<Window> recent) {
        DoubleSummaryStatistics medians =
                recent.stream().mapToDouble(Window::medianMillis).summaryStatistics();
        Mark first = recent.get(0).start;
        return medians.getMax() <= WIDEST_SPREAD * medians.getMin()
                && last.compilingSeconds - first.compilingSeconds <= MOST_COMPILING * (last.seconds - first.seconds);
    }

    boolean isOver() {
        return isSettled || last.seconds >= budgetSeconds;
    }

    /** For a warm-up that is over, given the median of the frames that followed it. */
    Outcome.WarmUp verdict(double timedMillis) {
        double warm = windows.get(windows.size() - 1).medianMillis;
        boolean hasHeld = Math.max(warm, timedMillis) <= WIDEST_DRIFT * Math.min(warm, timedMillis);
        return new Outcome.WarmUp(isSettled && hasHeld, frames, last.seconds, budgetSeconds);
    }
}
