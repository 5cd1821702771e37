package hsr.benchmarks.run;

import com.fasterxml.jackson.databind.node.NullNode;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.study.Timing;
import hsr.harness.ClaimedTimes;
import hsr.harness.StepTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Repeats one kind of a worker's steps in iterations, as JMH does with those of an algorithm in Java. */
final class WorkerSteps {
    /** A preparation may claim no time at all, and the statistics take logarithms. */
    private static final double LEAST_MILLIS = 1e-6;

    private final Supplier<ClaimedTimes> freshClaims;

    /** For each fork and each measured iteration, its steps, which go round the views. */
    private final List<List<List<StepTime>>> forks = new ArrayList<>();

    private int views = 1;
    private Optional<String> doubt = Optional.empty();

    WorkerSteps(Supplier<ClaimedTimes> freshClaims) {
        this.freshClaims = freshClaims;
    }

    /** All iterations of one process. Each takes whole rounds of the views. */
    void fork(Timing timing, int views, IntFunction<StepTime> step) {
        this.views = views;
        ClaimedTimes claims = freshClaims.get();
        List<List<StepTime>> iterations = new ArrayList<>();
        for (int k = 0; k < timing.warmups() + timing.iterations(); k++) {
            List<StepTime> steps = new ArrayList<>();
            long start = System.nanoTime();
            do {
                IntStream.range(0, views).mapToObj(step).forEachOrdered(steps::add);
            } while ((System.nanoTime() - start) / 1e9 < timing.seconds());
            steps.forEach(claims::add);
            iterations.add(steps);
        }
        forks.add(List.copyOf(iterations.subList(timing.warmups(), iterations.size())));
        doubt = doubt.or(claims::doubt);
    }

    Optional<String> doubt() {
        return doubt;
    }

    /** The times that it claimed, or else its round trips. */
    Timed timed(boolean asClaimed) {
        ToDoubleFunction<StepTime> time = asClaimed ? StepTime::claimed : StepTime::roundTrip;
        return new Timed(
                new Samples(means(time, 0, 1), 0, NullNode.getInstance()),
                IntStream.range(0, views > 1 ? views : 0)
                        .mapToObj(view -> means(time, view, views))
                        .toList());
    }

    private List<List<Double>> means(ToDoubleFunction<StepTime> time, int first, int stride) {
        return forks.stream()
                .map(iterations -> iterations.stream()
                        .map(steps -> Math.max(
                                LEAST_MILLIS,
                                IntStream.iterate(first, k -> k < steps.size(), k -> k + stride)
                                        .mapToObj(steps::get)
                                        .mapToDouble(time)
                                        .average()
                                        .orElseThrow()))
                        .toList())
                .toList();
    }
}
