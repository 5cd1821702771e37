package hsr.benchmarks.run;

import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Brings the time of each view of a path back from a fork, as one of JMH's secondary results. */
public final class ViewTimes implements InternalProfiler {
    private static final Map<Integer, LongSummaryStatistics> NANOS = new HashMap<>();

    static synchronized void add(int view, long nanos) {
        NANOS.computeIfAbsent(view, any -> new LongSummaryStatistics()).accept(nanos);
    }

    static String labelOf(int view) {
        return "view." + view;
    }

    @Override
    public String getDescription() {
        return "the mean time of each view of a path";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        synchronized (ViewTimes.class) {
            NANOS.clear();
        }
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        synchronized (ViewTimes.class) {
            return NANOS.entrySet().stream()
                    .map(view -> new ScalarResult(
                            labelOf(view.getKey()), view.getValue().getAverage() / 1e6, "ms", AggregationPolicy.AVG))
                    .toList();
        }
    }
}
