package hsr.benchmarks.report;

import hsr.benchmarks.analysis.Interval;
import hsr.benchmarks.analysis.Panel;
import hsr.benchmarks.analysis.Point;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.results.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A plot. With categories, x is a position among them; else both axes are logarithmic. */
record Figure(String title, String xLabel, String yLabel, List<String> categories, List<Curve> curves) {
    record Curve(String name, List<Mark> marks) {}

    /** Without an interval, its ends are {@code y}. */
    record Mark(double x, String level, double y, double low, double high) {}

    /** Empty if no point has a positive value. */
    static Optional<Figure> of(Panel panel, String title, String yLabel, Function<Point, Optional<Interval>> measure) {
        List<Curve> curves = new ArrayList<>();
        for (String series : panel.series()) {
            List<Mark> marks = new ArrayList<>();
            for (Point point : panel.pointsOf(series)) {
                double x = panel.hasScale()
                        ? Panel.positionOf(point.level())
                        : panel.levels().indexOf(point.level());
                measure.apply(point)
                        .filter(y -> y.value() > 0)
                        .ifPresent(y -> marks.add(new Mark(
                                x,
                                point.level(),
                                y.value(),
                                y.isBounded() && y.low() > 0 ? y.low() : y.value(),
                                y.isBounded() ? y.high() : y.value())));
            }
            if (!marks.isEmpty()) {
                curves.add(new Curve(series, marks));
            }
        }
        String xLabel =
                panel.parameter() + (panel.hasScale() && panel.levels().get(0).contains("x") ? ", across × down" : "");
        return curves.isEmpty()
                ? Optional.empty()
                : Optional.of(new Figure(title, xLabel, yLabel, panel.hasScale() ? List.of() : panel.levels(), curves));
    }

    static List<Figure> allOf(Panel panel) {
        boolean sharesPreparation = !panel.topic().viewsPerScene().isEmpty();
        double confidence = panel.topic().confidence();
        return Stream.of(
                        of(
                                panel,
                                sharesPreparation ? "Time a view, with its share of preparing" : "Frame time",
                                "ms",
                                point -> timed(point).map(panel::time)),
                        of(
                                panel,
                                "Prepare time",
                                "ms",
                                point -> timed(point)
                                        .map(any -> point.prepareTime().mean(confidence))
                                        .filter(time -> time.value() > Point.TRIVIAL_MILLIS && !sharesPreparation)),
                        of(
                                panel,
                                "Wrong pixels",
                                "pixels",
                                point -> plain(point.meanOf(Result::work, Work::wrongPixels))),
                        of(
                                panel,
                                "Allocated in a frame",
                                "MB",
                                point -> plain(
                                        sharesPreparation
                                                ? 0
                                                : point.meanOf(Result::frame, Samples::allocatedBytes) / 1e6)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Point> timed(Point point) {
        return Optional.of(point).filter(Point::hasTime);
    }

    private static Optional<Interval> plain(double value) {
        return Optional.of(new Interval(value, value, value));
    }
}
