package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.raycast.RayCast;
import hsr.algorithm.reference.Sight;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.frames.Points;
import hsr.frames.VisiblePoints;
import hsr.frames.VisiblePoints.State;
import hsr.harness.Planes;
import hsr.harness.Shot;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Shadows;
import hsr.model.ray.CameraRays;
import hsr.model.ray.PointTest;
import hsr.model.ray.PointTolerance;
import hsr.model.ray.SightRay;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class PointProperties {
    /** Vertices, and points that are on an edge, on a face or between two faces but for rounding. */
    private static List<Vector3> pointsOf(Scene scene, Random random, int count) {
        return Stream.generate(() -> {
                    int triangle = random.nextInt(scene.triangleCount());
                    Vector3 a = scene.position(scene.vertex(triangle, 0));
                    Vector3 b = scene.position(scene.vertex(triangle, 1));
                    Vector3 c = scene.position(scene.vertex(triangle, 2));
                    Vector3 any = scene.position(random.nextInt(scene.vertexCount()));
                    return List.of(any, between(a, b), between(between(a, b), c), between(a, any))
                            .get(random.nextInt(4));
                })
                .limit(scene.triangleCount() == 0 ? 0 : count)
                .toList();
    }

    private static Vector3 between(Vector3 a, Vector3 b) {
        return a.times(0.5).plus(b.times(0.5));
    }

    private static VisiblePoints visible(Scene scene, View view, List<Vector3> points, PointTolerance tolerance) {
        double[] coordinates = points.stream()
                .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y(), at.z()))
                .toArray();
        return new VisiblePoints(
                new RayCast().prepare(scene, new Job()),
                new Shot(view, Planes.OF_MATRIX, null),
                new Points(coordinates, tolerance),
                new Job(2));
    }

    @Property(seed = "1", tries = 150)
    void pointsAreVisibleExactlyWhereTheReferenceSeesThem(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        Sight sight = new Sight(specimen.scene(), specimen.view());
        // Fractions of thousands of digits are slow.
        List<Vector3> points = pointsOf(specimen.scene(), new Random(seed), kind == Kind.EXTREME_SCALES ? 1 : 8);
        VisiblePoints visible = visible(specimen.scene(), specimen.view(), points, PointTolerance.EXACT);
        Shadows shadows = new Shadows(Projection.onDemand(specimen.scene(), specimen.view()), new Job());
        for (int k = 0; k < points.size(); k++) {
            Vector3 at = points.get(k);
            State right = switch (sight.of(Dyadic.inProportion(DoubleStream.of(at.x(), at.y(), at.z(), 1)
                    .mapToObj(Dyadic::of)
                    .toList()))) {
                case VISIBLE -> State.VISIBLE;
                case HIDDEN -> State.HIDDEN;
                case OUT_OF_VIEW -> State.OUTSIDE;
            };
            assertThat(visible.stateOf(k)).as("%s", at).isEqualTo(right);
            assertThat(right != State.OUTSIDE && shadows.hide(at)).isEqualTo(right == State.HIDDEN);
            Statistics.collect(right);
        }
        Statistics.coverage(seen ->
                Stream.of(State.values()).forEach(state -> seen.check(state).count(count -> count > 50)));
    }

    @Property(seed = "1", tries = 300)
    void theFilterAndTheTreeAgreeWithExactNumbersAtAnyTolerance(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        Scene scene = specimen.scene();
        Random random = new Random(seed);
        // Powers of two tie with the distances in a lattice.
        PointTolerance tolerance = List.of(
                        PointTolerance.EXACT,
                        PointTolerance.ROUNDING,
                        PointTolerance.of(Math.scalb(1.0, -random.nextInt(3))),
                        PointTolerance.of(Math.scalb(1.0, -random.nextInt(60))))
                .get(random.nextInt(4));
        List<Vector3> points = pointsOf(scene, random, 10).stream()
                .filter(new Frustum(specimen.view())::holds)
                .toList();
        VisiblePoints visible = visible(scene, specimen.view(), points, tolerance);
        SightRay ray = new SightRay(new CameraRays(specimen.view()), 0);
        PointTest test = new PointTest(scene, 1, ray, tolerance);
        for (int k = 0; k < points.size(); k++) {
            ray.endAt(points.get(k).x(), points.get(k).y(), points.get(k).z());
            test.follow();
            boolean isHidden = false;
            for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
                boolean hides = test.hidesExactly(triangle);
                PointTest.Answer answer = test.filter(triangle);
                assertThat(answer).isNotEqualTo(hides ? PointTest.Answer.CLEAR : PointTest.Answer.HIDES);
                Statistics.collect(answer);
                isHidden |= hides;
            }
            // The default depends on the scene's size.
            if (tolerance instanceof PointTolerance.Distance) {
                assertThat(visible.stateOf(k)).isEqualTo(isHidden ? State.HIDDEN : State.VISIBLE);
            }
        }
        Statistics.coverage(seen -> Stream.of(PointTest.Answer.values())
                .forEach(answer -> seen.check(answer).count(count -> count > 100)));
    }
}
