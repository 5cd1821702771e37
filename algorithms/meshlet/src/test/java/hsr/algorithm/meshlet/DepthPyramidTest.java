package hsr.algorithm.meshlet;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DepthPyramidTest {
    private static final SampleBox TILE = new SampleBox(384, 384 + 96, 192, 192 + 96);

    /** Half of the sides lie on the borders of blocks or squares. */
    private static SampleBox anyBox(Random random) {
        int step = List.of(1, 1, 8, 32).get(random.nextInt(4));
        int left = step * random.nextInt(96 / step);
        int top = step * random.nextInt(96 / step);
        return new SampleBox(
                        TILE.left() + left,
                        TILE.left() + left + step * (1 + random.nextInt(40 / step)),
                        TILE.top() + top,
                        TILE.top() + top + step * (1 + random.nextInt(40 / step)))
                .within(TILE);
    }

    private static IntStream samples(SampleBox box) {
        return IntStream.range(0, box.squareCount(1))
                .mapToObj(k -> box.square(k, 1))
                .mapToInt(one -> KeyTile.sampleAt(one.left() - TILE.left(), one.top() - TILE.top()));
    }

    @Test
    void aBoxIsHiddenJustIfEachOfItsSamplesIsNearer() {
        Random random = new Random(1);
        Scene scene = Scene.builder()
                .polygon(Vector3.ZERO, Vector3.X_AXIS, Vector3.Y_AXIS)
                .build();
        KeyTile tile = new KeyTile(Projection.onDemand(scene, Camera.DEFAULT.view(scene, 600, 400)));
        DepthPyramid pyramid = new DepthPyramid(tile);
        tile.moveTo(TILE);
        pyramid.clear();
        int hidden = 0;
        for (int round = 0; round < 300; round++) {
            long drawn = KeyTile.fixed(random.nextDouble() - round / 300.0);
            samples(anyBox(random)).forEach(sample -> tile.drawUnlessClose(sample, drawn));
            pyramid.advanceTo(round / 300.0 - 1);
            for (int test = 0; test < 6; test++) {
                SampleBox box = anyBox(random);
                long farthest = samples(box).mapToLong(tile::key).max().orElseThrow();
                double depth = Math.min(1, (double) farthest / KeyTile.SCALE) + (test % 2 == 0 ? -1e-9 : 1e-9);
                assertThat(pyramid.hides(box, depth)).isEqualTo(farthest < KeyTile.keyBefore(depth));
                hidden += pyramid.hides(box, depth) ? 1 : 0;
            }
        }
        assertThat(hidden).isGreaterThan(300);
    }
}
