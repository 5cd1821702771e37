package hsr.drawing.repair;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.scenes.Dice;
import hsr.io.Text;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrecisionTest {
    /** Triangles in a box of size 8 round the middle, with coordinates as the exporter left them. */
    private static SceneBuilder triangles(double middle, DoubleUnaryOperator exporter) {
        Dice dice = new Dice(1);
        SceneBuilder scene = Scene.builder();
        for (int k = 0; k < 32; k++) {
            Vector3 at = dice.point(4);
            scene.vertex(new Vector3(
                    exporter.applyAsDouble(at.x() + middle),
                    exporter.applyAsDouble(at.y()),
                    exporter.applyAsDouble(at.z())));
        }
        IntStream.range(0, 30).forEach(k -> scene.face(k, k + 1, k + 2));
        return scene;
    }

    private static Sheet sheetOf(SceneBuilder scene) {
        return Welding.of(scene.build(), OptionalDouble.empty(), new Job()).main();
    }

    private static DoubleUnaryOperator printed(String format) {
        return value -> Double.parseDouble(Text.format(format, value));
    }

    @Test
    void theDistanceFollowsTheDigits() {
        assertThat(sheetOf(triangles(0, value -> value)).tolerance()).isBetween(1e-9, 2e-8);
        assertThat(sheetOf(triangles(0, value -> (float) value)).tolerance()).isBetween(8e-7, 3e-6);
        assertThat(sheetOf(triangles(0, printed("%.6f"))).tolerance()).isBetween(1.7e-6, 5e-6);
        assertThat(sheetOf(triangles(0, printed("%.5e"))).tolerance()).isBetween(1.7e-5, 3e-5);
    }

    @Test
    void floatsThatWerePrintedAreStillFloats() {
        assertThat(sheetOf(triangles(100, value -> printed("%.9f").applyAsDouble((float) value)))
                        .tolerance())
                .isBetween(2e-5, 6e-5);
    }

    @Test
    void wholeNumbersAndTypedOnesAreNotTakenForRounded() {
        assertThat(sheetOf(triangles(0, Math::rint)).tolerance()).isLessThan(2e-8);
        assertThat(sheetOf(triangles(0, printed("%.1f"))).tolerance()).isLessThan(3e-6);
    }

    @Test
    void georeferencedTextKeepsItsDecimals() {
        assertThat(sheetOf(triangles(5_400_000, printed("%.6f"))).tolerance()).isBetween(1.7e-6, 5e-6);
    }

    @Test
    void aFarMarkerChangesNothing() {
        SceneBuilder marked = triangles(0, printed("%.6f"))
                .polygon(new Vector3(5e6, 0, 0), new Vector3(5e6, 1, 0), new Vector3(5e6, 0, 1));
        assertThat(sheetOf(marked)).isEqualTo(sheetOf(triangles(0, printed("%.6f"))));
    }

    @Test
    void aFileThatIsTooCoarseKeepsItsThinThings() {
        Sheet sheet = sheetOf(triangles(0, printed("%.3f")));
        assertThat(sheet.blur()).isGreaterThan(sheet.thinnest());
        assertThat(sheet.tolerance()).isLessThan(8e-4);
    }
}
