package hsr.algorithm.meshlet;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.geometry.SampleBox;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackedBoxTest {
    private static final SampleBox TILE = new SampleBox(384, 576, 192, 384);

    private static SampleBox anyBox(Random random, int reach) {
        return new SampleBox(
                TILE.left() + random.nextInt(-reach, reach),
                TILE.left() + random.nextInt(-reach, reach),
                TILE.top() + random.nextInt(-reach, reach),
                TILE.top() + random.nextInt(-reach, reach));
    }

    @Test
    void aPointsBoxHoldsJustTheColumnAndRowThatItIsLevelWith() {
        for (int x = -9; x <= 9; x++) {
            for (int y = -9; y <= 9; y++) {
                long box = PackedBox.at(((long) x << 32) + y, 2);
                int left = (int) Math.ceil(x / 4.0);
                int top = (int) Math.ceil(y / 4.0);
                assertThat(box).isEqualTo(PackedBox.of(left, Math.floorDiv(x, 4) + 1, top, Math.floorDiv(y, 4) + 1));
                assertThat(PackedBox.firstSample(box, 2)).isEqualTo(((4L * left) << 32) + 4L * top);
            }
        }
    }

    @Test
    void itActsAsASampleBoxDoes() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            SampleBox a = anyBox(random, round % 2 == 0 ? 5 : PackedBox.REACH - 1);
            SampleBox b = anyBox(random, round % 3 == 0 ? 5 : PackedBox.REACH - 1);
            long packed = PackedBox.inTile(a, TILE);
            long other = PackedBox.inTile(b, TILE);
            assertThat(PackedBox.inImage(PackedBox.within(packed, other), TILE)).isEqualTo(a.within(b));
            assertThat(PackedBox.inImage(PackedBox.around(packed, other), TILE))
                    .isEqualTo(new SampleBox(
                            Math.min(a.left(), b.left()),
                            Math.max(a.right(), b.right()),
                            Math.min(a.top(), b.top()),
                            Math.max(a.bottom(), b.bottom())));
            assertThat(PackedBox.holdsSample(packed)).isEqualTo(a.isEmpty() ? 0 : 1);
            assertThat(PackedBox.fits(packed, 4) == 1)
                    .isEqualTo(a.right() - a.left() <= 4 && a.bottom() - a.top() <= 4);
        }
    }
}
