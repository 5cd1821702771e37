package hsr.algorithm.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.algorithm.reference.Reference;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** A ray through any point of the screen sees what the reference sees at that point of another image. */
class SightLineProperties {
    /** The other image has twice the samples for each unit, and reaches twice as far each way. */
    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void raysBetweenSamplesAndOutsideTheImageAreExact(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        View view = specimen.view().withSamples(1, 1).withSize(5, 3);
        double[] wider = view.matrix();
        Arrays.setAll(wider, k -> k < 8 ? wider[k] / 2 : wider[k]);
        Assume.that(IntStream.range(0, 8).allMatch(k -> 2 * wider[k] == view.matrix()[k]));
        IdImage expected = new Reference()
                .prepare(specimen.scene(), new Job())
                .render(view.withMatrix(wider).withSize(20, 12), new Job());
        RayCast.Caster caster =
                new RayCast().prepare(specimen.scene(), new Job()).casterFor(view, new Job());
        IdImage seen = new IdImage(20, 12);
        for (int row = 0; row < 12; row++) {
            for (int column = 0; column < 20; column++) {
                seen.set(column, row, caster.nearestAt((column + 0.5) / 2 - 3, (row + 0.5) / 2 - 2));
            }
        }
        assertThat(seen).isEqualTo(expected);
    }

    @Example
    void theLastPlaceOfAPositionCounts() {
        Scene scene = Scene.builder()
                .polygon(new Vector3(0.25, -9, 0), new Vector3(9, 0, 0), new Vector3(0.25, 9, 0))
                .build();
        View view = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, 2, 2);
        RayCast.Caster caster = new RayCast().prepare(scene, new Job()).casterFor(view, new Job());
        assertThat(caster.nearestAt(0.75, 0.3)).isZero();
        assertThat(caster.nearestAt(Math.nextDown(0.75), 0.3)).isEqualTo(IdImage.NOTHING);
        assertThat(caster.nearestAt(Double.MAX_VALUE, -Double.MAX_VALUE)).isEqualTo(IdImage.NOTHING);
        assertThatThrownBy(() -> caster.nearestAt(Double.NaN, 0)).isInstanceOf(BadInputException.class);
    }
}
