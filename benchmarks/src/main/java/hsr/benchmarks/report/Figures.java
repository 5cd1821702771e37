package hsr.benchmarks.report;

import hsr.benchmarks.analysis.Interval;
import hsr.benchmarks.analysis.Overview;
import hsr.benchmarks.analysis.Panel;
import hsr.benchmarks.analysis.Point;
import hsr.benchmarks.report.Figure.Curve;
import hsr.benchmarks.report.Figure.Mark;
import hsr.benchmarks.report.Figure.Scale;
import hsr.benchmarks.report.Figure.Tick;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.results.Work;
import hsr.benchmarks.study.Topic;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses a study's plots. */
final class Figures {
    private static final int MOST_TICKS_ON_A_PATH = 12;

    /** Something that a point may have. */
    private record Measure(String title, String unit, BiFunction<Panel, Point, Optional<Interval>> value) {}

    /** Says what is plotted, and against what. */
    private record Frame(String subject, String conditions, String xLabel, Scale scale, List<Tick> places) {
        /** Nothing if no series has a positive value. The function takes a series and the number of a place. */
        Stream<Figure> plot(
                String title, String unit, List<String> series, BiFunction<String, Integer, Optional<Interval>> value) {
            List<Curve> curves = series.stream()
                    .map(name -> new Curve(
                            name,
                            IntStream.range(0, places.size())
                                    .boxed()
                                    .flatMap(k -> value.apply(name, k).flatMap(y -> Mark.of(places.get(k), y)).stream())
                                    .toList()))
                    .filter(curve -> !curve.marks().isEmpty())
                    .toList();
            int stride = scale == Scale.LINEAR ? (places.size() - 1) / MOST_TICKS_ON_A_PATH + 1 : 1;
            List<Tick> ticks = IntStream.range(0, places.size())
                    .filter(k -> k % stride == 0)
                    .mapToObj(places::get)
                    .toList();
            return curves.isEmpty()
                    ? Stream.empty()
                    : Stream.of(new Figure(title, subject, conditions, xLabel, unit, scale, ticks, curves));
        }
    }

    private Figures() {}

    private static List<Measure> measures(Topic topic) {
        Measure wrong = new Measure(
                "Wrong pixels", "pixels", (panel, point) -> plain(point.meanOf(Result::work, Work::wrongPixels)));
        BiFunction<Panel, Point, Optional<Interval>> time =
                (panel, point) -> timed(point).map(panel::time);
        return !topic.viewsPerScene().isEmpty()
                ? List.of(new Measure("Time a view, with its share of preparing", "ms", time), wrong)
                : List.of(
                        new Measure("Frame time", "ms", time),
                        new Measure(
                                "Prepare time",
                                "ms",
                                (panel, point) -> timed(point)
                                        .map(any -> point.prepareTime().mean(topic.confidence()))
                                        .filter(own -> own.value() > Point.TRIVIAL_MILLIS)),
                        wrong,
                        new Measure(
                                "Java heap allocated in a frame",
                                "MB",
                                (panel, point) -> plain(point.meanOf(Result::frame, Samples::allocatedBytes) / 1e6)));
    }

    /** Where nothing is swept and there are other scenes, its figures stand among theirs instead. */
    static List<Figure> of(Panel panel, boolean isAlone) {
        List<String> levels = panel.levels();
        Frame frame = new Frame(
                panel.title(),
                Conditions.of(List.of(panel)),
                panel.parameter() + (panel.hasScale() && levels.get(0).contains("x") ? ", across × down" : ""),
                panel.hasScale() ? Scale.LOGARITHMIC : Scale.CATEGORIES,
                IntStream.range(0, levels.size())
                        .mapToObj(k -> new Tick(panel.hasScale() ? Panel.positionOf(levels.get(k)) : k, levels.get(k)))
                        .toList());
        return Stream.concat(
                        measures(panel.topic()).stream()
                                .filter(any -> isAlone || !panel.parameter().isEmpty())
                                .flatMap(measure -> frame.plot(
                                        measure.title,
                                        measure.unit,
                                        panel.series(),
                                        (series, k) -> pointOf(panel, levels.get(k), series)
                                                .flatMap(point -> measure.value.apply(panel, point)))),
                        (panel.topic().viewsPerScene().isEmpty() ? levels : levels.subList(0, 1))
                                .stream().flatMap(level -> alongPath(panel, level)))
                .toList();
    }

    private static Stream<Figure> alongPath(Panel panel, String level) {
        int views =
                panel.pointsAt(level).stream().mapToInt(Point::pathLength).max().orElse(0);
        String parameter = panel.topic().parameter();
        return new Frame(
                        panel.title() + (parameter.isEmpty() ? "" : ", at " + parameter + " = " + level),
                        Conditions.of(List.of(panel)),
                        "view",
                        Scale.LINEAR,
                        IntStream.rangeClosed(1, views)
                                .mapToObj(view -> new Tick(view, String.valueOf(view)))
                                .toList())
                .plot(
                        "Frame time along the path",
                        "ms",
                        panel.series(),
                        (series, view) -> pointOf(panel, level, series)
                                .filter(point -> point.pathLength() == views)
                                .map(point ->
                                        point.viewTime(view).mean(panel.topic().confidence())));
    }

    /** For a study in which nothing is swept. */
    static List<Figure> of(Overview overview) {
        List<Panel> panels = overview.panels();
        List<String> brief = panels.stream()
                .map(panel -> panel.title().split(", ", 2)[0])
                .distinct()
                .toList();
        List<String> names = brief.size() == panels.size()
                ? brief
                : panels.stream().map(Panel::title).toList();
        Frame frame = new Frame(
                "each scene",
                Conditions.of(panels),
                "",
                Scale.CATEGORIES,
                IntStream.range(0, panels.size())
                        .mapToObj(k -> new Tick(k, names.get(k)))
                        .toList());
        return Stream.concat(
                        frame.plot(
                                "Time against " + overview.baseline(),
                                "ratio",
                                overview.series(),
                                (series, k) -> overview.ratio(panels.get(k), series)),
                        measures(panels.get(0).topic()).stream()
                                .flatMap(measure -> frame.plot(
                                        measure.title,
                                        measure.unit,
                                        overview.series(),
                                        (series, k) -> overview.point(panels.get(k), series)
                                                .flatMap(point -> measure.value.apply(panels.get(k), point)))))
                .toList();
    }

    private static Optional<Point> pointOf(Panel panel, String level, String series) {
        return panel.pointsAt(level).stream()
                .filter(point -> point.series().equals(series))
                .findFirst();
    }

    private static Optional<Point> timed(Point point) {
        return Optional.of(point).filter(Point::hasTime);
    }

    private static Optional<Interval> plain(double value) {
        return Optional.of(new Interval(value, value, value));
    }
}
