package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlacedTriangleTest {
    private static final int SIDE = 6;
    private static final View VIEW =
            View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.25, -2.25, 0, 0, -1, 0}, SIDE, SIDE);

    /** Corners lie on sight lines but for rounding, so edges all but meet samples, and many triangles are needles. */
    @Test
    void whatItCallsCertainIsSo() {
        Random random = new Random(1);
        int[] answers = new int[3];
        for (int trial = 0; trial < 2000; trial++) {
            Scene scene = Scene.builder()
                    .polygon(cornerBy(random), cornerBy(random), cornerBy(random))
                    .build();
            if (scene.triangleCount() == 0) {
                continue;
            }
            Projection projection = Projection.onDemand(scene, VIEW);
            PlacedTriangle placed = new PlacedTriangle(projection, 0);
            TriangleForms exact = new TriangleForms(
                    projection.exactCorner(0, 0),
                    projection.exactCorner(0, 1),
                    projection.exactCorner(0, 2),
                    projection.transform());
            assertThat(placed.certainWinding()).isIn(0, exact.winding());
            for (int sample = 0; sample < SIDE * SIDE; sample++) {
                int column = sample % SIDE;
                int row = sample / SIDE;
                int cover = placed.certainCover(column, row);
                assertThat(cover).isNotEqualTo(exact.covers(column, row) ? -1 : 1);
                if (placed.isWellInView) {
                    assertThat(exact.coversInView(column, row)).isEqualTo(exact.covers(column, row));
                }
                answers[cover + 1]++;
            }
        }
        assertThat(answers).doesNotContain(0);
    }

    /** Some are behind the eye, in a clipping plane, or beside the image. */
    private static Vector3 cornerBy(Random random) {
        double distance = random.nextBoolean() ? random.nextInt(12) - 1 : 1 + 8 * random.nextDouble();
        return new Vector3(placeBy(random), placeBy(random), -1).times(distance);
    }

    private static double placeBy(Random random) {
        return (2.0 * (random.nextInt(SIDE + 4) - 2) + 1) / SIDE - 1;
    }
}
