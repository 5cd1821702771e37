package hsr.benchmarks.run;

import com.fasterxml.jackson.databind.node.NullNode;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.study.Timing;
import hsr.harness.ClaimedTimes;
import hsr.harness.StepTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** Repeats one kind of a worker's steps in iterations, as JMH does with those of an algorithm in Java. */
final class WorkerSteps {
    /** A preparation may claim no time at all, and the statistics take logarithms. */
    private static final double LEAST_MILLIS = 1e-6;

    private final Supplier<ClaimedTimes> freshClaims;
    private final List<List<Double>> claimed = new ArrayList<>();
    private final List<List<Double>> roundTrips = new ArrayList<>();
    private Optional<String> doubt = Optional.empty();

    WorkerSteps(Supplier<ClaimedTimes> freshClaims) {
        this.freshClaims = freshClaims;
    }

    /** All iterations of one process. */
    void fork(Timing timing, Supplier<StepTime> step) {
        ClaimedTimes claims = freshClaims.get();
        List<List<StepTime>> iterations = new ArrayList<>();
        for (int k = 0; k < timing.warmups() + timing.iterations(); k++) {
            List<StepTime> steps = new ArrayList<>();
            long start = System.nanoTime();
            do {
                steps.add(step.get());
            } while ((System.nanoTime() - start) / 1e9 < timing.seconds());
            steps.forEach(claims::add);
            iterations.add(steps);
        }
        List<List<StepTime>> measured = iterations.subList(timing.warmups(), iterations.size());
        claimed.add(means(measured, StepTime::claimed));
        roundTrips.add(means(measured, StepTime::roundTrip));
        doubt = doubt.or(claims::doubt);
    }

    private static List<Double> means(List<List<StepTime>> iterations, ToDoubleFunction<StepTime> time) {
        return iterations.stream()
                .map(steps -> Math.max(
                        LEAST_MILLIS, steps.stream().mapToDouble(time).average().orElseThrow()))
                .toList();
    }

    Optional<String> doubt() {
        return doubt;
    }

    List<List<Double>> roundTrips() {
        return roundTrips;
    }

    Samples samples(boolean isBelieved) {
        return new Samples(isBelieved ? claimed : roundTrips, 0, NullNode.getInstance());
    }
}
