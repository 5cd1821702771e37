package hsr.benchmarks.report;

import hsr.benchmarks.analysis.Interval;
import hsr.benchmarks.analysis.Overview;
import hsr.benchmarks.analysis.Panel;
import hsr.io.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Scenes by algorithms, with the geometric mean over the scenes. */
record OverviewTables(Overview overview) {
    List<Grid> all() {
        return List.of(
                table("Time against " + overview.baseline(), overview::ratio),
                table("Time in milliseconds", overview::time));
    }

    /** Of those that have a mean; the fastest first. */
    List<String> findings() {
        return overview.series().stream()
                .filter(series -> !series.equals(overview.baseline()))
                .flatMap(series ->
                        overview
                                .mean(panel -> overview.ratio(panel, series))
                                .map(mean -> Map.entry(series, mean))
                                .stream())
                .sorted(Comparator.comparingDouble(entry -> entry.getValue().value()))
                .map(entry ->
                        nameOf(entry.getKey()) + " takes " + entry.getValue().describe() + " times as long as "
                                + overview.baseline() + ", in the geometric mean.")
                .toList();
    }

    private String nameOf(String series) {
        return series
                + (overview.panels().stream()
                                .flatMap(panel -> overview.point(panel, series).stream())
                                .anyMatch(point -> point.hasTime() && !point.isExact())
                        ? " (approximate)"
                        : "");
    }

    private Grid table(String title, BiFunction<Panel, String, Optional<Interval>> figure) {
        List<List<String>> rows = new ArrayList<>();
        overview.panels()
                .forEach(panel -> rows.add(row(
                        panel.title(),
                        series -> figure.apply(panel, series)
                                .map(own -> Text.figure(own.value()))
                                .orElseGet(() -> lack(panel, series)))));
        Function<String, Optional<Interval>> mean = series -> overview.mean(panel -> figure.apply(panel, series));
        rows.add(row(
                "geometric mean",
                series ->
                        mean.apply(series).map(own -> Text.figure(own.value())).orElse("")));
        rows.add(row(
                "interval, from",
                series -> mean.apply(series).map(own -> Text.figure(own.low())).orElse("")));
        rows.add(row(
                "interval, to",
                series -> mean.apply(series).map(own -> Text.figure(own.high())).orElse("")));
        return Grid.of(
                        title + overview.where(),
                        "The mean's interval is over the " + overview.panels().size()
                                + " scenes, taken as a sample of scenes like them. An entry that lacks a scene has no mean.",
                        1,
                        row("scene", this::nameOf),
                        rows)
                .measured("each scene", Conditions.of(overview.panels()));
    }

    private String lack(Panel panel, String series) {
        return overview.point(panel, series)
                .map(point -> point.failure()
                        .map(cell -> cell.status().label())
                        .orElse(
                                point.doubt().isPresent()
                                        ? "in doubt"
                                        : point.isComplete() ? "no baseline" : "incomplete"))
                .orElse("missing");
    }

    private List<String> row(String name, UnaryOperator<String> ofSeries) {
        return Stream.concat(Stream.of(name), overview.series().stream().map(ofSeries))
                .toList();
    }
}
