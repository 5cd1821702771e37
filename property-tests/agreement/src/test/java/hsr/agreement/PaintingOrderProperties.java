package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.bsp.Bsp;
import hsr.algorithm.bsp.BspTree;
import hsr.algorithm.newell.Newell;
import hsr.checking.fuzz.Oracle;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.checking.scenes.Views;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Parameters;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Projection;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Newell's and BSP's order alone gives the image: the filler here has no depth test. */
@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF)
class PaintingOrderProperties {
    private static void assertPaintsTheReference(List<Fragment> backToFront, Specimen specimen) {
        IdImage image = new IdImage(specimen.view());
        Filler.fill(backToFront, Projection.of(specimen.scene(), specimen.view(), new Job()), image::fill, new Job());
        assertThat(Difference.between(new Oracle().imageOf(specimen), image)).isEmpty();
    }

    @Property(seed = "1")
    void newellsOrderIsRightWithAndWithoutTheGrid(@ForAll Kind kind, @ForAll long seed, @ForAll boolean grid) {
        Specimen specimen = kind.generate(seed);
        Newell newell = Parameters.read(grid ? "newell" : "newell:grid=off", new Newell()::with);
        assertPaintsTheReference(
                newell.backToFront(Projection.of(specimen.scene(), specimen.view(), new Job()), new Job()), specimen);
    }

    @Property(seed = "1")
    void bspOnlyReordersTheFragmentsThatItBuilt(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        Job building = new Job();
        BspTree tree = new Bsp().prepare(specimen.scene(), building);
        List<Fragment> order = tree.backToFront(new Frustum(specimen.view()), new Job());
        assertPaintsTheReference(order, specimen);
        Dice dice = new Dice(seed);
        // Fragments are equal only if they are the same object.
        assertThat(tree.backToFront(new Frustum(Views.ordinary(dice, dice.point(1))), new Job()))
                .hasSize(building.totals().get("fragments").intValue())
                .containsExactlyInAnyOrderElementsOf(order);
    }
}
