package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Exactly;
import hsr.model.filter.Rounding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.fraction.BigFraction;

/** Tests against boxes and windows may say "perhaps", but never "no" wrongly; and they do say "no". */
class BoxProperties {
    private static final int SIDE = 9;

    private static final List<double[]> MATRICES = List.of(
            new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.5, 0, 0, 0, 0, 1},
            new double[] {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -2, 1, 0, 0, -1, 2},
            new double[] {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, -1, 0, 0, -1, 2},
            new double[] {2, 0, 0, 0.3, 0, 2, 0, 0.1, 0, 0, 1, 0, 0.5, 0.25, 0, 2},
            new double[] {1.7, 0.3, -0.4, 0.1, -0.2, 1.9, 0.6, 0.2, 0.3, 0.4, -1.3, 1.1, 0.2, 0.3, -0.9, 2.7});

    /**
     * One triangle, often flat along an axis and on a lattice, so that rays graze its box; at times far away or scaled.
     */
    private static Projection projection(Random random) {
        double scale = random.nextInt(4) == 0 ? Math.scalb(1.0, random.nextInt(-1000, 1000)) : 1;
        Vector3 shift = new Vector3(1, -3, 2).times(random.nextInt(4) == 0 ? Math.scalb(1.0, random.nextInt(45)) : 0);
        boolean isFlat = random.nextBoolean();
        double z = random.nextInt(-3, 4) / 3.0;
        Vector3[] corners = new Vector3[3];
        Arrays.setAll(
                corners,
                k -> new Vector3(
                                random.nextInt(-9, 10) / 9.0,
                                random.nextInt(-9, 10) / 9.0,
                                isFlat ? z : random.nextDouble(-1, 1))
                        .plus(shift)
                        .times(scale));
        double[] base = MATRICES.get(random.nextInt(MATRICES.size()));
        double[] matrix = new double[16];
        Arrays.setAll(
                matrix,
                k -> k % 4 < 3
                        ? base[k] / scale
                        : base[k] - shift.dot(new Vector3(base[k - 3], base[k - 2], base[k - 1])));
        return Projection.of(Scene.builder().polygon(corners).build(), View.of(matrix, SIDE, SIDE), new Job());
    }

    @Property(seed = "1", tries = 1500)
    void aRayThatHitsATriangleEntersItsBoxAndItsBoxsExtent(@ForAll long seed) {
        Projection projection = projection(new Random(seed));
        Outline outline = new Outline();
        if (!new Tracer(projection).trace(0, outline)) {
            return;
        }
        Box box = Box.around(projection.scene(), 0);
        Extent extent = projection.extentOf(box);
        Ray ray = new Ray(projection.view(), box);
        IntStream.range(0, SIDE * SIDE)
                .filter(sample -> outline.covers(sample % SIDE, sample / SIDE))
                .forEach(sample -> {
                    int row = sample / SIDE;
                    double depth = outline.depth().at(sample % SIDE, row);
                    ray.aim(sample % SIDE, sample / SIDE);
                    ray.shortenTo(depth + outline.depth().error());
                    assertThat(ray.reaches(ray.entry(box))).isTrue();
                    // Also as a corner of a packet, where its direction is at the end of the packet's intervals.
                    int reach = sample % 4;
                    ray.aim(new SampleBox(
                            sample % SIDE,
                            Math.min(SIDE, sample % SIDE + 1 + reach),
                            Math.max(0, row - reach),
                            row + 1));
                    ray.shortenTo(depth + outline.depth().error());
                    assertThat(ray.reaches(ray.entry(box))).isTrue();
                    assertThat(extent.samples(projection.view()).holds(sample % SIDE, sample / SIDE))
                            .isTrue();
                    assertThat(extent.nearest())
                            .isLessThanOrEqualTo(depth + outline.depth().error());
                });
    }

    @Example
    void raysMissBoxesBesideThemBehindThemAndOutOfView() {
        Box small = new Box(0.4, 0.4, -0.1, 0.6, 0.6, 0.1);
        Box aside = new Box(40, 0, 0, 41, 0.1, 0.1);
        for (double[] matrix : MATRICES) {
            View view = View.of(matrix, 40, 40);
            Projection projection = Projection.of(Scene.builder().build(), view, new Job());
            Extent extent = projection.extentOf(small);
            Ray ray = new Ray(view, small.join(aside));
            int hits = 0;
            for (int sample = 0; sample < 40 * 40; sample++) {
                ray.aim(sample % 40, sample / 40);
                double entry = ray.entry(small);
                if (ray.reaches(entry)) {
                    hits++;
                    assertThat(extent.samples(view).holds(sample % 40, sample / 40))
                            .isTrue();
                    ray.shortenTo(extent.nearest() - 0.001);
                    assertThat(ray.reaches(entry) || ray.reaches(ray.entry(small)))
                            .isFalse();
                }
            }
            assertThat(hits).isBetween(4, 100);
            assertThat(projection.extentOf(aside)).isNull();
        }
        assertThat(new double[] {small.join(aside).middle(0), aside.halfSize(0), small.middle(2), small.high(1)})
                .containsExactly(20.7, 0.5, 0, 0.6);
    }

    @Property(seed = "1", tries = 1500)
    void aWindowsClassAgreesWithItsSamples(@ForAll long seed) {
        Random random = new Random(seed);
        Outline outline = new Outline();
        if (!new Tracer(projection(random)).trace(0, outline)) {
            return;
        }
        int left = random.nextInt(SIDE);
        int top = random.nextInt(SIDE);
        int reach = 1 + random.nextInt(3) * random.nextInt(4);
        SampleBox window = new SampleBox(
                Math.max(0, left + 1 - reach),
                Math.min(SIDE, left + reach),
                Math.max(0, top + 1 - reach),
                Math.min(SIDE, top + reach));
        int area = (window.right() - window.left()) * (window.bottom() - window.top());
        long covered = IntStream.range(0, SIDE * SIDE)
                .filter(k -> outline.covers(k % SIDE, k / SIDE))
                .count();
        long inside = IntStream.range(0, SIDE * SIDE)
                .filter(k -> outline.covers(k % SIDE, k / SIDE) && window.holds(k % SIDE, k / SIDE))
                .count();
        Overlap overlap = outline.against(window);
        assertThat(overlap == Overlap.SURROUNDING).isEqualTo(inside == area);
        assertThat(
                        switch (overlap) {
                            case DISJOINT -> inside == 0;
                            case CONTAINED -> inside == covered;
                            case CROSSING -> area > 1;
                            case SURROUNDING -> true;
                        })
                .isTrue();
    }

    /** A strip is convex, so its box holds it if it holds its true corners, which lie on the two long edges. */
    @Property(seed = "1", tries = 300)
    void boxesRoundStripsHoldThemAndLittleMore(@ForAll long seed) {
        Random random = new Random(seed);
        double scale = Exactly.scale(random);
        Vector3 tip =
                new Vector3(random.nextDouble(2, 3), random.nextDouble(2, 3), random.nextDouble(2, 3)).times(scale);
        Vector3 base =
                new Vector3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).times(scale);
        Vector3 beside = base.plus(new Vector3(0.01, -0.01, 0).times(scale));
        List<Vector3> corners = new ArrayList<>(List.of(tip, base, beside));
        Collections.shuffle(corners, random);
        Scene scene = Scene.builder().polygon(corners.toArray(Vector3[]::new)).build();
        int count = 2 << random.nextInt(4);
        List<Box> boxes = Box.aroundStrips(scene, 0, count);
        assertThat(boxes).hasSize(count);
        for (int strip = 0; strip < count; strip++) {
            Box box = boxes.get(strip);
            for (Vector3 end : List.of(base, beside)) {
                for (BigFraction share : List.of(new BigFraction(strip, count), new BigFraction(strip + 1, count))) {
                    assertThat(blend(tip.x(), end.x(), share))
                            .isBetween(Exactly.of(box.lowX()), Exactly.of(box.highX()));
                    assertThat(blend(tip.y(), end.y(), share))
                            .isBetween(Exactly.of(box.lowY()), Exactly.of(box.highY()));
                    assertThat(blend(tip.z(), end.z(), share))
                            .isBetween(Exactly.of(box.lowZ()), Exactly.of(box.highZ()));
                }
            }
            assertThat(box.halfSize(2)).isLessThan(1.01 * Box.around(scene, 0).halfSize(2) / count + 2 * Rounding.TINY);
        }
    }

    private static BigFraction blend(double from, double to, BigFraction share) {
        return Exactly.of(from).add(Exactly.of(to).subtract(Exactly.of(from)).multiply(share));
    }
}
