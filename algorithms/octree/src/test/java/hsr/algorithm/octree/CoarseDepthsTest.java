package hsr.algorithm.octree;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.BlockDepths;
import hsr.model.tile.DepthTile;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Coarse depths may never hide what is seen, and are of no use unless they hide what is not. */
class CoarseDepthsTest {
    private static final SampleBox TILE = new SampleBox(256, 256 + 48, 128, 128 + 48);

    private final Random random = new Random(1);
    private final DepthTile tile = emptyTile();

    private static DepthTile emptyTile() {
        Scene scene = Scene.builder().build();
        DepthTile tile =
                new DepthTile(Projection.onDemand(scene, Camera.DEFAULT.view(scene, 400, 200)), Octree.TILE_SIDE);
        tile.clear(TILE);
        return tile;
    }

    private SampleBox anyBox() {
        int left = TILE.left() + random.nextInt(48);
        int top = TILE.top() + random.nextInt(48);
        return new SampleBox(
                        left - random.nextInt(12),
                        left + 1 + random.nextInt(12),
                        top - random.nextInt(12),
                        top + 1 + random.nextInt(12))
                .within(TILE);
    }

    private IntStream samples(SampleBox box) {
        return IntStream.range(0, box.squareCount(1))
                .mapToObj(k -> box.square(k, 1))
                .mapToInt(one -> tile.sampleAt(one.left(), one.top()));
    }

    /** The test has to say no at the farthest depth of the samples that it looks at, and yes just beyond it. */
    private void assertSharp(BiPredicate<SampleBox, Double> areNearer, UnaryOperator<SampleBox> lookedAt) {
        for (int round = 0; round < 300; round++) {
            double drawn = random.nextDouble() - round / 300.0;
            samples(round == 40 ? TILE : anyBox())
                    .filter(sample -> drawn < tile.farBound(sample))
                    .forEach(sample -> tile.store(sample, 0, drawn, 0x1p-60));
            for (int test = 0; test < 4; test++) {
                SampleBox box = anyBox();
                double farthest = samples(lookedAt.apply(box))
                        .mapToDouble(tile::farBound)
                        .max()
                        .orElseThrow();
                assertThat(areNearer.test(box, farthest)).isFalse();
                assertThat(areNearer.test(box, Math.nextUp(farthest))).isEqualTo(Double.isFinite(farthest));
                assertThat(areNearer.test(box, farthest)).isFalse();
            }
        }
    }

    @Test
    void thePyramidLooksAtTheSamplesOfABox() {
        DepthPyramid pyramid = new DepthPyramid(tile);
        pyramid.clear();
        assertSharp(pyramid::isNearerThroughout, box -> box);
    }

    @Test
    void blockDepthsLookAtTheBlocksThatItTouches() {
        BlockDepths blocks = new BlockDepths(tile);
        blocks.clear();
        assertSharp(
                blocks::areNearer,
                box -> new SampleBox(box.left() & -8, (box.right() + 7) & -8, box.top() & -8, (box.bottom() + 7) & -8));
    }
}
