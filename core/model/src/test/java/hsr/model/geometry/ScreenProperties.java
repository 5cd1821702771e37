package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.DepthRange;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Exactly;
import hsr.model.filter.Rounding;
import hsr.model.screen.PackedVertexInfo;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.fraction.BigFraction;

/** The bounds that the screen's filters lean on, held against fractions. */
class ScreenProperties {
    private static final Vector3 EYE = new Vector3(0.3, 0.2, 2.5);

    /**
     * A slanted perspective view of the cube round {@code centre}, whose entries cancel if that is far from the origin.
     */
    private static View view(Random random, Vector3 centre, double scale, int side) {
        double[] matrix = {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1.1, 0, 0, 0, -1, 0};
        Arrays.setAll(matrix, k -> (matrix[k] + random.nextDouble(-0.05, 0.05)) / scale);
        Vector3 eye = centre.plus(EYE).times(scale);
        for (int row = 0; row < 4; row++) {
            matrix[4 * row + 3] = -eye.dot(new Vector3(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2]))
                    - (row == 2 ? 1.5 : 0);
        }
        return View.of(matrix, side, side / 2 + 1);
    }

    private static Vector3 around(Vector3 centre, Random random) {
        return centre.plus(new Vector3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)));
    }

    /** Column, row and depth. */
    private static BigFraction[] onScreen(View view, Vector3 point) {
        double[] at = {point.x(), point.y(), point.z(), 1};
        BigFraction[] clip = {BigFraction.ZERO, BigFraction.ZERO, BigFraction.ZERO, BigFraction.ZERO};
        for (int k = 0; k < 16; k++) {
            clip[k / 4] = clip[k / 4].add(Exactly.of(view.matrix()[k]).multiply(Exactly.of(at[k % 4])));
        }
        return new BigFraction[] {
            clip[0].divide(clip[3]).add(1).multiply(view.columns()).subtract(1).divide(2),
            BigFraction.ONE
                    .subtract(clip[1].divide(clip[3]))
                    .multiply(view.rows())
                    .subtract(1)
                    .divide(2),
            clip[2].divide(clip[3])
        };
    }

    @Property(seed = "1", tries = 400)
    void projectedPointsAreWithinTheirBounds(@ForAll long seed) {
        Random random = new Random(seed);
        Vector3 centre = around(Vector3.ZERO, random).times(Math.scalb(1.0, random.nextInt(45)));
        double scale = Math.scalb(1.0, 450 * (random.nextInt(5) - 2));
        View view = view(random, centre, scale, 1 << random.nextInt(15));
        Vector3 point = around(centre, random).times(scale);
        ScreenPoint placed = new ScreenPoint();
        new Vertex(point.x(), point.y(), point.z()).place(new ScreenTransform(view), placed);
        BigFraction[] truth = onScreen(view, point);
        assertThat(Exactly.isWithin(placed.x, placed.error, truth[0])).isTrue();
        assertThat(Exactly.isWithin(placed.y, placed.error, truth[1])).isTrue();
        assertThat(Exactly.isWithin(placed.depth, placed.depthError, truth[2])).isTrue();
        assertThat(placed.error).isBetween(8 * Rounding.UNIT * Rounding.largest(placed.x, placed.y, 1), 0x1p-16);
    }

    @Property(seed = "1", tries = 150)
    void steppedDepthsAndExtentsHoldTheTruth(@ForAll long seed) {
        Random random = new Random(seed);
        Vector3 centre = around(Vector3.ZERO, random).times(Math.scalb(1.0, random.nextInt(25)));
        View view = view(random, centre, 1, 2000);
        Vector3 a = around(centre, random);
        Vector3 b = around(centre, random);
        Vector3 nearlyEdgeOn = around(
                        a.plus(centre.plus(EYE).minus(a).times(0.2)).times(500), random)
                .times(0.002);
        Vector3 c = random.nextBoolean() ? around(centre, random) : nearlyEdgeOn;
        Projection projection = Projection.of(Scene.builder().polygon(a, b, c).build(), view, new Job());
        Outline outline = new Outline();
        if (!new Tracer(projection).trace(0, outline)) {
            return;
        }
        Spans spans = new Spans(view.rows());
        spans.scan(outline, new SampleBox(0, view.columns(), 0, view.rows()));
        BigFraction[][] corners = {onScreen(view, a), onScreen(view, b), onScreen(view, c)};
        DepthPlane plane = outline.depth();
        for (int row = spans.top(); row < spans.bottom(); row += 97) {
            if (spans.start(row) < spans.end(row)) {
                double depth = plane.at(spans.start(row), row);
                for (int column = spans.start(row) + 1; column < spans.end(row); column++) {
                    depth += plane.step();
                }
                BigFraction truth = depthAt(corners, spans.end(row) - 1, row);
                assertThat(Exactly.isWithin(depth, plane.error(), truth)).isTrue();
                assertThat(truth).isBetween(Exactly.of(plane.nearest()), Exactly.of(plane.farthest()));
                assertThat(plane.error()).isLessThan(1e-3);
            }
        }
        Fragment part = projection.partInView(0);
        for (int k = 0; part != null && part.isWhole() && k < 3; k++) {
            Extent extent = projection.extentOf(part);
            assertThat(corners[k][0]).isBetween(Exactly.of(extent.left()), Exactly.of(extent.right()));
            assertThat(corners[k][1]).isBetween(Exactly.of(extent.top()), Exactly.of(extent.bottom()));
            assertThat(corners[k][2]).isBetween(Exactly.of(extent.nearest()), Exactly.of(extent.farthest()));
        }
    }

    /**
     * Slivers and nearly edge-on triangles take the raster's bound to where it hands over to the outline, and past it.
     */
    @Property(seed = "1", tries = 600)
    void aRasterHasTheOutlinesSpansAndHoldsTheTrueDepths(@ForAll long seed) {
        Random random = new Random(seed);
        Vector3 centre = around(Vector3.ZERO, random).times(Math.scalb(1.0, random.nextInt(22)));
        View view = view(random, centre, 1, 1 << random.nextInt(3, 11));
        Vector3 a = around(centre, random);
        Vector3 b = a.plus(around(Vector3.ZERO, random).times(Math.scalb(1.0, -random.nextInt(6))));
        Vector3 towardsEye = centre.plus(EYE).minus(a).times(random.nextBoolean() ? 0.2 : 0);
        Vector3 c = a.plus(b)
                .times(0.5)
                .plus(towardsEye)
                .plus(around(Vector3.ZERO, random).times(Math.scalb(1.0, -random.nextInt(14))));
        Projection projection = Projection.of(
                Scene.builder().polygon(a, b, c).build(), view.withCulling(random.nextInt(4) == 0), new Job());
        Raster raster = new Raster(projection, view.rows());
        int count = raster.aim(0, SampleBox.of(view)) ? raster.scan() : 0;
        List<List<Integer>> expected = new ArrayList<>();
        Filler.fill(
                List.of(Fragment.of(projection.scene(), 0)),
                projection,
                (row, from, to, triangle) -> expected.add(List.of(row, from, to)),
                new Job());
        assertThat(IntStream.range(0, count)
                        .mapToObj(span -> List.of(raster.row(span), raster.start(span), raster.end(span))))
                .containsExactlyElementsOf(expected);
        BigFraction[][] corners = {onScreen(view, a), onScreen(view, b), onScreen(view, c)};
        for (int span = 0; span < count; span += 1 + count / 2) {
            double depth = raster.depth(span);
            for (int column = raster.start(span) + 1; column < raster.end(span); column++) {
                depth += raster.step();
            }
            BigFraction truth = depthAt(corners, raster.end(span) - 1, raster.row(span));
            assertThat(Exactly.isWithin(depth, raster.error(), truth)).isTrue();
            assertThat(truth)
                    .isGreaterThanOrEqualTo(Exactly.of(raster.nearestDepth()))
                    .isGreaterThanOrEqualTo(Exactly.of(projection.nearestDepthOf(0)));
        }
    }

    @Property(seed = "1", tries = 600)
    void aVertexIsOnTheGridOnlyIfItIsThereExactly(@ForAll long seed) {
        Random random = new Random(seed);
        View view = View.of(new double[] {2, 0, 0, -48, 0, -2, 0, 48, 0, 0, 1, 0, 0, 0, random.nextInt(2), 48}, 48, 48);
        Vector3 at = new Vector3(
                Exactly.nudged(random.nextInt(1, 48 * 256) / 256.0, random),
                random.nextInt(48) + 0.5,
                random.nextBoolean() ? 0 : 0x1p-60);
        ScreenPoint point = new ScreenPoint();
        ScreenTransform transform = new ScreenTransform(view);
        transform.project(at.x(), at.y(), at.z(), 0, point);
        BigFraction[] truth = onScreen(view, at);
        boolean isThere = truth[0].multiply(ScreenTransform.GRID)
                                .getDenominator()
                                .bitLength()
                        == 1
                && truth[1].multiply(ScreenTransform.GRID).getDenominator().bitLength() == 1;
        assertThat(transform.snapToGrid(at.x(), at.y(), at.z(), point)).isEqualTo(isThere);
        assertThat(!isThere
                        || (Exactly.of(point.x).equals(truth[0])
                                && Exactly.of(point.y).equals(truth[1])))
                .isTrue();
    }

    @Example
    void packedInfoKeepsItsPartsAndNeverLowersAnError() {
        for (int exponent = -52; exponent <= -16; exponent++) {
            for (double error : List.of(Math.nextDown(Math.scalb(1.0, exponent)), Math.scalb(1.0, exponent - 1))) {
                long info = PackedVertexInfo.of(0x3FF, 1 << 20, (1 << 20) - 1, error, 0x1p-50);
                long joined = info | PackedVertexInfo.of(0, 0, 0, 0x1p-50, error);
                assertThat(List.of(
                                PackedVertexInfo.flags(info),
                                PackedVertexInfo.column(info),
                                PackedVertexInfo.row(info)))
                        .containsExactly(0x3FF, 1 << 20, (1 << 20) - 1);
                assertThat(List.of(PackedVertexInfo.error(joined), PackedVertexInfo.depthError(joined)))
                        .allMatch(bound -> bound >= error && bound <= 512 * error);
            }
        }
    }

    private static BigFraction depthAt(BigFraction[][] corners, int column, int row) {
        BigFraction[] atZero = {new BigFraction(column), new BigFraction(row), BigFraction.ZERO};
        BigFraction[] atOne = {new BigFraction(column), new BigFraction(row), BigFraction.ONE};
        BigFraction low = Exactly.height(corners[0], corners[1], corners[2], atZero);
        return low.divide(low.subtract(Exactly.height(corners[0], corners[1], corners[2], atOne)));
    }

    @Example
    void edgesNeedExactArithmeticOnlyWhereTheyMeetSamplesOffTheGrid() {
        View view = View.of(new double[] {0.25, 0, 0, -1, 0, -0.25, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1}, 8, 8);
        SceneBuilder scene = Scene.builder();
        scene.polygon(new Vector3(0.3, 0.3, 0), new Vector3(5.4, 0.4, 0), new Vector3(5.3, 5.3, 0));
        scene.polygon(new Vector3(0.61, 0.43, 0), new Vector3(9.37, 0.71, 0), new Vector3(5.29, 5.57, 0));
        scene.polygon(new Vector3(0.5, 0.5, 0), new Vector3(5.5, 0.5, 0), new Vector3(5.5, 5.5, 0));
        Projection projection = Projection.of(scene.build(), view, new Job());
        Outline outline = new Outline();
        Spans spans = new Spans(8);
        for (int triangle = 0; triangle < 3; triangle++) {
            int traced = triangle;
            assertThat(Exactly.needsExactWork(() -> {
                        assertThat(new Tracer(projection).trace(traced, outline))
                                .isTrue();
                        spans.scan(outline, new SampleBox(0, 8, 0, 8));
                    }))
                    .isEqualTo(triangle == 0);
        }
        assertThat(projection.samplesAround(0)).isEqualTo(new SampleBox(0, 5, 0, 5));
    }

    @Example
    void aReversedMatrixShowsTheFarthestFacesUnlessItsRangeIsReversed() {
        View usual = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.25, -2.25, 0, 0, -1, 0}, 1, 1);
        View reversed = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0.1, 0, 0, -1, 0}, 1, 1);
        View parallel = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, 1, 1);
        assertThat(new Frustum(usual).showsFarthestFaces()).isFalse();
        assertThat(new Frustum(parallel).showsFarthestFaces()).isFalse();
        assertThat(new Frustum(reversed).showsFarthestFaces()).isTrue();
        assertThat(new Frustum(reversed.withDepthRange(DepthRange.REVERSED)).showsFarthestFaces())
                .isFalse();
    }
}
