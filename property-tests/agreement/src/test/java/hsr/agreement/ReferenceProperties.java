package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.Entrant;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.LayeredAlgorithm;
import hsr.model.Scene;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Every installed algorithm against one answer from the reference, so that none escapes by having no test of its own.
 */
class ReferenceProperties {
    private static LayerImage layers(LayeredAlgorithm algorithm, Scene scene, Specimen specimen) {
        return algorithm.prepare(scene, new Job()).renderLayers(specimen.view(), new Job());
    }

    @Property(seed = "2", tries = 250, shrinking = ShrinkingMode.OFF)
    void imagesAndLayersEqualTheReferences(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        Scene scene = specimen.scene().withOpacity(seed % 3 == 0 ? 1 : 0.5);
        LayerImage expected =
                layers((LayeredAlgorithm) Runs.CATALOGUE.find("reference").algorithm(), scene, specimen);
        for (Entrant entrant : Runs.exactWithVariants()) {
            assertThat(entrant.algorithm().prepare(scene, new Job()).render(specimen.view(), new Job()))
                    .as(entrant.label())
                    .isEqualTo(expected.nearest());
            if (entrant.algorithm() instanceof LayeredAlgorithm layered) {
                assertThat(Runs.lists(layers(layered, scene, specimen)))
                        .as(entrant.label())
                        .isEqualTo(Runs.lists(expected));
            }
        }
    }
}
