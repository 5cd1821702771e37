package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SightLinesTest {
    private static final Scene EMPTY = Scene.builder().build();
    private static final Camera CAMERA = Camera.DEFAULT
            .withEye(new Vector3(3, 4, 5))
            .withTarget(Vector3.ZERO)
            .withPlanes(2.0, 10.0);

    /** A positive multiple of a matrix is the same view. */
    private static SightLines linesOf(Camera camera) {
        View view = camera.view(EMPTY, 8, 4);
        return new SightLines(view.withMatrix(
                Arrays.stream(view.matrix()).map(entry -> 3 * entry).toArray()));
    }

    @Test
    void inPerspectiveDistancesCountFromTheEye() {
        SightLines lines = linesOf(CAMERA.withFov(90));
        assertThat(lines.origin()).isCloseTo(1.5, within(1e-12));
        assertThat(lines.distanceAt(6, 1, lines.nearDepth())).isCloseTo(2, within(1e-12));
        assertThat(lines.distanceAt(6, 1, lines.farDepth())).isCloseTo(10, within(1e-12));
        assertThat(lines.distanceAt(6, 1, 0.1)).isInfinite();
        assertThat(lines.shareBetween(6, 1, lines.depthAt(6, 1, 4), lines.depthAt(6, 1, 5)))
                .isCloseTo(0.25, within(1e-12));
        assertThat(lines.shareBetween(6, 1, lines.depthAt(6, 1, 4), 0.1)).isInfinite();
        assertThat(lines.rangePerDistance(6, 1)).isCloseTo(new Vector3(1.25, 0.25, 1).length(), within(1e-12));
    }

    @Test
    void inAParallelViewTheyCountFromTheNearPlane() {
        SightLines lines = linesOf(CAMERA.withOrtho(6));
        assertThat(lines.origin()).isZero();
        assertThat(lines.distanceAt(6, 1, 0.5)).isCloseTo(6, within(1e-12));
        assertThat(lines.depthAt(6, 1, 2)).isCloseTo(-0.5, within(1e-12));
        assertThat(lines.rangePerDistance(6, 1)).isOne();
        assertThat(lines.sampleWidth(6, 1)).isCloseTo(1.5, within(1e-12));
    }

    /** With a slanted near plane, the depth of infinity differs across the picture. */
    @Test
    void depthsFollowASkewMatrix() {
        SightLines lines =
                new SightLines(View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0.25, 0.5, -1.25, -2, 0, 0, -1, 0}, 8, 4));
        double depth = 0.25 * 0.625 + 0.5 * 0.25 + 1.25 - 2 / 4.0 - lines.origin();
        assertThat(lines.depthAt(6, 1, 4)).isCloseTo(depth, within(1e-12));
        assertThat(lines.distanceAt(6, 1, depth)).isCloseTo(4, within(1e-12));
        assertThat(lines.shareBetween(6, 1, depth, lines.depthAt(6, 1, 5))).isCloseTo(0.25, within(1e-12));
    }
}
