package hsr.algorithm.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.geometry.Box;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any tree gives a right image, so the heuristics are held to their definitions. */
class TreeTest {
    private static List<Box> boxes(Random random, int count) {
        Vector3 spread = new Vector3(random.nextDouble(1, 9), random.nextDouble(1, 9), random.nextDouble(1, 9));
        return Stream.generate(() -> {
                    double x = 20 + spread.x() * Math.pow(random.nextDouble(), 3);
                    double y = -30 + spread.y() * Math.pow(random.nextDouble(), 3);
                    double z = 50 - spread.z() * Math.pow(random.nextDouble(), 3);
                    return new Box(x, y, z, x + random.nextDouble(), y + random.nextDouble(), z + random.nextDouble());
                })
                .limit(count)
                .toList();
    }

    /** The first child's boxes, of a node that starts after some others. */
    private static List<Box> firstPart(List<Box> boxes) {
        int from = 5;
        int to = from + boxes.size();
        int[] triangles = IntStream.range(-from, boxes.size()).toArray();
        double[] bounds = new double[6 * to];
        IntStream.range(from, to).forEach(k -> Bounds.store(boxes.get(k - from), bounds, k));
        Node node = new Node(Bounds.around(bounds, from, to), from, to);
        new Divider(triangles, bounds).divide(node);
        return IntStream.range(from, node.first == null ? from : node.first.to)
                .mapToObj(k -> boxes.get(triangles[k]))
                .toList();
    }

    private static DoubleSummaryStatistics middles(List<Box> boxes, int axis) {
        return boxes.stream().mapToDouble(box -> box.middle(axis)).summaryStatistics();
    }

    private static double cost(Stream<Box> side) {
        List<Box> boxes = side.toList();
        Box all = boxes.stream().reduce(Box.EMPTY, Box::join);
        return boxes.size()
                * IntStream.range(0, 3)
                        .mapToDouble(axis -> all.halfSize(axis) * all.halfSize((axis + 1) % 3))
                        .sum();
    }

    @ParameterizedTest
    @CsvSource({"4, 2, 1", "17, 5, 1", "64, 16, 1", "128, 16, 2", "129, 16, 3"})
    void theBorderIsTheCheapestForItsSampleAlongTheWidestAxis(int count, int bins, int stride) {
        Random random = new Random(count);
        for (int trial = 0; trial < 12; trial++) {
            List<Box> boxes = boxes(random, count);
            List<Box> sample = IntStream.range(0, count)
                    .filter(k -> k % stride == 0)
                    .mapToObj(boxes::get)
                    .toList();
            int axis = Stream.of(0, 1, 2)
                    .max(Comparator.comparingDouble(k ->
                            middles(sample, k).getMax() - middles(sample, k).getMin()))
                    .orElseThrow();
            DoubleSummaryStatistics range = middles(sample, axis);
            double border = IntStream.range(1, bins)
                    .mapToObj(bin -> range.getMin() + (range.getMax() - range.getMin()) * bin / bins)
                    .min(Comparator.comparingDouble(at -> cost(sample.stream().filter(box -> box.middle(axis) < at))
                            + cost(sample.stream().filter(box -> box.middle(axis) >= at))))
                    .orElseThrow();
            assertThat(firstPart(boxes))
                    .containsExactlyInAnyOrderElementsOf(boxes.stream()
                            .filter(box -> box.middle(axis) < border)
                            .toList());
        }
    }

    @Test
    void threeStayTogetherAndEqualBoxesAreHalved() {
        assertThat(firstPart(boxes(new Random(1), 3))).isEmpty();
        assertThat(firstPart(Collections.nCopies(10, new Box(0, 0, 0, 1, 1, 1))))
                .hasSize(5);
    }

    private static int references(int slivers, double length) {
        SceneBuilder scene = Scene.builder().polygon(Vector3.ZERO, Vector3.X_AXIS, Vector3.Y_AXIS);
        for (int k = 0; k < slivers; k++) {
            scene.polygon(
                    Vector3.ZERO,
                    new Vector3(length, length, length),
                    new Vector3(length, length, length * (1 - 1e-6)));
        }
        return new References(scene.build(), true, new Job()).triangles.length - 1;
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 128", "1, 0.3, 32", "1, 0.015625, 1", "4129, 1, 264256"})
    void aSliverHasStripsAsShortAsTheSceneAndTheBudgetAllow(int slivers, double length, int boxes) {
        assertThat(references(slivers, length)).isEqualTo(boxes);
    }
}
