package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.IntList;
import hsr.model.Job;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boxes, tiles and outlines against windows of samples. */
class WindowsTest {
    private final Random random = new Random(1);

    private SampleBox anyBox(int side) {
        int left = random.nextInt(side);
        int top = random.nextInt(side);
        return new SampleBox(left, left + 1 + random.nextInt(side), top, top + 1 + random.nextInt(side));
    }

    @Test
    void boxesMeetIfTheyShareASample() {
        for (int k = 0; k < 500; k++) {
            SampleBox a = anyBox(6);
            SampleBox b = anyBox(6);
            assertThat(a.meets(b)).isEqualTo(!a.within(b).isEmpty());
        }
    }

    @Test
    void aTileListsJustTheThingsThatReachItInTheirOrder() {
        List<SampleBox> boxes = Stream.generate(() -> anyBox(9)).limit(9000).toList();
        Tiles tiles = new Tiles(OnScreen.VIEW.withSize(32, 24), boxes.size(), boxes::get, 8, 8, new Job());
        assertThat(tiles.count()).isEqualTo(12);
        IntList listed = new IntList();
        for (int tile = 0; tile < tiles.count(); tile++) {
            SampleBox box = tiles.box(tile);
            tiles.copyTriangles(tile, listed);
            assertThat(listed.toArray())
                    .isEqualTo(IntStream.range(0, boxes.size())
                            .filter(k -> boxes.get(k).meets(box))
                            .toArray());
            assertThat(tiles.isEmpty(tile)).isEqualTo(box.left() == 24);
        }
    }

    /** The triangle has the samples of columns 10 to 19 in row 10, and one fewer in each row down to 19. */
    @ParameterizedTest
    @CsvSource({
        "10, 20, 10, 20, CONTAINED",
        "11, 20, 10, 20, CROSSING",
        "10, 19, 10, 20, CROSSING",
        "10, 20, 11, 20, CROSSING",
        "10, 20, 10, 19, CROSSING",
        "0, 10, 10, 20, DISJOINT",
        "20, 30, 10, 20, DISJOINT",
        "15, 20, 15, 20, DISJOINT",
        "14, 20, 15, 20, CROSSING",
        "10, 15, 10, 16, SURROUNDING",
        "10, 16, 10, 16, CROSSING",
        "19, 20, 10, 11, SURROUNDING"
    })
    void anOutlineKnowsHowItLiesToTheSample(int left, int right, int top, int bottom, Overlap overlap) {
        Outline outline = OnScreen.outline(OnScreen.of(9.75, 9.75, 0, 19.75, 9.75, 0, 9.75, 19.75, 0), 0);
        assertThat(outline.against(new SampleBox(left, right, top, bottom))).isEqualTo(overlap);
    }

    @Test
    void whatCanCoverNoSampleIsNotTraced() {
        // Between two rows, and before the near plane; then between two rows and cut by that plane.
        Projection projection = OnScreen.of(
                1, 3.25, 0, 30, 3.25, 0, 9, 3.75, 0, 1, 1, -2, 30, 1, -2, 9, 9, -2, 1, 3.25, -2, 30, 3.25, 0, 9, 3.75,
                0, 1, 0.5, 0, 30, 0.5, 0, 9, 9, 0);
        Tracer tracer = new Tracer(projection);
        for (int triangle = 0; triangle < 3; triangle++) {
            assertThat(tracer.trace(triangle, new Outline())).isFalse();
            assertThat(tracer.trace(Fragment.of(projection.scene(), triangle), new Outline()))
                    .isFalse();
        }
        Fragment.Halves halves = Fragment.of(projection.scene(), 3).split(projection.planeOfRow(0.75));
        assertThat(tracer.trace(halves.above(), new Outline()))
                .isNotEqualTo(tracer.trace(halves.below(), new Outline()));
    }
}
