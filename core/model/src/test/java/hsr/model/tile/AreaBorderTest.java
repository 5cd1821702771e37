package hsr.model.tile;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Job;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.OnScreen;
import hsr.model.geometry.Placement;
import hsr.model.geometry.Plane;
import hsr.model.geometry.Projection;
import hsr.model.tile.AreaBorder.Growth;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any border gives a right image, so the choice is held to what it is for. */
class AreaBorderTest {
    private final Random random = new Random(1);

    /** How many triangles lie on the emptier side of the chosen border, and across it; nothing if there is none. */
    private List<Long> parted(int count, Growth growth, Supplier<double[]> triangles) {
        Projection projection = OnScreen.of(Stream.generate(triangles)
                .limit(count)
                .flatMapToDouble(Arrays::stream)
                .toArray());
        List<Fragment> fragments = Fragment.allOf(projection.scene(), new Job());
        Plane border = AreaBorder.choose(fragments, growth, projection);
        if (border == null) {
            return List.of();
        }
        Map<Placement, Long> sides = fragments.stream()
                .collect(Collectors.groupingBy(fragment -> fragment.against(border), Collectors.counting()));
        return List.of(
                Math.min(sides.getOrDefault(Placement.ABOVE, 0L), sides.getOrDefault(Placement.BELOW, 0L)),
                sides.getOrDefault(Placement.ACROSS, 0L));
    }

    private double[] speck() {
        double x = random.nextDouble(30, 60);
        double y = random.nextDouble(30, 60);
        return new double[] {x, y, 0, x + 0.01, y, 0, x, y + 0.01, 0};
    }

    @Test
    void specksAreLeftTogetherUntilTheyAreMany() {
        assertThat(parted(4096, Growth.SQUARE, this::speck)).isEmpty();
        assertThat(parted(4097, Growth.SQUARE, this::speck).get(0)).isGreaterThan(1400);
    }

    /** Their sides point every way, so that no line along one of them can part them. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoHeapsArePartedByTheColumnOrRowBetweenThem(boolean isUpright) {
        AtomicInteger made = new AtomicInteger();
        assertThat(parted(192, Growth.SQUARE, () -> {
                    double at = made.getAndIncrement() < 96 ? 20 : 44;
                    double[] corners = {
                        at - 9, 10, 0, at + 9, 10 + random.nextDouble(), 0, at + random.nextDouble(), 13, 0
                    };
                    return IntStream.range(0, 9)
                            .mapToDouble(k -> corners[isUpright && k % 3 < 2 ? k + 1 - 2 * (k % 3) : k])
                            .toArray();
                }))
                .containsExactly(96L, 0L);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void slantedSliversArePartedAlongOneOfThem(int shortSide) {
        Supplier<double[]> slivers = () -> {
            double x = random.nextDouble(0, 12);
            double[] corners = {x, 50, 0, x + 1e-3, 50, 0, x + 50, 0, 0};
            return IntStream.range(0, 9)
                    .mapToDouble(k -> corners[(k + 3 * shortSide) % 9])
                    .toArray();
        };
        assertThat(parted(128, Growth.SQUARE, slivers)).isEmpty();
        assertThat(parted(64, Growth.CUBE, slivers)).isEmpty();
        List<Long> parts = parted(200, Growth.SQUARE, slivers);
        assertThat(parts.get(0)).isGreaterThan(70);
        assertThat(parts.get(1)).isLessThan(5);
    }

    @Test
    void aHeapThatAnyLineWouldCutIsLeftWhole() {
        assertThat(parted(200, Growth.SQUARE, () -> {
                    double angle = random.nextDouble(2 * Math.PI);
                    return IntStream.range(0, 3)
                            .mapToObj(k -> new double[] {
                                32 + 20 * Math.cos(angle + 2.1 * k), 32 + 20 * Math.sin(angle + 2.1 * k), 0
                            })
                            .flatMapToDouble(Arrays::stream)
                            .toArray();
                }))
                .isEmpty();
    }
}
