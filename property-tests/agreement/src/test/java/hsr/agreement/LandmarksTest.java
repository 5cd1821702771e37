package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.frames.Points;
import hsr.frames.Stage;
import hsr.frames.VisiblePoints;
import hsr.frames.VisiblePoints.State;
import hsr.harness.NamedScene;
import hsr.harness.Planes;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.ray.PointTolerance;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slanted wall of many faces, with an eye before it. */
class LandmarksTest {
    private static final int CELLS = 8;
    private static final Vector3 ACROSS = new Vector3(2, -1, 2).unit();
    private static final Vector3 UP = new Vector3(2, 2, -1).unit();
    private static final Vector3 NORMAL = ACROSS.cross(UP);

    private static Vector3 at(double offset, double across, double up, double height) {
        return ACROSS.times(across)
                .plus(UP.times(up))
                .plus(NORMAL.times(height))
                .plus(new Vector3(offset, -offset, offset));
    }

    private static Scene wall(double offset) {
        SceneBuilder wall = Scene.builder();
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            int column = cell % CELLS;
            int row = cell / CELLS;
            wall.polygon(IntStream.range(0, 4)
                    .mapToObj(k -> at(offset, (column + ((k + 1) & 2) / 2.0) / CELLS, (row + (k & 2) / 2.0) / CELLS, 0))
                    .toArray(Vector3[]::new));
        }
        return wall.build();
    }

    /** Of points at a depth behind the wall's faces, edges and corners. */
    private static Set<State> states(
            double offset, double eyeHeight, boolean asFloats, double depth, PointTolerance tolerance) {
        Random random = new Random(1);
        double[] coordinates = new double[3 * 5000];
        for (int k = 0; k < coordinates.length; k += 3) {
            double across = 1 + (CELLS - 2) * random.nextDouble();
            double up = 1 + (CELLS - 2) * random.nextDouble();
            Vector3 point = at(
                    offset,
                    (random.nextBoolean() ? across : Math.rint(across)) / CELLS,
                    (random.nextBoolean() ? up : Math.rint(up)) / CELLS,
                    -depth);
            coordinates[k] = asFloats ? (float) point.x() : point.x();
            coordinates[k + 1] = asFloats ? (float) point.y() : point.y();
            coordinates[k + 2] = asFloats ? (float) point.z() : point.z();
        }
        Scene wall = wall(offset);
        View view = Camera.DEFAULT
                .withEye(at(offset, 0.4, -2, eyeHeight))
                .withTarget(at(offset, 0.5, 0.5, 0))
                .withFov(90)
                .view(wall, 64, 64);
        VisiblePoints visible = new Stage(NamedScene.of("wall", wall), Runs.CATALOGUE, new Runner(2, 60, 1), 1)
                .visible(
                        new Shot(view, new Planes(false, false, 0), null),
                        new Points(coordinates, asFloats ? PointTolerance.forFloats(tolerance) : tolerance));
        return IntStream.range(0, visible.count()).mapToObj(visible::stateOf).collect(Collectors.toSet());
    }

    @ParameterizedTest
    @CsvSource({"0,3,false", "0,3,true", "0,1e-4,false", "0,1e-4,true", "1e3,0.1,true", "1e7,3,false", "1e7,1e-3,false"
    })
    void thoseOnAFaceAreVisibleThoughRoundingPutSomeBehindIt(double offset, double eyeHeight, boolean asFloats) {
        assertThat(states(offset, eyeHeight, asFloats, 0, PointTolerance.ROUNDING))
                .containsExactly(State.VISIBLE);
        assertThat(states(offset, eyeHeight, asFloats, 0, PointTolerance.EXACT))
                .containsExactlyInAnyOrder(State.VISIBLE, State.HIDDEN);
    }

    @ParameterizedTest
    @CsvSource({"0,3,false,2e-6", "0,3,true,2e-6", "0,0.01,true,2e-6", "1e3,3,true,1e-3", "1e7,3,false,2e-5"})
    void thoseBehindAThinWallAreHidden(double offset, double eyeHeight, boolean asFloats, double depth) {
        assertThat(states(offset, eyeHeight, asFloats, depth, PointTolerance.ROUNDING))
                .containsExactly(State.HIDDEN);
    }

    @ParameterizedTest
    @CsvSource({"3", "0.1"})
    void aToleranceIsADistanceFromThePlaneAtAnyAngle(double eyeHeight) {
        assertThat(states(0, eyeHeight, false, 1e-3, PointTolerance.of(1.001e-3)))
                .containsExactly(State.VISIBLE);
        assertThat(states(0, eyeHeight, false, 1e-3, PointTolerance.of(0.999e-3)))
                .containsExactly(State.HIDDEN);
    }
}
