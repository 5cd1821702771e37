package hsr.benchmarks.report;

import hsr.benchmarks.analysis.Interval;
import hsr.benchmarks.analysis.Panel;
import hsr.benchmarks.analysis.Point;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.results.SceneFacts;
import hsr.benchmarks.results.Work;
import hsr.benchmarks.results.WorkerRun;
import hsr.io.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of one panel. */
record Tables(Panel panel) {
    List<Grid> all() {
        return Stream.of(
                        times(),
                        roundTrips(),
                        bySeries("Growth: time as a power of " + panel.parameter(), "exponent", panel::growth),
                        bySeries("Time at " + panel.describeLastOverFirst(), "ratio", panel::lastOverFirst),
                        crossovers(),
                        work(),
                        memory(),
                        scenes())
                .filter(grid -> !grid.rows().isEmpty())
                .toList();
    }

    /** Starts each row, and the header, with the level, where the study has levels. */
    private Grid byPoint(String title, List<String> header, List<Point> points, Function<Point, List<String>> row) {
        boolean hasLevels = !panel.parameter().isEmpty()
                && (panel.topic().viewsPerScene().isEmpty()
                        || points.size() == panel.points().size());
        BiFunction<String, List<String>, List<String>> joined = (level, rest) ->
                hasLevels ? Stream.concat(Stream.of(level), rest.stream()).toList() : rest;
        return Grid.of(
                title,
                joined.apply(panel.parameter(), header),
                points.stream()
                        .map(point -> joined.apply(point.level(), row.apply(point)))
                        .toList());
    }

    /** Where only the number of views varies, all levels have the same cells. */
    private List<Point> distinctPoints() {
        return panel.topic().viewsPerScene().isEmpty()
                ? panel.points()
                : panel.pointsAt(panel.levels().get(0));
    }

    private Grid times() {
        String time = panel.topic().viewsPerScene().isEmpty() ? "frame ms" : "ms a view";
        return byPoint(
                "Times",
                List.of(
                        "algorithm",
                        "result",
                        "rank",
                        time,
                        "low",
                        "high",
                        "against the fastest",
                        "prepare ms",
                        "replicates"),
                panel.points(),
                point -> {
                    if (!point.hasTime()) {
                        return List.of(point.series(), resultOf(point), "", "", "", "", "", "", "");
                    }
                    double confidence = panel.topic().confidence();
                    Interval own = panel.time(point);
                    Interval preparation = point.prepareTime().mean(confidence);
                    String ratio = panel.field(point.level()).stream()
                            .findFirst()
                            .filter(fastest -> point.isComplete())
                            .map(fastest -> fastest.equals(point)
                                    ? "1"
                                    : point.time()
                                            .over(fastest.time(), confidence)
                                            .describe())
                            .orElse("");
                    return List.of(
                            point.series(),
                            resultOf(point),
                            panel.rank(point),
                            Text.figure(own.value()),
                            own.isBounded() ? Text.figure(own.low()) : "",
                            Text.figure(own.high()),
                            ratio,
                            preparation.value() > Point.TRIVIAL_MILLIS ? preparation.describe() : "0",
                            point.time().describe());
                });
    }

    static String wrongPixels(double mean) {
        return mean == Math.rint(mean) ? Text.count((long) mean, "wrong pixel") : Text.figure(mean) + " wrong pixels";
    }

    /** Nothing if the study has no allowance. */
    static String againstAllowance(Panel panel, boolean isWithin) {
        return panel.topic()
                .allowance()
                .map(any -> isWithin ? ", within the allowance" : ", beyond the allowance")
                .orElse("");
    }

    private Grid roundTrips() {
        return byPoint(
                "Workers: their own times, and the round trips with the sending of arrays",
                List.of("worker", "frame ms", "round trip", "prepare ms", "round trip", "command"),
                distinctPoints().stream()
                        .filter(point -> point.hasTime() && point.isWorker())
                        .toList(),
                point -> List.of(
                        point.series(),
                        point.doubt().isPresent()
                                ? "in doubt"
                                : Text.figure(point.frameTime()
                                        .mean(panel.topic().confidence())
                                        .value()),
                        Text.figure(point.roundTrip(WorkerRun::frameRoundTrips)),
                        point.doubt().isPresent()
                                ? "in doubt"
                                : Text.figure(point.prepareTime()
                                        .mean(panel.topic().confidence())
                                        .value()),
                        Text.figure(point.roundTrip(WorkerRun::prepareRoundTrips)),
                        Objects.requireNonNull(point.cells().get(0).worker()).command()));
    }

    private String resultOf(Point point) {
        double wrong = point.meanOf(Result::work, Work::wrongPixels);
        return point.failure()
                .map(cell -> cell.status().label() + ": " + cell.cause())
                .orElse((point.isExact()
                                ? "exact"
                                : "approximate, " + wrongPixels(wrong)
                                        + againstAllowance(panel, point.isWithinAllowance()))
                        + (point.doubt().isPresent() ? "; timed by its round trips" : "")
                        + (point.isComplete() ? "" : "; not all cells are here"));
    }

    private Grid bySeries(String title, String name, Function<String, Optional<Interval>> figure) {
        List<List<String>> rows = new ArrayList<>();
        for (String series : panel.series()) {
            figure.apply(series)
                    .ifPresent(own -> rows.add(List.of(
                            series,
                            Text.figure(own.value()),
                            own.isBounded() ? Text.figure(own.low()) : "",
                            Text.figure(own.high()))));
        }
        return Grid.of(title, List.of("algorithm", name, "low", "high"), rows);
    }

    private Grid crossovers() {
        return Grid.of(
                "Crossovers",
                List.of("faster before", "faster after", "at about", "after", "before"),
                panel.crossovers().stream()
                        .map(crossover -> List.of(
                                crossover.earlier(),
                                crossover.later(),
                                Text.figure(crossover.at()),
                                crossover.from(),
                                crossover.to()))
                        .toList());
    }

    private Grid work() {
        List<Point> points = distinctPoints().stream()
                .filter(point -> !point.counters().isEmpty() || point.meanOf(Result::work, Work::questions) > 0)
                .toList();
        return byPoint(
                "Work, which is the same on every machine",
                List.of("algorithm", "ms", "exact decisions", "% of questions", "counters"),
                points,
                point -> {
                    double exact = point.meanOf(Result::work, Work::exactDecisions);
                    return List.of(
                            point.series(),
                            point.hasTime() ? Text.figure(panel.time(point).value()) : "",
                            point.isWorker() ? "" : Text.whole(Math.round(exact)),
                            Text.figure(100 * exact / point.meanOf(Result::work, Work::questions)),
                            point.counters().entrySet().stream()
                                    .map(counter -> counter.getKey() + " " + Text.whole(Math.round(counter.getValue())))
                                    .collect(Collectors.joining("; ")));
                });
    }

    private Grid memory() {
        return byPoint(
                "Memory",
                List.of("algorithm", "MB allocated in a frame", "MB allocated in preparing", "MB kept"),
                distinctPoints().stream()
                        .filter(point -> point.hasTime() && !point.isWorker())
                        .toList(),
                point -> List.of(
                        point.series(),
                        megabytes(point.meanOf(Result::frame, Samples::allocatedBytes)),
                        megabytes(point.meanOf(Result::prepare, Samples::allocatedBytes)),
                        megabytes(point.meanOf(Result::work, Work::keptBytes))));
    }

    private static String megabytes(double bytes) {
        return Text.figure(Math.rint(bytes / 1e4) / 100);
    }

    private Grid scenes() {
        List<Point> firsts = distinctPoints().stream()
                .filter(point -> point.equals(panel.pointsAt(point.level()).get(0)))
                .toList();
        return byPoint(
                "The scenes, as measured",
                List.of("triangles", "samples", "% covered", "depth complexity", "samples a triangle", "% piercing"),
                firsts,
                point -> List.of(
                        Text.figure(point.meanOf(Result::facts, SceneFacts::triangles)),
                        Text.figure(point.meanOf(Result::facts, SceneFacts::samples)),
                        Text.figure(100 * point.meanOf(Result::facts, SceneFacts::covered)),
                        Text.figure(point.meanOf(Result::facts, SceneFacts::depthComplexity)),
                        Text.figure(point.meanOf(Result::facts, SceneFacts::faceSize)),
                        Text.figure(100 * point.meanOf(Result::facts, SceneFacts::piercing))));
    }
}
