package hsr.algorithm.meshlet;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Camera;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures of several tiles, with triangles of each size class in layers that hide, touch and cross each other. */
class MeshletTest {
    /** Three bumpy sheets, each a gap behind the last. */
    private static Scene sheets(int cells, double gap, Random random) {
        double[] heights =
                random.doubles((cells + 1L) * (cells + 1), 0, 1.0 / cells).toArray();
        SceneBuilder scene = Scene.builder();
        for (int sheet = 0; sheet < 3; sheet++) {
            for (int k = 0; k < heights.length; k++) {
                int row = k / (cells + 1);
                double z = heights[k] + gap * (sheet + random.nextDouble(1.2));
                scene.vertex((double) (k % (cells + 1)) / cells, (double) row / cells, z);
            }
            for (int k = 0; k < cells * cells; k++) {
                int corner = sheet * heights.length + k + k / cells;
                scene.face(corner, corner + 1, corner + cells + 2, corner + cells + 1);
            }
        }
        return scene.build();
    }

    private static IdImage byTheModel(Scene scene, View view) {
        Projection projection = Projection.of(scene, view, new Job());
        Raster raster = new Raster(projection, view.rows());
        DepthOrder order = new DepthOrder(projection);
        IdImage image = new IdImage(view);
        for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
            int spans = raster.aim(triangle, SampleBox.of(view)) ? raster.scan() : 0;
            for (int span = 0; span < spans; span++) {
                int row = raster.row(span);
                for (int column = raster.start(span); column < raster.end(span); column++) {
                    int shown = image.get(column, row);
                    if (shown == IdImage.NOTHING || order.isNearer(triangle, shown, column, row)) {
                        image.set(column, row, triangle);
                    }
                }
            }
        }
        return image;
    }

    @ParameterizedTest
    @CsvSource({
        "100, 0.1, false",
        "100, 1e-5, false",
        "100, 0.1, true",
        "25, 0.1, false",
        "25, 1e-12, true",
        "5, 0.1, false",
        "5, 0, false"
    })
    void theImageIsTheModels(int cells, double gap, boolean culls) {
        Scene scene = sheets(cells, gap, new Random(cells));
        View view = Camera.from(new Vector3(0.4, -0.9, 1)).view(scene, 260, 210).withCulling(culls);
        IdImage expected = byTheModel(scene, view);
        assertThat(expected.covered()).isGreaterThan(5000);
        assertThat(Difference.between(
                        expected, new Meshlet().prepare(scene, new Job(2)).render(view, new Job(2))))
                .isEmpty();
    }
}
