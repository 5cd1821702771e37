package hsr.grading.pack;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.zbuffer.ZBuffer;
import hsr.checking.mistakes.LikelyMistake;
import hsr.checking.mistakes.Mistake;
import hsr.checking.scenes.Sketch;
import hsr.harness.IdKind;
import hsr.model.Camera;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.scenes.BuiltIn;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On ordinary scenes, where the rasteriser's rounding spoils pixels too. */
class LikelyMistakeTest {
    private static Camera cameraOf(String name) {
        return BuiltIn.named(name).orElseThrow().camera();
    }

    private static View viewOf(String name, Scene scene) {
        return cameraOf(name).view(scene, 120, 90);
    }

    /** From within the scene, with planes that cut it. */
    private static View closeViewOf(String name, Scene scene) {
        Camera camera = cameraOf(name).aimed(scene, 120, 90);
        Vector3 back = camera.eye().minus(camera.target());
        return camera.withEye(camera.target().plus(back.times(0.22)))
                .withPlanes(0.03 * back.length(), 0.35 * back.length())
                .view(scene, 120, 90);
    }

    private static Optional<String> likely(Scene scene, View view, IdImage triangles) {
        IdImage exact = new ZBuffer().prepare(scene, new Job()).render(view, new Job());
        assertThat(triangles).isNotEqualTo(exact);
        return LikelyMistake.in(scene, view, exact, IdKind.FACE.idsOf(triangles, scene), IdKind.FACE);
    }

    private static void assertNamed(Scene scene, View view, Bug bug) {
        assertThat(likely(scene, view, Rasteriser.render(scene, view, Rasteriser.FINE, bug)))
                .hasValue("The renderer's likely mistake: "
                        + Mistake.valueOf(bug.name()).sentence());
    }

    @ParameterizedTest
    @CsvSource({
        "city, SWAPS_WIDTH_AND_HEIGHT",
        "city, LIMITS_COLUMNS_BY_HEIGHT",
        "city, NEVER_DIVIDES",
        "city, SAMPLES_TOP_LEFT",
        "city, STOPS_SHORT",
        "city, TRUNCATES_VERTICES",
        "city, CLEARS_TO_ZERO",
        "soup, FARTHEST_WINS",
        "soup, LAST_WINS",
        "soup, FIRST_WINS",
        "soup, ONE_DEPTH_A_FACE",
        "soup, KEEPS_IDS_IN_A_BYTE",
        "soup, CULLS_UNASKED",
        "soup, KEEPS_8_BITS",
        "piercing, INTERPOLATES_Z"
    })
    void aPlantedBugIsNamed(String name, Bug bug) {
        Scene scene = BuiltIn.generate(name);
        assertNamed(scene, viewOf(name, scene), bug);
    }

    @ParameterizedTest
    @EnumSource(names = {"HAS_NO_FAR_PLANE", "DIVIDES_BEFORE_CLIPPING", "DROPS_FACES_THAT_LEAVE"})
    void soIsOneInClipping(Bug bug) {
        Scene scene = BuiltIn.generate("soup");
        assertNamed(scene, closeViewOf("soup", scene), bug);
    }

    @ParameterizedTest
    @EnumSource(names = {"CULLS_NOTHING", "CULLS_FRONT_FACES", "LAST_WINS", "IGNORES_THE_RANGE"})
    void andWithCullingSamplesAndReversedDepths(Bug bug) {
        Scene scene = BuiltIn.generate("soup");
        View view = closeViewOf("soup", scene);
        double[] m = view.matrix();
        double[] reversed = IntStream.range(0, 16)
                .mapToDouble(k -> k / 4 == 2 ? (m[k + 4] - m[k]) / 2 : m[k])
                .toArray();
        assertNamed(
                scene,
                view.withMatrix(reversed)
                        .withDepthRange(DepthRange.REVERSED)
                        .withCulling(true)
                        .withSamples(2, 1),
                bug);
    }

    @ParameterizedTest
    @ValueSource(strings = {"city", "z-fighting", "twins", "spheres"})
    void roundingIsNoMistake(String name) {
        Scene scene = BuiltIn.generate(name);
        View view = viewOf(name, scene);
        assertThat(likely(scene, view, Rasteriser.render(scene, view, Rasteriser.COARSE)))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"STRIDE_OF_THE_HEIGHT", "SWAPS_TWO_WEIGHTS", "ONLY_64_COLUMNS", "STARTS_LATE"})
    void anUnknownBugIsTakenForNoOther(Bug bug) {
        Scene scene = BuiltIn.generate("soup");
        View view = viewOf("soup", scene);
        assertThat(likely(scene, view, Rasteriser.render(scene, view, Rasteriser.FINE, bug)))
                .isEmpty();
    }

    /** The floor is also the only face that leaves the view. */
    @Test
    void aMissingObjectIsNoMistakeInClipping() {
        Sketch sketch = new Sketch();
        sketch.addBox(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));
        Scene box = sketch.toScene();
        View view = Camera.DEFAULT.view(box, 120, 90);
        sketch.add(new Vector3(-9, -1.1, -9), new Vector3(0, -1.1, 9), new Vector3(9, -1.1, -9));
        assertThat(likely(sketch.toScene(), view, Rasteriser.render(box, view, Rasteriser.FINE)))
                .isEmpty();
    }
}
