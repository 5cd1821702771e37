package hsr.benchmarks.report;

import hsr.benchmarks.analysis.Interval;
import java.util.List;
import java.util.Optional;

/**
 * A plot, whose y axis is logarithmic.
 *
 * @param title what is plotted
 * @param subject where, such as a scene
 * @param conditions the confidence level, the replicates and the machine, in sentences
 * @param ticks at what was measured
 */
public record Figure(
        String title,
        String subject,
        String conditions,
        String xLabel,
        String yLabel,
        Scale scale,
        List<Tick> ticks,
        List<Curve> curves) {
    /** Of the x axis. */
    public enum Scale {
        LOGARITHMIC,
        LINEAR,
        /** Whole numbers stand for names. The curves' marks stand side by side there, and are not joined. */
        CATEGORIES
    }

    public record Tick(double x, String label) {}

    public record Curve(String name, List<Mark> marks) {}

    /** Without an interval, its ends are {@code y}. */
    public record Mark(double x, String level, double y, double low, double high) {
        /** Empty for a value that a logarithmic axis cannot show. */
        static Optional<Mark> of(Tick place, Interval y) {
            return Optional.of(new Mark(
                            place.x,
                            place.label,
                            y.value(),
                            y.isBounded() && y.low() > 0 ? y.low() : y.value(),
                            y.isBounded() ? y.high() : y.value()))
                    .filter(mark -> mark.y > 0);
        }
    }

    private static final double WIDTH_OF_A_CATEGORY = 0.6;

    /** How far a curve's marks are moved from their ticks. */
    public double shiftOf(int curve) {
        return scale == Scale.CATEGORIES ? WIDTH_OF_A_CATEGORY * ((curve + 0.5) / curves.size() - 0.5) : 0;
    }
}
