package hsr.algorithm.meshlet;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Each of meshlet's own error bounds, held against exact numbers where it is tightest. */
class BoundsProperties {
    private static final MathContext FINE = new MathContext(80);

    /** A slanted perspective view of the cube round a centre, whose entries cancel if that is far from the origin. */
    private static View view(Random random, Vector3 centre, int side) {
        double[] matrix = {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1.1, 0, 0, 0, -1, 0};
        Arrays.setAll(matrix, k -> matrix[k] + random.nextDouble(-0.05, 0.05));
        Vector3 eye = centre.plus(new Vector3(0.3, 0.2, 3));
        for (int row = 0; row < 4; row++) {
            matrix[4 * row + 3] = -eye.dot(new Vector3(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2]))
                    - (row == 2 ? 1 : 0);
        }
        return View.of(matrix, side, side / 2 + 1);
    }

    private static Vector3 around(Vector3 centre, double reach, Random random) {
        return centre.plus(
                new Vector3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).times(reach));
    }

    private static BigDecimal big(double value) {
        return new BigDecimal(value);
    }

    /** Column, row and depth. */
    private static BigDecimal[] onScreen(View view, Vector3 point) {
        double[] at = {point.x(), point.y(), point.z(), 1};
        BigDecimal[] clip = {big(0), big(0), big(0), big(0)};
        for (int k = 0; k < 16; k++) {
            clip[k / 4] = clip[k / 4].add(big(view.matrix()[k]).multiply(big(at[k % 4])));
        }
        return new BigDecimal[] {
            clip[3].add(clip[0])
                    .divide(clip[3], FINE)
                    .multiply(big(view.columns() / 2.0))
                    .subtract(big(0.5)),
            clip[3].subtract(clip[1])
                    .divide(clip[3], FINE)
                    .multiply(big(view.rows() / 2.0))
                    .subtract(big(0.5)),
            clip[2].divide(clip[3], FINE)
        };
    }

    private static BigDecimal area(BigDecimal[] a, BigDecimal[] b, BigDecimal[] c) {
        return b[0].subtract(a[0])
                .multiply(c[1].subtract(a[1]))
                .subtract(b[1].subtract(a[1]).multiply(c[0].subtract(a[0])));
    }

    private static BigDecimal depthAt(BigDecimal[][] corners, int column, int row) {
        BigDecimal[] sample = {big(column), big(row)};
        return IntStream.range(0, 3)
                .mapToObj(k ->
                        area(sample, corners[(k + 1) % 3], corners[(k + 2) % 3]).multiply(corners[k][2]))
                .reduce(big(0), BigDecimal::add)
                .divide(area(corners[0], corners[1], corners[2]), FINE);
    }

    private static void assertWithin(double value, double error, BigDecimal truth) {
        assertThat(big(value).subtract(truth).abs()).isLessThanOrEqualTo(big(error));
    }

    /** The centre goes out to where the box is no longer placed. */
    @Property(seed = "1", tries = 400)
    void oneBoundHoldsForAllPointsOfABox(@ForAll long seed) {
        Random random = new Random(seed);
        Vector3 centre = around(Vector3.ZERO, Math.scalb(1.0, random.nextInt(22)), random);
        View view = view(random, centre, 1 << random.nextInt(12));
        Scene scene = Scene.builder()
                .polygon(around(centre, 1, random), around(centre, 1, random), around(centre, 1, random))
                .build();
        Cluster cluster = new ClusterMaker(scene, new Centres(scene, new Job())).make(0, 1);
        BoxTransform transform = new BoxTransform(view);
        BoxTransform.Placed placed = transform.place(cluster.box);
        Statistics.label("box").collect(placed != null).coverage(cases -> {
            cases.check(true).percentage(share -> share > 50);
            cases.check(false).percentage(share -> share > 5);
        });
        if (placed == null) {
            return;
        }
        ScreenVertices vertices = new ScreenVertices();
        transform.transform(cluster, vertices);
        for (int vertex = 0; vertex < 3; vertex++) {
            BigDecimal[] truth = onScreen(view, scene.position(vertex));
            ScreenTriangle from = vertices.triangle(vertex);
            assertWithin(from.x(), placed.error(), truth[0]);
            assertWithin(from.y(), placed.error(), truth[1]);
            assertWithin(from.depth(), placed.depthError(), truth[2]);
            assertThat(truth[0])
                    .isBetween(big(placed.extent().left()), big(placed.extent().right()));
            assertThat(truth[1])
                    .isBetween(big(placed.extent().top()), big(placed.extent().bottom()));
            assertThat(truth[2])
                    .isBetween(
                            big(placed.extent().nearest()), big(placed.extent().farthest()));
        }
        assertThat(placed.error()).isLessThan(BoxTransform.WORST_ERROR);
    }

    /** Triangles of every size, down to slivers that the exact rasteriser takes over. */
    @Property(seed = "1", tries = 1500)
    void aKeyIsAFarBoundAndNoLooserThanItsTileKnows(@ForAll long seed) {
        Random random = new Random(seed);
        Vector3 centre = around(Vector3.ZERO, Math.scalb(1.0, random.nextInt(18)), random);
        View view = view(random, centre, KeyTile.SIDE);
        double size = Math.scalb(0.7, -random.nextInt(8));
        Vector3 a = around(centre, 0.3, random);
        Vector3 b = around(a, size, random);
        Vector3 c = around(
                a.plus(b).times(0.5).plus(new Vector3(0.1, 0.07, 1).times(random.nextInt(2) * size)),
                Math.scalb(size, -random.nextInt(4)),
                random);
        Scene scene = Scene.builder().polygon(a, b, c).build();
        Cluster cluster = new ClusterMaker(scene, new Centres(scene, new Job())).make(0, 1);
        BoxTransform transform = new BoxTransform(view);
        BoxTransform.Placed placed = transform.place(cluster.box);
        if (placed == null) {
            return;
        }
        Projection projection = Projection.onDemand(scene, view);
        KeyTile tile = new KeyTile(projection);
        tile.moveTo(SampleBox.of(view));
        DepthPyramid pyramid = new DepthPyramid(tile);
        pyramid.clear();
        Job job = new Job();
        ClusterRasteriser rasteriser =
                new ClusterRasteriser(projection, transform, tile, pyramid, job, job.counters(Meshlet.FrameWork.class));
        rasteriser.draw(cluster, placed);
        rasteriser.drawUpTo(Double.POSITIVE_INFINITY);
        BigDecimal[][] corners = {onScreen(view, a), onScreen(view, b), onScreen(view, c)};
        int[] drawn = IntStream.range(0, KeyTile.STRIDE * view.rows())
                .filter(sample -> (tile.key(sample) & 1) == 1)
                .toArray();
        for (int k = 0; k < drawn.length; k += 1 + drawn.length / 3) {
            BigDecimal truth = depthAt(corners, drawn[k] % KeyTile.STRIDE, drawn[k] / KeyTile.STRIDE)
                    .multiply(big(KeyTile.SCALE));
            assertThat(truth)
                    .isBetween(new BigDecimal(tile.key(drawn[k]) - tile.widest()), new BigDecimal(tile.key(drawn[k])));
        }
        Statistics.label("tight")
                .collect(tile.widest() < KeyTile.fixed(1e-3))
                .coverage(cases -> cases.check(true).percentage(share -> share > 97));
    }

    /** An edge passes a sample so closely that only the bounds keep the rounding, or the snapping, from deciding. */
    @Property(seed = "1", tries = 6000)
    void samplesWithinRoundingOfAnEdgeGoWhereTheyBelong(@ForAll long seed) {
        Random random = new Random(seed);
        double offset = Math.scalb(random.nextDouble(), random.nextInt(18));
        View view = View.of(
                new double[] {1 / 24.0, 0, 0, -offset / 24 - 1, 0, -1 / 24.0, 0, offset / 24 + 1, 0, 0, 1, 0, 0, 0, 0, 1
                },
                48,
                48);
        Vector3 sample = new Vector3(offset + random.nextInt(16, 32) + 0.5, offset + random.nextInt(16, 32) + 0.5, 0)
                .plus(around(
                        Vector3.ZERO, random.nextBoolean() ? 0 : Math.scalb(1.0, -random.nextInt(10, 24)), random));
        double size = Math.scalb(1.0, random.nextInt(-8, 7));
        Vector3 way = new Vector3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), 0).times(size);
        Scene scene = Scene.builder()
                .polygon(
                        sample.plus(way),
                        sample.minus(way.times(random.nextDouble())),
                        sample.plus(new Vector3(-way.y(), way.x(), 0.01)))
                .build();
        IdImage expected = new IdImage(view);
        Filler.fill(Fragment.allOf(scene, new Job()), Projection.of(scene, view, new Job()), expected::fill, new Job());
        assertThat(new Meshlet().prepare(scene, new Job()).render(view, new Job()))
                .isEqualTo(expected);
    }
}
