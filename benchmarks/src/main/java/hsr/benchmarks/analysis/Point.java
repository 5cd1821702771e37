package hsr.benchmarks.analysis;

import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.results.Status;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One algorithm at one swept value, over its seeds and views.
 *
 * @param viewsPerScene how many frames share the preparation's time; 0 to leave that out
 * @param isComplete whether it has every seed and view that the study has there
 */
public record Point(String series, String level, List<Result> cells, long viewsPerScene, boolean isComplete) {
    /** A preparation below this counts as none. */
    public static final double TRIVIAL_MILLIS = 0.01;

    /** A time over only the cells that finished would flatter, so one that did not leaves the point with none. */
    public Optional<Result> failure() {
        return cells.stream().filter(cell -> cell.status() != Status.OK).min(Comparator.comparing(Result::status));
    }

    public boolean hasTime() {
        return failure().isEmpty();
    }

    public boolean isExact() {
        return cells.get(0).exact();
    }

    /** The time that the point is judged by. */
    public Replicates time() {
        return Replicates.of(cells, cell -> {
            double shared = viewsPerScene == 0 ? 0 : mean(forks(cell.prepare())) / (double) viewsPerScene;
            return forks(cell.frame()).stream().map(frame -> frame + shared).toList();
        });
    }

    public Replicates prepareTime() {
        return Replicates.of(cells, cell -> forks(cell.prepare()));
    }

    private static List<Double> forks(@Nullable Samples samples) {
        return Objects.requireNonNull(samples).millis().stream()
                .map(Point::mean)
                .toList();
    }

    private static double mean(List<Double> values) {
        return values.stream().collect(Collectors.averagingDouble(value -> value));
    }

    /** The mean over the cells that have that part; NaN if none has. */
    public <T> double meanOf(Function<Result, @Nullable T> part, ToDoubleFunction<T> measure) {
        return cells.stream()
                .flatMap(cell -> Stream.ofNullable(part.apply(cell)))
                .mapToDouble(measure)
                .average()
                .orElse(Double.NaN);
    }

    public Map<String, Double> counters() {
        return cells.stream()
                .flatMap(cell -> Stream.ofNullable(cell.work()))
                .flatMap(work -> work.counters().entrySet().stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, LinkedHashMap::new, Collectors.averagingLong(Map.Entry::getValue)));
    }
}
