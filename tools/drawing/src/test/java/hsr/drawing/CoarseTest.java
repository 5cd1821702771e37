package hsr.drawing;

import static hsr.drawing.Models.sceneOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.checking.scenes.Dice;
import hsr.model.Camera;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files with few digits, and wide welds. */
class CoarseTest {
    private static final View FRONT =
            View.of(new double[] {1e-4, 0, 0, 0, 0, 1e-4, 0, 0, 0, 0, -1e-4, 0, 0, 0, 0, 1}, 200, 200);

    /** A square whose z is this slope times x, less a gap at its left and at its right. */
    private static List<Vector3> square(double half, double slope, double left, double right) {
        return List.of(
                new Vector3(-half, -half, -slope * half - left),
                new Vector3(half, -half, slope * half - right),
                new Vector3(half, half, slope * half - right),
                new Vector3(-half, half, -slope * half - left));
    }

    /** In whole millimetres, a panel of 2 m behind a wall of 8 m. */
    @ParameterizedTest
    @CsvSource({"0.5,1,0,true", "0.5,1,1,false", "0.5,4,3,false", "0,1,1,false", "0,1,0,false"})
    void onlyWhatRoundingCouldHavePartedIsFlush(double slope, double left, double right, boolean isFlush) {
        Scene scene = sceneOf(List.of(square(4000, slope, 0, 0), square(1000, slope, left, right)));
        Drawing drawing = Drawing.of(scene, FRONT, Options.USUAL, new Job());
        double ofPanel = isFlush ? 80 : right == 0 ? 20 : 0;
        assertThat(Strokes.of(drawing).visibleLength()).isCloseTo(320 + ofPanel, within(0.1));
        assertThat(drawing.notes()).hasSize(isFlush ? 1 : 0);
    }

    private static double lengthOf(Scene scene, View view, OptionalDouble weld) {
        Options options = new Options(30, false, weld, false, false, Optional.empty());
        return Strokes.of(Drawing.of(scene, view, options, new Job())).visibleLength();
    }

    /** The widest is longer than the edges. Half of the ring is an open surface. */
    @ParameterizedTest
    @CsvSource({"0.005,1", "0.03,1", "0.005,0.5", "0.03,0.5"})
    void aWideWeldLeavesASmoothSurfaceAsItIs(double weld, double share) {
        Scene scene = sceneOf(Models.torus(96, 48).subList(0, (int) (share * 96 * 48)));
        View view = Camera.from(new Vector3(1, 2, 1.2)).view(scene, 400, 400);
        assertThat(lengthOf(scene, view, OptionalDouble.of(weld)))
                .isCloseTo(lengthOf(scene, view, OptionalDouble.empty()), within(1.0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.05})
    void aWideWeldClosesSeamsThatTheDigitsDoNotExplain(double weld) {
        Dice dice = new Dice(1);
        List<List<Vector3>> faces = Models.torus(32, 24);
        Scene clean = sceneOf(faces);
        Scene torn = sceneOf(faces.stream()
                .map(face -> face.stream().map(at -> at.plus(dice.point(1e-3))).toList())
                .toList());
        View view = Camera.from(new Vector3(1, 2, 1.2)).view(clean, 400, 400);
        assertThat(lengthOf(torn, view, OptionalDouble.of(weld)) / lengthOf(clean, view, OptionalDouble.empty()))
                .isCloseTo(1, within(0.02));
    }

    @Test
    void aGivenWeldMakesEvenParallelFacesFlush() {
        Scene scene = sceneOf(List.of(square(4000, 0, 0, 0), square(1000, 0, 3, 3)));
        assertThat(lengthOf(scene, FRONT, OptionalDouble.of(1e-3))).isCloseTo(400, within(0.1));
    }
}
