package hsr.agreement;

import static hsr.agreement.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import hsr.agreement.Runs.Run;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.model.Camera;
import hsr.model.IdImage;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long, thin, slanted faces have boxes that all overlap. That must not make an algorithm try every pair. */
class TanglesTest {
    private static void addTube(Sketch sketch, Vector3 from, Vector3 to, double radius, int sides) {
        Vector3 across = to.minus(from).cross(Vector3.Z_AXIS).unit();
        Vector3 up = to.minus(from).cross(across).unit();
        Vector3[] ring = new Vector3[sides];
        Arrays.setAll(
                ring,
                k -> across.times(radius * StrictMath.cos(2 * Math.PI * k / sides))
                        .plus(up.times(radius * StrictMath.sin(2 * Math.PI * k / sides))));
        for (int k = 0; k < sides; k++) {
            Vector3 next = ring[(k + 1) % sides];
            sketch.add(from.plus(ring[k]), from.plus(next), to.plus(next), to.plus(ring[k]));
        }
    }

    private static Specimen seen(Sketch sketch) {
        return sketch.seenIn(Camera.from(new Vector3(1, 2, 9)).view(sketch.toScene(), 96, 72));
    }

    private static Specimen pipes() {
        Sketch sketch = new Sketch();
        for (int k = 0; k < 60; k++) {
            addTube(sketch, new Vector3(k / 30.0, 0, 0), new Vector3(k / 30.0 + 5, 5, 2), 0.008, 6);
        }
        return seen(sketch);
    }

    private static Specimen wheel() {
        Sketch sketch = new Sketch();
        for (int k = 0; k < 12; k++) {
            Vector3 tip = new Vector3(StrictMath.cos(Math.PI * k / 6), StrictMath.sin(Math.PI * k / 6), 0);
            addTube(sketch, new Vector3(0, 0, 0), tip, 0.04, 8);
        }
        return seen(sketch);
    }

    private static long pairsTested(Run newell) {
        return Stream.of("xExtent", "yExtent", "pBehindQ", "qInFrontOfP", "noOverlap")
                .mapToLong(newell::count)
                .sum();
    }

    @ParameterizedTest
    @ValueSource(strings = {"newell", "weiler-atherton", "bsp", "ray-cast", "ray-cast:packets=on", "meshlet"})
    void imagesAreRight(String algorithm) {
        for (Specimen specimen : List.of(pipes(), wheel())) {
            IdImage expected = run("z-buffer", specimen).image();
            assertThat(expected.covered()).isGreaterThan(300);
            assertThat(run(algorithm, specimen).image()).isEqualTo(expected);
        }
    }

    @Test
    void areasPartPipesAlongTheirLength() {
        Run divided = run("newell", pipes());
        assertThat(pairsTested(divided)).isLessThan(pairsTested(run("newell:grid=off", pipes())) / 4);
        assertThat(divided.count("fragments")).isLessThan(2L * pipes().scene().triangleCount());
    }

    @Test
    void newellDoesNotGoOnCuttingBetweenSamples() {
        assertThat(run("newell", wheel()).count("splits"))
                .isLessThan(run("newell:grid=off", wheel()).count("splits") / 2);
    }

    @Test
    void stripsSpareARayMostPipes() {
        assertThat(run("ray-cast", pipes()).count("triangleTests"))
                .isLessThan(run("ray-cast:strips=off", pipes()).count("triangleTests") / 5);
    }
}
