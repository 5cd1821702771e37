package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.Algorithm;
import hsr.model.FaceStyle;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.LayerRenderer;
import hsr.model.LayeredAlgorithm;
import hsr.model.Scene;
import hsr.model.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A little of every kind of scene for each variant, quick enough to be run on every mutant. */
class QuickAgreementTest {
    static List<Arguments> variants() {
        return Runs.exactWithVariants().stream()
                .map(entrant -> Arguments.of(entrant.label()))
                .toList();
    }

    /** The witness shares as little as possible with it. */
    private static LayeredAlgorithm witnessOf(String label) {
        return (LayeredAlgorithm) Runs.CATALOGUE
                .find(label.startsWith("ray-cast") ? "a-buffer" : "ray-cast")
                .algorithm();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void imagesAndLayersAreThoseOfAnotherMethod(String label) {
        Algorithm algorithm = Runs.CATALOGUE.find(label).algorithm();
        for (Kind kind : Kind.values()) {
            for (long seed = 1; seed <= 3; seed++) {
                Specimen specimen = kind.generate(seed);
                long clear = seed;
                Scene scene =
                        specimen.scene().withStyles(face -> FaceStyle.PLAIN.withOpacity(face % clear == 1 ? 1 : 0.5));
                LayerImage expected =
                        witnessOf(label).prepare(scene, new Job()).renderLayers(specimen.view(), new Job());
                assertThat(algorithm.prepare(scene, new Job()).render(specimen.view(), new Job()))
                        .as("%s:%d", kind, seed)
                        .isEqualTo(expected.nearest());
                if (algorithm instanceof LayeredAlgorithm layered) {
                    assertThat(Runs.lists(layered.prepare(scene, new Job()).renderLayers(specimen.view(), new Job())))
                            .as("%s:%d", kind, seed)
                            .isEqualTo(Runs.lists(expected));
                }
            }
        }
    }

    /** A plug-in that gives only layers has them painted for it. */
    @Test
    void layersArePaintedBackToFrontForARendererThatCannot() {
        Specimen glass = Runs.builtIn("glass", 12, 9);
        LayerImage layers = witnessOf("").prepare(glass.scene(), new Job()).renderLayers(glass.view(), new Job());
        LayerImage painted = new LayerImage(glass.scene(), glass.view());
        LayerRenderer renderer = new LayerRenderer() {
            @Override
            public IdImage render(View view, Job job) {
                return layers.nearest();
            }

            @Override
            public LayerImage renderLayers(View view, Job job) {
                return layers;
            }
        };
        renderer.paintLayers(glass.view(), painted::paintOver, new Job());
        assertThat(Runs.lists(painted)).isEqualTo(Runs.lists(layers)).anyMatch(list -> list.contains(","));
    }
}
