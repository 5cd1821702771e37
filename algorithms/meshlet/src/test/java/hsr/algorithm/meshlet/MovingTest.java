package hsr.algorithm.meshlet;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Camera;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.MovableRenderer;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MovingTest {
    private static final int TRIANGLES = 2000;
    private static final Scene CLOUD = cloud(1);
    private static final View VIEW = Camera.DEFAULT.view(CLOUD, 120, 90);

    private final Renderer first = new Meshlet().prepare(CLOUD, new Job(2));

    private static Scene cloud(long seed) {
        Random random = new Random(seed);
        double[] centres = random.doubles(3L * TRIANGLES).toArray();
        double[] coordinates = new double[9 * TRIANGLES];
        Arrays.setAll(coordinates, k -> centres[k / 9 * 3 + k % 3] + 0.1 * random.nextDouble());
        return Scene.of(coordinates, IntStream.range(0, 3 * TRIANGLES).toArray());
    }

    private static Scene moved(IntToDoubleFunction step) {
        double[] coordinates = CLOUD.coordinates();
        Arrays.setAll(coordinates, k -> coordinates[k] + step.applyAsDouble(k));
        return CLOUD.withVertices(coordinates);
    }

    /** Returns whether it made new clusters. */
    private boolean requireRightAfterMovingTo(Scene scene) {
        IdImage before = first.render(VIEW, new Job());
        Job job = new Job(2);
        IdImage image = ((MovableRenderer) first).movedTo(scene, job).render(VIEW, new Job());
        assertThat(image)
                .isEqualTo(new Meshlet().prepare(scene, new Job()).render(VIEW, new Job()))
                .isNotEqualTo(before);
        assertThat(first.render(VIEW, new Job())).isEqualTo(before);
        return job.totals().containsKey("clusters");
    }

    @Test
    void aSceneThatShiftsOrTremblesKeepsItsClusters() {
        assertThat(requireRightAfterMovingTo(moved(k -> k % 3 == 0 ? 0.7 : 0))).isFalse();
        assertThat(requireRightAfterMovingTo(moved(k -> 0.03 * Math.sin(k)))).isFalse();
    }

    @Test
    void aSceneThatIsShuffledOrHasOtherTrianglesGetsNewOnes() {
        assertThat(requireRightAfterMovingTo(cloud(2))).isTrue();
        assertThat(requireRightAfterMovingTo(
                        CLOUD.ofFaces(IntStream.range(1, TRIANGLES).toArray())))
                .isTrue();
    }
}
