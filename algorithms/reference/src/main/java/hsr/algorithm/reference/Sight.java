package hsr.algorithm.reference;

import hsr.model.Scene;
import hsr.model.View;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * Says in exact fractions whether a single point can be seen. Unlike a sample, a point can lie on an edge: it is hidden
 * when a triangle that is not edge-on, its edges included, meets its sight line strictly nearer and in view.
 */
public final class Sight {
    public enum Standing {
        VISIBLE,
        HIDDEN,
        OUT_OF_VIEW
    }

    private final View view;
    private final List<Target> targets;

    public Sight(Scene scene, View view) {
        this.view = view;
        targets = IntStream.range(0, scene.triangleCount())
                .mapToObj(triangle -> Target.of(scene, triangle, view))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The point is homogeneous: x, y, z and a positive w. */
    public Standing of(List<BigInteger> point) {
        BigFraction[] clip = {BigFraction.ZERO, BigFraction.ZERO, BigFraction.ZERO, BigFraction.ZERO};
        for (int k = 0; k < 16; k++) {
            clip[k / 4] = clip[k / 4].add(Fractions.of(view.matrix()[k]).multiply(point.get(k % 4)));
        }
        BigFraction w = clip[3];
        if (Fractions.signum(w) <= 0
                || clip[0].abs().compareTo(w) > 0
                || clip[1].abs().compareTo(w) > 0
                || !isInRange(clip[2].divide(w))) {
            return Standing.OUT_OF_VIEW;
        }
        BigFraction column =
                clip[0].divide(w).add(1).multiply(view.columns()).subtract(1).divide(2);
        BigFraction row = clip[1].divide(w)
                .negate()
                .add(1)
                .multiply(view.rows())
                .subtract(1)
                .divide(2);
        for (Target target : targets) {
            if (target.weights().stream()
                    .allMatch(weight -> Fractions.signum(weight.dot(column, row, BigFraction.ONE)) >= 0)) {
                BigFraction depth = target.depth().dot(column, row, BigFraction.ONE);
                if (isInRange(depth)
                        && clip[2].divide(w).compareTo(depth)
                                        * view.depthRange().direction()
                                > 0) {
                    return Standing.HIDDEN;
                }
            }
        }
        return Standing.VISIBLE;
    }

    private boolean isInRange(BigFraction depth) {
        return Fractions.signum(depth.subtract(view.depthRange().near()))
                        * Fractions.signum(depth.subtract(view.depthRange().far()))
                <= 0;
    }
}
