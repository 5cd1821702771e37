package hsr.model.triangulation;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.exact.ExactVector;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlatPointTest {
    /** The first point is the origin, and takes the last digits of the others with it when they are rounded. */
    private static FlatPoint[] flat(double... places) {
        return FlatPoint.seenAlong(
                ExactVector.of(0, 0, 1, 0),
                Stream.concat(
                                Stream.of(ExactVector.of(-1024, -1024, 0, 1)),
                                IntStream.range(0, places.length / 2)
                                        .mapToObj(k -> ExactVector.of(places[2 * k], places[2 * k + 1], 0, 1)))
                        .toArray(ExactVector[]::new));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-200})
    void stepsThatRoundingLosesStillCount(double step) {
        FlatPoint[] points = flat(0, 0, step, 0, 0, step, 2 * step, 0, 0, 0);
        assertThat(List.of(
                        FlatPoint.turn(points[1], points[2], points[3]),
                        FlatPoint.turn(points[1], points[3], points[2]),
                        FlatPoint.turn(points[1], points[2], points[4])))
                .containsExactly(1, -1, 0);
        FlatPoint[] large = flat(0, 0, 1, 0, 0, 1);
        for (int k = 2; k <= 3; k++) {
            assertThat(points[k].isHigherThan(points[1])).isEqualTo(large[k].isHigherThan(large[1]));
            assertThat(points[1].isHigherThan(points[k])).isEqualTo(large[1].isHigherThan(large[k]));
            assertThat(FlatPoint.compare(points[k], points[1]))
                    .isNotZero()
                    .isEqualTo(-FlatPoint.compare(points[1], points[k]));
        }
        assertThat(FlatPoint.compare(points[1], points[5])).isZero();
        assertThat(points[1].isHigherThan(points[5])).isFalse();
    }
}
