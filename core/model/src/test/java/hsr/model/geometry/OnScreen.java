package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.View;

/** Scenes whose x and y are columns and rows, and whose z is the depth. */
public final class OnScreen {
    public static final int SIDE = 64;
    public static final View VIEW = View.of(
            new double[] {2.0 / SIDE, 0, 0, 1.0 / SIDE - 1, 0, -2.0 / SIDE, 0, 1 - 1.0 / SIDE, 0, 0, 1, 0, 0, 0, 0, 1},
            SIDE,
            SIDE);

    private OnScreen() {}

    /** Each nine numbers are a triangle. */
    public static Projection of(double... coordinates) {
        SceneBuilder scene = Scene.builder();
        for (int k = 0; k < coordinates.length; k += 3) {
            int vertex = scene.vertex(coordinates[k], coordinates[k + 1], coordinates[k + 2]);
            if (vertex % 3 == 2) {
                scene.face(vertex - 2, vertex - 1, vertex);
            }
        }
        return Projection.of(scene.build(), VIEW, new Job());
    }

    static Outline outline(Projection projection, int triangle) {
        Outline outline = new Outline();
        assertThat(new Tracer(projection).trace(triangle, outline)).isTrue();
        return outline;
    }
}
