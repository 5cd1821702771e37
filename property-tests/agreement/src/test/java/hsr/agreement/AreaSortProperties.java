package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.weileratherton.WeilerAtherton;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.View;
import hsr.model.geometry.Beam;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Projection;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Weiler and Atherton's result is the visible surface itself. */
class AreaSortProperties {
    private static List<Object> shapes(List<Fragment> fragments) {
        return fragments.stream()
                .<Object>map(fragment -> IntStream.range(0, fragment.cornerCount())
                        .mapToObj(fragment::roundedCorner)
                        .toList())
                .toList();
    }

    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void fragmentsDoNotOverlapAndFillAnySizeInAnyOrder(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        List<Fragment> visible = new WeilerAtherton().visibleFragments(specimen.scene(), specimen.view(), new Job());
        Frustum frustum = new Frustum(specimen.view());
        List<Beam> beams = visible.stream().map(frustum::beamThrough).toList();
        for (int a = 0; a < visible.size(); a++) {
            for (int b = 0; b < a; b++) {
                assertThat(beams.get(a).shutsOut(visible.get(b)) || beams.get(b).shutsOut(visible.get(a)))
                        .isTrue();
            }
        }
        Dice dice = new Dice(seed);
        View other = specimen.view().withSize(dice.whole(1, 90), dice.whole(1, 90));
        IdImage image = new IdImage(other);
        long painted = Filler.fill(
                dice.shuffled(visible), Projection.of(specimen.scene(), other, new Job()), image::fill, new Job());
        assertThat(image).isEqualTo(Runs.run("z-buffer", specimen.with(other)).image());
        assertThat(painted).isEqualTo(image.covered());
        assertThat(shapes(new WeilerAtherton().visibleFragments(specimen.scene(), other, new Job())))
                .isEqualTo(shapes(visible));
    }
}
