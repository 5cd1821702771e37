package hsr.model.triangulation;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Vector3;
import hsr.model.exact.ExactVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An ear meets four edges. The index may offer the rest of their leaves, but not the long edges all around. */
class EdgeIndexTest {
    private static final int CORNERS = 1000;

    private static Vector3 cornerOf(String shape, int k) {
        double angle = 2 * Math.PI * k / CORNERS;
        return switch (shape) {
            case "star" -> new Vector3(Math.cos(angle), Math.sin(angle), 0).times(k % 2 == 0 ? 1 : 0.1);
            case "spiral" -> new Vector3(Math.cos(12 * angle), Math.sin(12 * angle), 0).times(1 + angle);
            default -> new Vector3(angle / 20 + k % 2, -angle / 30 + 1.7 * (k % 2), 0);
        };
    }

    @ParameterizedTest
    @CsvSource({"star, 60", "spiral, 20", "slanted comb, 20"})
    void fewEdgesAreOfferedForAnEar(String shape, int most) {
        FlatPoint[] points = flat(
                IntStream.range(0, CORNERS).mapToObj(k -> cornerOf(shape, k)).toList());
        EdgeIndex index = new EdgeIndex(
                points, IntStream.rangeClosed(1, CORNERS).map(k -> k % CORNERS).toArray());
        int offers = 0;
        for (int tip = 2; tip < CORNERS - 1; tip++) {
            List<Integer> offered = new ArrayList<>();
            index.anyNear(points[tip - 1], points[tip], points[tip + 1], edge -> !offered.add(edge));
            assertThat(offered).contains(tip - 2, tip - 1, tip, tip + 1);
            offers += offered.size();
        }
        assertThat(offers).isLessThan(most * CORNERS);
    }

    private static FlatPoint[] flat(List<Vector3> corners) {
        return FlatPoint.seenAlong(
                ExactVector.of(0, 0, 1, 0),
                corners.stream()
                        .map(at -> ExactVector.of(at.x(), at.y(), at.z(), 1))
                        .toArray(ExactVector[]::new));
    }

    private static Vector3 slanted(double along, double across) {
        return new Vector3(5 + 0.8 * along - 0.6 * across, 3 + 0.6 * along + 0.8 * across, 0);
    }

    /** The edges that are offered for a triangle. The outline's corners are each joined to the next. */
    private static List<Integer> offered(List<Vector3> outline, List<Vector3> triangle) {
        // Each axis is scaled by its largest coordinate. The last point makes that the same for both.
        FlatPoint[] all = flat(Stream.of(outline, triangle, List.of(new Vector3(2000, 2000, 0)))
                .flatMap(List::stream)
                .toList());
        int count = outline.size();
        List<Integer> offered = new ArrayList<>();
        new EdgeIndex(
                        Arrays.copyOf(all, count),
                        IntStream.rangeClosed(1, count).map(k -> k % count).toArray())
                .anyNear(all[count], all[count + 1], all[count + 2], edge -> !offered.add(edge));
        return offered;
    }

    /** No side of the triangle parts them, so only the box's own sides can, and only if it lies along the rectangle. */
    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void aCornerThatPointsAtASlantedRectangleMeetsItOrNot(int along, int across) {
        List<Vector3> rectangle = List.of(slanted(-4, -1), slanted(4, -1), slanted(4, 1), slanted(-4, 1));
        for (double gap : new double[] {-1e-6, 1e-6}) {
            DoubleBinaryOperator alongAt = (out, aside) -> along * (4 + out) + across * aside;
            DoubleBinaryOperator acrossAt = (out, aside) -> across * (1 + out) + along * aside;
            List<Vector3> triangle = new ArrayList<>(Stream.of(
                            new double[] {gap, 0}, new double[] {2, 1}, new double[] {2, -1})
                    .map(at -> slanted(alongAt.applyAsDouble(at[0], at[1]), acrossAt.applyAsDouble(at[0], at[1])))
                    .toList());
            for (int turn = 0; turn < 3; turn++) {
                Collections.rotate(triangle, 1);
                assertThat(offered(rectangle, triangle)).hasSize(gap < 0 ? 4 : 0);
            }
        }
    }

    @Test
    void aSideThatPassesARectanglesCornerMeetsItOrNot() {
        List<Vector3> rectangle = List.of(slanted(-4, -1), slanted(4, -1), slanted(4, 1), slanted(-4, 1));
        assertThat(offered(rectangle, List.of(slanted(3, 2.001), slanted(5, 0), slanted(9, 9))))
                .isEmpty();
        assertThat(offered(rectangle, List.of(slanted(3, 1.999), slanted(5, 0), slanted(9, 9))))
                .hasSize(4);
    }

    /** A comb's edges have to be parted across its teeth, whether those are long or short. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 1000})
    void aPointAmongTheTeethOfACombIsOfferedFewEdges(double tooth) {
        List<Vector3> comb = IntStream.range(0, 256)
                .mapToObj(k -> slanted(k < 128 ? k : 255.5 - k, k % 2 == 0 ? 0 : tooth))
                .toList();
        for (int k = 4; k < 124; k += 7) {
            assertThat(offered(
                            comb,
                            List.of(
                                    slanted(k + 0.2, tooth / 2),
                                    slanted(k + 0.21, tooth / 2),
                                    slanted(k + 0.2, tooth / 2 + 0.01))))
                    .hasSizeBetween(2, 16);
        }
    }
}
