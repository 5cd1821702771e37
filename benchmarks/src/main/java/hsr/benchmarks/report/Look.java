package hsr.benchmarks.report;

import hsr.io.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a series is drawn in every figure. Sixteen differ in their marks, so that they can be told apart in grey.
 *
 * @param colour as {@code #RRGGBB}
 * @param outline of its mark, as an SVG path round the origin
 * @param dashes the lengths of a dash and of a gap; empty for a solid line
 */
public record Look(String colour, Shape shape, String outline, boolean isHollow, List<Integer> dashes) {
    /** A regular polygon with a corner at the top, turned anticlockwise by so many degrees. */
    public record Shape(int corners, int turn) {}

    /** Okabe and Ito's, without the yellow that is lost on white. */
    private static final List<String> COLOURS =
            List.of("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000");

    private static final List<Shape> SHAPES = List.of(
            new Shape(24, 0),
            new Shape(4, 45),
            new Shape(3, 0),
            new Shape(4, 0),
            new Shape(3, 180),
            new Shape(5, 0),
            new Shape(3, 90),
            new Shape(3, 270));
    private static final List<List<Integer>> DASHES = List.of(List.of(), List.of(5, 3), List.of(1, 2));

    static Look of(int series) {
        Shape shape = SHAPES.get(series % SHAPES.size());
        return new Look(
                COLOURS.get(series % COLOURS.size()),
                shape,
                outlineOf(shape),
                series / SHAPES.size() % 2 == 1,
                DASHES.get(series / COLOURS.size() % DASHES.size()));
    }

    private static String outlineOf(Shape shape) {
        double radius = 3.5 + 5.0 / shape.corners;
        return IntStream.range(0, shape.corners)
                .mapToDouble(k -> Math.toRadians(shape.turn + 360.0 * k / shape.corners))
                .mapToObj(angle -> Text.format("%.2f %.2f", -radius * Math.sin(angle), -radius * Math.cos(angle)))
                .collect(Collectors.joining("L", "M", "Z"));
    }
}
