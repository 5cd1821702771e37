package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.exact.Exactly;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DepthOrderTest {
    /** A level face, and one whose depth is the first's where {@code across · column + down · row} has this value. */
    private static Projection crossing(int across, int down, double at) {
        DoubleBinaryOperator depth = (x, y) -> 0.25 + (at - across * x - down * y) / 1024;
        return OnScreen.of(
                -2,
                -2,
                0.25,
                126,
                -2,
                0.25,
                -2,
                126,
                0.25,
                -1,
                -1,
                depth.applyAsDouble(-1, -1),
                127,
                -1,
                depth.applyAsDouble(127, -1),
                -1,
                127,
                depth.applyAsDouble(-1, 127));
    }

    @ParameterizedTest
    @CsvSource({
        "20.3, 21, false",
        "9.999, 10, false",
        "39.5, 40, false",
        "5.25, 6, false",
        "20, 20, true",
        "20.000000000000455, 21, true"
    })
    void doublesFindACrossingUnlessItIsAtASample(double at, int first, boolean isClose) {
        Projection projection = crossing(1, 0, at);
        Outline level = OnScreen.outline(projection, 0);
        Outline rising = OnScreen.outline(projection, 1);
        DepthOrder order = new DepthOrder(projection);
        assertThat(Exactly.needsExactWork(() -> assertThat(order.crossingColumn(rising, level, 7, 5, 40))
                        .isEqualTo(first)))
                .isEqualTo(isClose);
        assertThat(List.of(
                        order.isNearer(1, 0, first - 1, 7),
                        order.isNearer(1, 0, first, 7),
                        order.isNearer(0, 1, first - 1, 7),
                        order.isNearer(0, 1, first, 7)))
                .containsExactly(false, true, true, false);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 30", "-1, 1, 1", "1, -1, -14", "-1, -1, -43"})
    void aWindowIsSettledJustIfItsWorstSampleIs(int across, int down, double atWorst) {
        for (double gap : new double[] {-0.5, 0.5}) {
            Projection projection = crossing(across, down, atWorst - gap);
            assertThat(new DepthOrder(projection)
                            .isNearerThroughout(
                                    OnScreen.outline(projection, 1),
                                    OnScreen.outline(projection, 0),
                                    new SampleBox(10, 20, 20, 25)))
                    .isEqualTo(gap > 0);
        }
    }

    @Test
    void depthsOrAPlaneKeepFacesApartAndTheEarlierWinsInOnePlane() {
        Projection projection = OnScreen.of(
                0, 0, 0, 32, 0, 0.5, 0, 32, 0, 0, 0, 0.125, 32, 0, 0.625, 0, 32, 0.125, 0, 0, 0, 16, 0, 0.25, 0, 32, 0,
                0, 0, 0.75, 32, 0, 0.75, 0, 32, 0.875);
        DepthOrder order = new DepthOrder(projection);
        List<Integer> nearestFirst = List.of(0, 2, 1, 3);
        for (int a = 0; a < 4; a++) {
            for (int b = 0; b < 4; b++) {
                if (a != b) {
                    assertThat(order.isNearerThroughout(
                                    OnScreen.outline(projection, a), OnScreen.outline(projection, b)))
                            .isEqualTo(nearestFirst.indexOf(a) < nearestFirst.indexOf(b));
                }
            }
        }
    }
}
