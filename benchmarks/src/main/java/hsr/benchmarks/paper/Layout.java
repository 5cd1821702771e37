package hsr.benchmarks.paper;

import hsr.benchmarks.report.Figure;
import hsr.benchmarks.report.Figure.Curve;
import hsr.benchmarks.report.Figure.Mark;
import hsr.benchmarks.report.Figure.Scale;
import hsr.benchmarks.report.Figure.Tick;
import hsr.benchmarks.report.Latex;
import hsr.io.Text;
import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a figure's parts go, in points, whatever draws it. */
record Layout(Figure figure) {
    static final double PLOT_HEIGHT = 125;
    static final double LEFT_MARGIN = 46;
    static final double RIGHT_MARGIN = 14;
    static final double LEGEND_MARK = 26;
    static final int SLANT_DEGREES = 35;

    private static final int MOST_MARKS_ACROSS_A_COLUMN = 40;
    private static final int LONGEST_TICK = 26;
    private static final int LONGEST_NAME = 44;

    /** Whether it takes both columns of a page. */
    boolean isWide() {
        return figure.scale() == Scale.CATEGORIES
                && (figure.ticks().size() * figure.curves().size() > MOST_MARKS_ACROSS_A_COLUMN
                        || figure.ticks().size() > 8);
    }

    double width() {
        return isWide() ? Latex.PAGE_WIDTH : Latex.COLUMN_WIDTH;
    }

    double plotWidth() {
        return width() - LEFT_MARGIN - RIGHT_MARGIN;
    }

    /** Its place along the axis, from 0 to 1. */
    double shareOf(double x) {
        return (linear(x) - linear(leastX())) / (linear(mostX()) - linear(leastX()));
    }

    private double linear(double x) {
        return figure.scale() == Scale.LOGARITHMIC ? Math.log10(x) : x;
    }

    double leastX() {
        return beyond(xs().getMin(), -1);
    }

    double mostX() {
        return beyond(xs().getMax(), 1);
    }

    private DoubleSummaryStatistics xs() {
        return DoubleStream.concat(figure.ticks().stream().mapToDouble(Tick::x), marks().mapToDouble(Mark::x))
                .summaryStatistics();
    }

    private double beyond(double x, int side) {
        return figure.scale() == Scale.LOGARITHMIC
                ? x * Math.pow(Math.max(2, xs().getMax() / xs().getMin()), 0.05 * side)
                : x + 0.5 * side;
    }

    private Stream<Mark> marks() {
        return figure.curves().stream().flatMap(curve -> curve.marks().stream());
    }

    /** Round values, of which the first and the last are the axis's ends. They enclose every error bar. */
    List<Double> yTicks() {
        double low = marks().mapToDouble(Mark::low).min().orElseThrow() / 1.03;
        double high = marks().mapToDouble(Mark::high).max().orElseThrow() * 1.03;
        double decades = Math.log10(high / low);
        int stride = (int) Math.ceil(decades / 6);
        List<Double> round = IntStream.iterate(
                        (int) Math.floor(Math.log10(low)),
                        power -> power < Math.log10(high) + stride + 1,
                        power -> power + stride)
                .boxed()
                .flatMap(power -> (decades < 2 ? Stream.of(1, 2, 5) : Stream.of(1))
                        .map(digit -> BigDecimal.valueOf(digit, -power).doubleValue()))
                .toList();
        return round.subList(
                Math.max(0, (int) round.stream().filter(tick -> tick <= low).count() - 1),
                (int) round.stream().filter(tick -> tick < high).count() + 1);
    }

    static String yLabel(double tick) {
        return tick >= 1e-4 && tick < 1e6 ? Text.plain(tick) : "1e" + Math.round(Math.log10(tick));
    }

    static String labelOf(Tick tick) {
        return shortened(tick.label(), LONGEST_TICK);
    }

    static String nameOf(Curve curve) {
        return shortened(curve.name(), LONGEST_NAME);
    }

    /** Names mostly differ at their ends, so the middle goes. */
    private static String shortened(String text, int most) {
        int[] codes = text.codePoints().toArray();
        return codes.length <= most
                ? text
                : new String(codes, 0, most / 2) + "…" + new String(codes, codes.length - most / 2 + 1, most / 2 - 1);
    }

    double widestLabel() {
        return figure.ticks().stream()
                .mapToDouble(tick -> Latex.widthOf(labelOf(tick)))
                .max()
                .orElse(0);
    }

    /** Whether the labels of the x axis would touch if they were level. */
    boolean slants() {
        List<Tick> ticks = figure.ticks();
        return IntStream.range(1, ticks.size())
                .anyMatch(k -> plotWidth()
                                * (shareOf(ticks.get(k).x())
                                        - shareOf(ticks.get(k - 1).x()))
                        < 3 + (Latex.widthOf(labelOf(ticks.get(k))) + Latex.widthOf(labelOf(ticks.get(k - 1)))) / 2);
    }

    double legendEntryWidth() {
        return LEGEND_MARK
                + figure.curves().stream()
                        .mapToDouble(curve -> Latex.widthOf(nameOf(curve)))
                        .max()
                        .orElseThrow();
    }

    int legendColumns() {
        return (int) Math.max(1, Math.min(figure.curves().size(), (width() - 10) / legendEntryWidth()));
    }
}
