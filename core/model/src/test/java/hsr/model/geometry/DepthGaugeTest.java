package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.model.Camera;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DepthGaugeTest {
    private static final Vector3 EYE = new Vector3(1, 2, 7);
    private static final Vector3 AHEAD = new Vector3(-0.1, -0.2, -1).unit();
    private static final Vector3 RIGHT = AHEAD.cross(Vector3.Y_AXIS).unit();
    private static final Vector3 UP = RIGHT.cross(AHEAD);

    /** The plane z = x / 4 + y / 8. */
    private static final Scene WALL = Scene.builder()
            .polygon(new Vector3(-64, -64, -24), new Vector3(64, -64, 8), new Vector3(0, 64, 8))
            .build();

    private static final Vector3 NORMAL = new Vector3(-0.25, -0.125, 1);

    @ParameterizedTest
    @CsvSource({"false, OPENGL", "false, REVERSED", "true, OPENGL", "true, ZERO_ONE", "true, REVERSED"})
    void distancesAreThoseOfAPlainRayAndLeadBackToTheDepth(boolean parallel, DepthRange range) {
        double[] opengl = new Camera(
                        AHEAD,
                        EYE,
                        EYE.plus(AHEAD),
                        null,
                        parallel ? null : Double.valueOf(90),
                        parallel ? Double.valueOf(2) : null,
                        0.5,
                        40.0)
                .view(WALL, 5, 5)
                .matrix();
        double[] matrix = new double[16];
        Arrays.setAll(
                matrix,
                k -> 3
                        * (k / 4 != 2 || range == DepthRange.OPENGL
                                ? opengl[k]
                                : (opengl[k + 4] + range.direction() * opengl[k]) / 2));
        View view = View.of(matrix, 5, 5).withDepthRange(range);
        DepthGauge gauge = new DepthGauge(WALL, view, new IdImage(view).map(nothing -> 0));
        SightLines lines = new SightLines(view);
        assertThat(gauge.isParallel()).isEqualTo(parallel);
        for (int sample = 7; sample < 25; sample++) {
            int column = sample % 5;
            int row = sample / 5;
            Vector3 aside = RIGHT.times(0.4 * (column - 2)).plus(UP.times(0.4 * (2 - row)));
            Vector3 origin = parallel ? EYE.plus(aside).plus(AHEAD.times(0.5)) : EYE;
            Vector3 way = parallel ? AHEAD : AHEAD.plus(aside);
            double along = -origin.dot(NORMAL) / way.dot(NORMAL);
            Vector3 hit = origin.plus(way.times(along));
            double depth = (hit.dot(new Vector3(matrix[8], matrix[9], matrix[10])) + matrix[11])
                    / (hit.dot(new Vector3(matrix[12], matrix[13], matrix[14])) + matrix[15]);
            assertThat(new double[] {
                        gauge.axialDistance(column, row),
                        gauge.range(column, row),
                        gauge.depth(column, row),
                        range.direction() * (lines.depthAt(column, row, along) + lines.origin()),
                        lines.distanceAt(column, row, range.direction() * depth - lines.origin())
                    })
                    .containsExactly(new double[] {along, along * way.length(), depth, depth, along}, within(1e-10));
        }
    }
}
