package hsr.io.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.View;
import hsr.model.tile.SampleTable;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LensTest {
    private static final double[] TERMS = {-.21, .04, .004, -.003, .01, .02, -.01, .003, .002, -.001, .003, .001};
    private static final View VIEW = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -1, 0, 0, 1, 0}, 64, 48);

    /** The images are those that OpenCV 4.6's projectPoints gives the point (0.5, -0.375, 1). */
    @ParameterizedTest
    @CsvSource({
        "4, false, 0.4578642578125, -0.342714599609375",
        "5, false, 0.45816228103637696, -0.3429381170272827",
        "8, false, 0.45519229186130883, -0.3407106251459816",
        "12, false, 0.45582095397068384, -0.3393861622553566",
        "4, true, 0.41937880451425036, -0.31453410338568777"
    })
    void agreesWithOpenCvBothWays(int terms, boolean isFisheye, double x, double y) {
        Undistortion lens = new Undistortion(Lens.ofOpenCv("D", isFisheye, Arrays.copyOf(TERMS, terms)));
        assertThat(lens.sourceOf(x, y).x()).isCloseTo(0.5, within(1e-14));
        assertThat(lens.sourceOf(x, y).y()).isCloseTo(-0.375, within(1e-14));
        assertThat(lens.imageOf(0.5, -0.375).x()).isCloseTo(x, within(1e-14));
        assertThat(lens.imageOf(0.5, -0.375).y()).isCloseTo(y, within(1e-14));
    }

    /** The polynomial r - r³/2 + r⁵/10 rises to 0.6 at r = 1, dips, and rises again. */
    @Test
    void neverCrossesTheFold() {
        Undistortion lens = new Undistortion(Lens.ofOpenCv("D", false, -0.5, 0.1, 0, 0));
        assertThat(lens.sourceOf(0.5999, 0).x()).isBetween(0.98, 1.0);
        assertThat(lens.sourceOf(0.6001, 0)).isNull();
        assertThat(lens.sourceOf(1.2, 0)).isNull();
        assertThat(lens.imageOf(1.5, 0)).isNull();
    }

    /** The corner's sample is 39.3 pixels from the axis, which is a right angle where the focal length is 25.02. */
    @Test
    void aFisheyeHasToStayBelow180Degrees() {
        Lens fisheye = Lens.ofOpenCv("D", true);
        assertThat(new LensSamples(new Intrinsics(25.1, 25.1, 0, 32, 24, fisheye), VIEW).hasBlindCorner())
                .isFalse();
        assertThatThrownBy(() -> new LensSamples(new Intrinsics(25, 25, 0, 32, 24, fisheye), VIEW))
                .hasMessageContaining("below 180 degrees");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1 << 20, 1 << 30})
    void aTableHoldsTheSameDoublesHoweverMuchItKeeps(long bytes) {
        View view = VIEW.withSize(150, 70).withSamples(2, 2);
        LensSamples lens =
                new LensSamples(new Intrinsics(90, 95, 2, 71, 35, Lens.ofOpenCv("D", false, -0.3, 0, 0.01, 0)), view);
        AtomicInteger asked = new AtomicInteger();
        SamplePositions counted = (column, row) -> {
            asked.incrementAndGet();
            return lens.of(column, row);
        };
        SampleTable table = new SampleTable(view, counted, bytes).fill(new Job(2));
        assertThat(lens.hasBlindCorner()).isTrue();
        assertThat(table.bytes()).isLessThanOrEqualTo(bytes);
        assertThat(IntStream.range(0, 300 * 140))
                .allMatch(k -> Objects.equals(table.of(k % 300, k / 300), lens.of(k % 300, k / 300)));
        assertThat(asked).hasValue(300 * 140);
    }

    @Test
    void framesShareATableUntilOtherLensesPushItOut() {
        IntFunction<Intrinsics> zoomed =
                focal -> new Intrinsics(focal, focal, 0, 32, 24, Lens.ofOpenCv("D", false, TERMS));
        SampleTable table = new LensSamples(zoomed.apply(50), VIEW).table();
        View moved = VIEW.withMatrix(new double[] {1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, -1, 0, 0, 1, 0});
        assertThat(new LensSamples(zoomed.apply(50), moved).table()).isSameAs(table);
        assertThat(new LensSamples(zoomed.apply(50), VIEW.withSize(32, 24).withSamples(2, 2)).table())
                .isNotSameAs(table);
        IntStream.range(51, 60)
                .forEach(focal -> assertThat(new LensSamples(zoomed.apply(focal), VIEW).table())
                        .isNotSameAs(table));
        assertThat(new LensSamples(zoomed.apply(50), VIEW).table()).isNotSameAs(table);
    }

    @Test
    void moreSamplesAreThoseOfALargerImage() {
        Lens lens = Lens.ofOpenCv("D", false, TERMS);
        Position sample = new LensSamples(new Intrinsics(50, 55, 2, 31, 25, lens), VIEW.withSamples(2, 3)).of(5, 7);
        Position pixel = new LensSamples(new Intrinsics(100, 165, 4, 62, 75, lens), VIEW.withSize(128, 144)).of(5, 7);
        assertThat(sample.column()).isCloseTo(pixel.column(), within(1e-12)).isLessThan(0);
        assertThat(sample.row()).isCloseTo(pixel.row(), within(1e-12));
    }
}
