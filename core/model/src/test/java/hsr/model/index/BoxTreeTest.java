package hsr.model.index;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoxTreeTest {
    /** On a lattice, so that many boxes only touch. */
    @Test
    void offersExactlyTheOtherBoxesThatMeet() {
        Random random = new Random(1);
        double[] bounds = new double[6 * 150];
        for (int box = 0; box < 150; box++) {
            Vector3 low = new Vector3(random.nextInt(12), random.nextInt(12), random.nextInt(6));
            BoxTree.put(
                    low, low.plus(new Vector3(random.nextInt(4), random.nextInt(4), random.nextInt(4))), bounds, box);
        }
        BoxTree tree = new BoxTree(bounds);
        IntStream.range(0, 150).forEach(box -> {
            List<Integer> expected = IntStream.range(0, 150)
                    .filter(other -> other != box
                            && IntStream.range(0, 3)
                                    .allMatch(axis -> Math.max(bounds[6 * box + axis], bounds[6 * other + axis])
                                            <= Math.min(bounds[6 * box + axis + 3], bounds[6 * other + axis + 3])))
                    .boxed()
                    .toList();
            List<Integer> offered = new ArrayList<>();
            assertThat(tree.anyMeeting(box, other -> !offered.add(other))).isFalse();
            assertThat(offered).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(tree.anyMeeting(box, other -> true)).isEqualTo(!expected.isEmpty());
        });
    }

    /** The tree reads its leaves' boxes from the caller's array. Making them endless shows which leaves it opens. */
    @ParameterizedTest
    @CsvSource({"512, 1, 1", "1, 512, 1", "1, 1, 512", "8, 8, 8", "4, 32, 4"})
    void aSearchInAGridOpensOneLeaf(int across, int down, int deep) {
        List<Integer> places = new ArrayList<>(IntStream.range(0, 512).boxed().toList());
        Collections.shuffle(places, new Random(1));
        double[] bounds = new double[6 * 512];
        for (int box = 0; box < 512; box++) {
            int[] cell = {
                places.get(box) % across, places.get(box) / across % down, places.get(box) / across / down % deep
            };
            Vector3 low = new Vector3(cell[0] + 900.0, cell[1] - 700.0, cell[2] + 300.0);
            BoxTree.put(low, low.plus(new Vector3(0.5, 0.5, 0.5)), bounds, box);
        }
        BoxTree tree = new BoxTree(bounds);
        double[] queries = bounds.clone();
        Arrays.setAll(bounds, k -> k % 6 < 3 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
        for (int box = 0; box < 512; box += 7) {
            List<Integer> offered = new ArrayList<>();
            tree.anyMeeting(Arrays.copyOfRange(queries, 6 * box, 6 * box + 6), other -> !offered.add(other));
            assertThat(offered).hasSize(8).contains(box);
        }
    }
}
