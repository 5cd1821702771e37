package hsr.checking.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.harness.Shard;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class LatticePairsTest {
    @Test
    void theShardsHoldEveryPairOnce() {
        BitSet seen = new BitSet();
        long drawn = 0;
        for (int number = 1; number <= 7; number++) {
            Shard shard = new Shard(number, 7);
            for (long position = 0; position < LatticePairs.countIn(shard); position++, drawn++) {
                seen.set((int) LatticePairs.draw(shard, position).seed());
            }
        }
        assertThat(List.of(drawn, (long) seen.cardinality(), (long) seen.length()))
                .containsOnly(2925L * 2925);
    }

    @Test
    void aSmallShardIsSpreadOverBothTriangles() {
        Shard shard = new Shard(5, 1000);
        int[] inCell = new int[25];
        for (long position = 0; position < LatticePairs.countIn(shard); position++) {
            long pair = LatticePairs.draw(shard, position).seed();
            inCell[(int) (pair / 2925 / 585 * 5 + pair % 2925 / 585)]++;
        }
        assertThat(Arrays.stream(inCell)).allMatch(count -> count > 300 && count < 385);
    }

    /** The point (1, 1, 1) is on the top right sample and in the near plane, and (0, 0, -1) in the far one. */
    @Test
    void samplesAndPlanesPassThroughLatticePoints() {
        assertThat(LatticePairs.ALL.specimens(0)).hasSize(2).allSatisfy(specimen -> {
            double[] m = specimen.view().matrix();
            double w = m[14] + m[15];
            assertThat(List.of(m[0] / w, m[5] / w, (m[10] + m[11]) / w, (m[11] - m[10]) / (m[15] - m[14])))
                    .containsExactly(0.8, 0.8, -1.0, 1.0);
        });
    }
}
