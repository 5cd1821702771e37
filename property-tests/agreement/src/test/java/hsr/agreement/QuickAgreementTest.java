package hsr.agreement;
import hsr.kit.scenes.Kind;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.Algorithm;
import hsr.model.LayeredAlgorithm;
import hsr.kit.scenes.Specimen;
import org.junit.jupiter.params.ParameterizedTest;
import hsr.model.Scene;
import hsr.model.FaceStyle;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.Arguments;
import java.util.List;
import static org.assertj.core.api.Assertions.assertThat;

/** A little of every kind of scene for each variant, quick enough to be run on every mutant. */
class QuickAgreementTest {
 static List<Arguments> variants() {
  return Runs.exactWithVariants().stream().map(entrant -> Arguments.of(entrant.label())).toList();
 }

 /** The witness shares as little as possible with it. */
 private static LayeredAlgorithm witnessOf(String label) {
  return (LayeredAlgorithm) Runs.CATALOGUE.find(label.startsWith("ray-cast") ? "a-buffer" : "ray-cast").algorithm();
 }

 @ParameterizedTest
 @MethodSource("variants")
 void imagesAndLayersAreThoseOfAnotherMethod(String label) {
  Algorithm algorithm = Runs.CATALOGUE.find(label).algorithm();
  for (Kind kind : Kind.values()) {
   for (long seed = 1; seed <= 3; seed++) {
    Specimen specimen = kind.generate(seed);
    long clear = seed;
    Scene scene = specimen.scene().withStyles(face -> FaceStyle.PLAIN.withOpacity(face % clear == 1 ? 1 : 0.5));
    LayerImage expected = witnessOf(label).prepare(scene, new Job()).renderLayers(specimen.view(), new Job());
    assertThat(algorithm.prepare(scene, new Job()).render(specimen.view(), new Job())).as("%s:%d", kind, seed).isEqualTo(expected.nearest());
    if (algorithm instanceof LayeredAlgorithm layered) {
     assertThat(Runs.lists(layered.prepare(scene, new Job()).renderLayers(specimen.view(), new Job()))).as("%s:%d", kind, seed).isEqualTo(Runs.lists(expected));
    }
   }
  }
 }
}
