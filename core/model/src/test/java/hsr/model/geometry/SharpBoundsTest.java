package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hsr.model.Camera;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Exactly;
import hsr.model.exact.Symmetry;
import hsr.model.filter.Rounding;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A bound that is far too large leaves every answer right and only makes it slow; one that is a little too small is
 * wrong too seldom to be seen. So bounds are checked for their size, and against each {@link Symmetry}.
 */
class SharpBoundsTest {
    private static final int TRIES = 40;

    private static List<Vector3> points(Random random, int count) {
        return Stream.generate(() -> Symmetry.anyPoint(random)).limit(count).toList();
    }

    private static Vertex vertex(Vector3 at) {
        return new Vertex(at.x(), at.y(), at.z());
    }

    private static View view(Random random) {
        return Camera.DEFAULT
                .withEye(Symmetry.anyPoint(random).unit().times(5))
                .withTarget(Symmetry.anyPoint(random).times(0.2))
                .withFov(60)
                .withPlanes(1.0, 20.0)
                .view(Scene.builder().build(), 64, 48);
    }

    private static void assertSymmetric(ToDoubleFunction<Symmetry> bound, double least, double most) {
        double plain = bound.applyAsDouble(Symmetry.NONE);
        assertThat(plain / Rounding.UNIT).isBetween(least, most);
        for (Symmetry symmetry : Symmetry.some()) {
            assertThat(bound.applyAsDouble(symmetry)).isCloseTo(plain, withinPercentage(0.1));
        }
    }

    @Test
    void ofPlanesCornersAndWalls() {
        Random random = new Random(1);
        for (int k = 0; k < TRIES; k++) {
            List<Vector3> at = points(random, 5);
            View view = view(random);
            Function<Symmetry, Fragment> whole = moved -> Fragment.of(moved.triangle(at.subList(0, 3)), 0);
            Vector3 middle = at.get(0).plus(at.get(1)).plus(at.get(2)).times(1 / 3.0);
            Function<Symmetry, Fragment> half = moved -> whole.apply(moved)
                    .split(Plane.through(moved.of(middle), moved.of(at.get(3)), moved.of(at.get(4))))
                    .above();
            assertSymmetric(
                    moved -> whole.apply(moved).plane().errorAt(vertex(moved.of(at.get(3)))) / moved.scale(), 1, 1e3);
            for (int corner = 0; corner < half.apply(Symmetry.NONE).cornerCount(); corner++) {
                int index = corner;
                assertSymmetric(moved -> half.apply(moved).corner(index).error / moved.scale(), 0, 1e5);
                assertSymmetric(
                        moved -> Fragment.of(moved.triangle(List.of(at.get(4), at.get(3), at.get(0))), 0)
                                        .plane()
                                        .errorAt(half.apply(moved).corner(index))
                                / moved.scale(),
                        0,
                        1e6);
                // The eye is scaled by a power of two of its own, which the wall's normal is rid of again.
                assertSymmetric(
                        moved -> new Frustum(moved.of(view))
                                        .beamThrough(half.apply(moved))
                                        .walls()
                                        .get(index)
                                        .errorAt(vertex(moved.of(at.get(4))))
                                / moved.scale(),
                        1,
                        1e8);
            }
        }
    }

    @Test
    void ofPointsAndTrianglesOnScreen() {
        Random random = new Random(2);
        for (int k = 0; k < TRIES; k++) {
            List<Vector3> at = points(random, 3);
            View view = view(random);
            for (double error : new double[] {0, 0x1p-45}) {
                Function<Symmetry, ScreenPoint> placed = moved -> {
                    ScreenPoint point = new ScreenPoint();
                    Vector3 world = moved.of(at.get(0));
                    new ScreenTransform(moved.of(view))
                            .project(world.x(), world.y(), world.z(), error * moved.scale(), point);
                    return point;
                };
                assertSymmetric(moved -> placed.apply(moved).error, 24 * 32, 1e5);
                assertSymmetric(moved -> placed.apply(moved).depthError, 24, 1e4);
            }
            Projection projection = Projection.of(Symmetry.NONE.triangle(at), view, new Job());
            Raster raster = new Raster(projection, 48);
            Outline outline = new Outline();
            if (raster.aim(0, SampleBox.of(view)) && raster.scan() > 3 && new Tracer(projection).trace(0, outline)) {
                assertThat(List.of(raster.error(), outline.depth().error()))
                        .allMatch(error -> error > 32 * Rounding.UNIT && error < 1e-9);
                assertThat(raster.box()).isEqualTo(projection.samplesAround(0));
                assertThat(raster.boxArea()).isEqualTo(raster.box().squareCount(1));
                assertThat(List.of(raster.nearestDepth(), projection.nearestDepthOf(0)))
                        .allMatch(depth -> Math.abs(depth - outline.depth().nearest()) < 1e-9);
            }
        }
    }

    /** The gaps run from far below what doubles can see to far above. */
    @Test
    void whetherAnEyeNeedsExactArithmeticDependsOnItsGapAlone() {
        Random random = new Random(3);
        for (int k = 0; k < TRIES; k++) {
            List<Vector3> at = points(random, 3);
            Vector3 normal = Plane.through(at.get(0), at.get(1), at.get(2)).roundedNormal();
            for (Symmetry moved : Symmetry.some()) {
                Plane plane = Fragment.of(moved.triangle(at), 0).plane();
                for (double gap : new double[] {0x1p-51, 0x1p-38, -0x1p-38}) {
                    Vector3 eye = moved.of(at.get(1).times(2).minus(at.get(0)).plus(normal.times(gap)));
                    Frustum frustum = new Frustum(View.of(
                            new double[] {1, 0, 0, -eye.x(), 0, 1, 0, -eye.y(), 0, 0, 0, -1, 0, 0, -1, eye.z()}, 1, 1));
                    assertThat(Exactly.needsExactWork(() -> frustum.sideOfEye(plane)))
                            .isEqualTo(gap == 0x1p-51);
                }
            }
        }
    }

    @Test
    void cornersOnSharedWallsAndSightLinesNeedNoExactArithmetic() {
        Vector3 hub = new Vector3(0.11, 0.13, 0.5);
        List<Vector3> rim = List.of(
                new Vector3(0.9, 0.2, 0.4),
                new Vector3(0.3, 0.8, 0.6),
                new Vector3(-0.7, 0.5, 0.3),
                new Vector3(-0.2, -0.9, 0.45));
        SceneBuilder builder =
                Scene.builder().polygon(new Vector3(-9, -8, -1), new Vector3(9, -7, -1.2), new Vector3(0.3, 9, -0.9));
        for (int k = 0; k < 4; k++) {
            builder.polygon(hub, rim.get(k), rim.get((k + 1) % 4));
        }
        Scene scene = builder.build();
        Frustum frustum =
                new Frustum(Camera.DEFAULT.withEye(new Vector3(0.3, 0.2, 7)).view(scene, 9, 9));
        List<Beam> beams = IntStream.rangeClosed(1, 4)
                .mapToObj(k -> frustum.beamThrough(Fragment.of(scene, k)))
                .toList();
        assertThat(Exactly.needsExactWork(() -> {
                    List<Fragment> shadows = beams.stream()
                            .map(beam -> beam.clip(Fragment.of(scene, 0), outside -> {}))
                            .toList();
                    for (int a = 0; a < 4; a++) {
                        for (int b = 0; b < 4; b++) {
                            assertThat(beams.get(a).shutsOut(shadows.get(b))
                                            || beams.get(b).shutsOut(shadows.get(a)))
                                    .isEqualTo(a != b);
                        }
                    }
                }))
                .isFalse();
    }
}
