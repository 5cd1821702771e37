package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.scenes.Specimen;
import hsr.io.Blender;
import hsr.io.Shader;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.LayerRenderer;
import hsr.model.LayeredAlgorithm;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.LayerPainter;
import hsr.model.geometry.SampleBox;
import java.awt.image.BufferedImage;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlendingTest {
    private static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a-buffer", "newell", "bsp", "ray-cast", "reference"})
    void blendingAsLayersComeGivesThePictureOfAllLayersAndFinishesEachSampleOnce(String name) {
        Specimen glass = name.equals("reference") ? Runs.builtIn("glass", 9, 7) : Runs.builtIn("glass", 70, 50);
        View view = glass.view().withSamples(3, 5);
        Job job = new Job(3);
        LayerRenderer renderer = ((LayeredAlgorithm) Runs.CATALOGUE.find(name).algorithm()).prepare(glass.scene(), job);
        Shader shader = new Shader(glass.scene(), view);
        Blender blender = new Blender(shader);
        AtomicInteger finished = new AtomicInteger();
        LayerPainter.paint(
                renderer,
                view,
                new Filler.Canvas() {
                    @Override
                    public void paint(int row, int from, int to, int triangle) {
                        blender.paint(row, from, to, triangle);
                    }

                    @Override
                    public void finish(SampleBox box) {
                        finished.addAndGet((box.right() - box.left()) * (box.bottom() - box.top()));
                        blender.finish(box);
                    }
                },
                job);
        LayerImage layers = renderer.renderLayers(view, job);
        assertThat(finished).hasValue(view.columns() * view.rows());
        assertThat(blender.nearest()).isEqualTo(layers.nearest());
        assertThat(pixels(blender.picture())).isEqualTo(pixels(shader.shade(layers)));
    }
}
