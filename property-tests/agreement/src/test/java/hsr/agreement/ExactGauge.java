package hsr.agreement;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.screen.ScreenTransform;
import java.util.stream.IntStream;

/** What one triangle shows at one place on screen, from its corners there in exact numbers, rounded once. */
final class ExactGauge {
    private final ExactVector[] world;
    private final ExactVector[] corners;
    private final Dyadic[] edges = new Dyadic[3];

    ExactGauge(Scene scene, View view, int triangle, double column, double row) {
        ScreenTransform transform = new ScreenTransform(view);
        world = IntStream.range(0, 3)
                .mapToObj(k -> scene.position(scene.vertex(triangle, k)))
                .map(at -> ExactVector.of(at.x(), at.y(), at.z(), 1))
                .toArray(ExactVector[]::new);
        corners = IntStream.range(0, 3).mapToObj(k -> transform.exact(world[k])).toArray(ExactVector[]::new);
        for (int k = 0; k < 3; k++) {
            edges[k] = flat(corners[(k + 1) % 3])
                    .cross3(flat(corners[(k + 2) % 3]))
                    .dot(ExactVector.of(column, row, 1, 0));
        }
    }

    private static ExactVector flat(ExactVector corner) {
        return new ExactVector(corner.x(), corner.y(), corner.w(), Dyadic.ZERO);
    }

    private Dyadic sum() {
        return edges[0].plus(edges[1]).plus(edges[2]);
    }

    /** The point on screen, times the sum of the edge functions. */
    private ExactVector point() {
        return corners[0].times(edges[0]).plus(corners[1].times(edges[1])).plus(corners[2].times(edges[2]));
    }

    double w() {
        return point().w().over(sum());
    }

    /** The model's depth, less another. */
    double depthFrom(double other) {
        return point().z().minus(point().w().times(Dyadic.of(other))).over(point().w());
    }

    double[] weights() {
        return IntStream.range(0, 3).mapToDouble(k -> edges[k].over(sum())).toArray();
    }

    double[] normal() {
        ExactVector cross = world[1].minus(world[0]).cross3(world[2].minus(world[0]));
        int scale = cross.directionMagnitude();
        Vector3 unit = new Vector3(
                        cross.x().rounded(scale),
                        cross.y().rounded(scale),
                        cross.z().rounded(scale))
                .unit();
        return new double[] {unit.x(), unit.y(), unit.z()};
    }
}
