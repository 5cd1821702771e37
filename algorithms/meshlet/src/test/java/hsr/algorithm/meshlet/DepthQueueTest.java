package hsr.algorithm.meshlet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DepthQueueTest {
    @Test
    void itGivesWhatAPriorityQueueWouldAsItGrowsAndShrinks() {
        Random random = new Random(1);
        DepthQueue<Double> queue = new DepthQueue<>();
        Queue<Double> expected = new PriorityQueue<>();
        for (int step = 0; step < 12_000; step++) {
            if (expected.isEmpty() || random.nextInt(4) < (step / 1500 % 2 == 0 ? 3 : 1)) {
                double depth = random.nextInt(-500, 500) / 500.0;
                queue.add(depth, depth);
                expected.add(depth);
            } else {
                assertThat(queue.hasUpTo(expected.element())).isTrue();
                assertThat(queue.hasUpTo(expected.element() - 1e-6)).isFalse();
                assertThat(queue.remove()).isEqualTo(expected.remove());
            }
            assertThat(queue.size()).isEqualTo(expected.size());
        }
    }
}
