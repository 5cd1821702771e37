package hsr.algorithm.meshlet;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.geometry.Box;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Any division gives a right image, so the heuristics are held to their definitions. */
class CentresTest {
    private static void add(SceneBuilder scene, Vector3 centre, double size) {
        scene.polygon(
                centre.minus(new Vector3(size, size, 0)),
                centre.plus(new Vector3(size, 0, size)),
                centre.plus(new Vector3(0, size, -size)));
    }

    /** Floats could not tell these centres apart if they were stored as they are. */
    @ParameterizedTest
    @CsvSource({"1, 0, 20, 1", "1e-60, 1e10, 32, 1", "1e60, -1e10, 64, 2", "1, 1e10, 65, 3"})
    void aRunIsPartedAtTheMeanOfASampleAlongItsWidestAxis(double unit, double offset, int count, int stride) {
        Random random = new Random(count);
        for (int axis = 0; axis < 3; axis++) {
            SceneBuilder builder = Scene.builder();
            for (int k = 0; k < 7 + count; k++) {
                double[] at = random.doubles(3).map(value -> value * value).toArray();
                at[axis] *= 3;
                add(builder, new Vector3(at[0] + offset, at[1] + offset, at[2] + offset).times(unit), unit / 8);
            }
            Scene scene = builder.build();
            int widest = axis;
            IntToDoubleFunction place = triangle -> Box.around(scene, triangle).middle(widest) / unit - offset;
            double mean = IntStream.range(0, count)
                    .filter(k -> k % stride == 0)
                    .mapToDouble(k -> place.applyAsDouble(7 + k))
                    .average()
                    .orElseThrow();
            Centres centres = new Centres(scene, new Job());
            int middle = centres.divide(7, 7 + count);
            assertThat(IntStream.range(7, middle).map(centres::triangleAt).toArray())
                    .containsExactlyInAnyOrder(IntStream.range(7, 7 + count)
                            .filter(k -> place.applyAsDouble(k) <= mean)
                            .toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-60, 1e60})
    void onlyGiantsAreSetAside(double unit) {
        SceneBuilder scene = Scene.builder();
        IntStream.range(0, 200)
                .forEach(k -> add(
                        scene,
                        new Vector3(100.0 * k, 0, 0).times(unit),
                        unit * (k == 3 || k == 90 ? 200 : k % 50 == 1 ? 8 : k == 7 ? 0 : 1)));
        Centres centres = new Centres(scene.build(), new Job());
        int end = centres.setAsideGiants();
        assertThat(IntStream.range(0, end).map(centres::triangleAt).toArray()).containsExactlyInAnyOrder(3, 90);
    }
}
