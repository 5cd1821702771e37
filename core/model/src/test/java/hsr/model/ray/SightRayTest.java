package hsr.model.ray;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.Exactly;
import hsr.model.exact.Symmetry;
import hsr.model.filter.Rounding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A ray's bounds hold the true hit, are sharp, and do not depend on the names of the axes or the unit of length. */
class SightRayTest {
    private static final Scene EMPTY = Scene.builder().build();

    private static View view(Vector3 eye, boolean isParallel) {
        Camera camera = Camera.DEFAULT.withEye(eye).withTarget(Vector3.ZERO).withPlanes(1.0, 20.0);
        return (isParallel ? camera.withOrtho(3) : camera.withFov(40)).view(EMPTY, 33, 25);
    }

    private static SightRay aimed(View view, double sceneReach) {
        SightRay ray = new SightRay(new CameraRays(view), sceneReach);
        ray.aim(17, 11);
        return ray;
    }

    private static Vector3 at(SightRay ray, double t) {
        return new Vector3(ray.origin[0], ray.origin[1], ray.origin[2])
                .plus(new Vector3(ray.direction[0], ray.direction[1], ray.direction[2]).times(t));
    }

    /** The length in the world of the stretch in which the hit lies. */
    private static double doubtOfHit(Symmetry moved, List<Vector3> corners, View view) {
        SightRay ray = aimed(moved.of(view), 4 * moved.scale());
        Scene scene = moved.triangle(corners);
        TriangleTest test = new TriangleTest(scene, ray.camera);
        test.follow(ray);
        assertThat(Exactly.needsExactWork(() -> assertThat(test.meets(0)).isTrue()))
                .isFalse();
        Vector3 normal = scene.position(1)
                .minus(scene.position(0))
                .cross(scene.position(2).minus(scene.position(0)));
        assertThat(at(ray, test.earliest()).minus(scene.position(0)).dot(normal)
                        * at(ray, test.latest()).minus(scene.position(0)).dot(normal))
                .isNegative();
        return (test.latest() - test.earliest()) * ray.length / moved.scale();
    }

    @Test
    void aHitsBoundIsSharpAndSymmetric() {
        Random random = new Random(1);
        for (int k = 0; k < 40; k++) {
            Vector3 eye = Symmetry.anyPoint(random).unit().times(6);
            View view = view(eye, k % 2 == 0);
            Vector3 a = eye.cross(Symmetry.anyPoint(random)).unit().times(2);
            Vector3 b = eye.cross(a).unit().times(2);
            List<Vector3> corners =
                    new ArrayList<>(Stream.of(a, b.minus(a), b.plus(a).times(-1))
                            .map(at -> at.plus(Symmetry.anyPoint(random).times(0.3)))
                            .toList());
            double plain = doubtOfHit(Symmetry.NONE, corners, view);
            assertThat(plain).isBetween(100 * Rounding.UNIT, 1e-10);
            for (Symmetry moved : Symmetry.some()) {
                // A parallel ray starts in a plane of two axes, which their names may choose.
                assertThat(doubtOfHit(moved, corners, view))
                        .isCloseTo(plain, withinPercentage(k % 2 == 0 && moved.turn() != 0 ? 50 : 3));
            }
            Collections.swap(corners, 0, 1);
            assertThat(doubtOfHit(Symmetry.NONE, corners, view)).isCloseTo(plain, withinPercentage(3));
        }
    }

    private static boolean entersPoint(SightRay ray, Vector3 at) {
        return ray.reaches(ray.entry(new double[] {at.x(), at.y(), at.z(), at.x(), at.y(), at.z()}, 0));
    }

    @Test
    void aRayEntersWhatItGrazesAndLittleElse() {
        Random random = new Random(2);
        for (int k = 0; k < 40; k++) {
            Vector3 eye = Symmetry.anyPoint(random).unit().times(6);
            for (Symmetry moved : Symmetry.some()) {
                SightRay ray = aimed(moved.of(view(eye, k % 2 == 0)), 30 * moved.scale());
                Vector3 ahead = moved.of(eye).unit().times(-1);
                double perT = at(ray, 1 / ray.length).minus(at(ray, 0)).dot(ahead) * ray.length;
                double atZero = at(ray, 0).minus(moved.of(eye)).dot(ahead);
                DoubleFunction<Vector3> atDistance = distance -> at(ray, (distance * moved.scale() - atZero) / perT);
                Vector3 aside = ahead.cross(Symmetry.anyPoint(random)).unit().times(moved.scale());
                assertThat(entersPoint(ray, atDistance.apply(6).plus(aside.times(1e-14))))
                        .isTrue();
                assertThat(entersPoint(ray, atDistance.apply(6).plus(aside.times(1e-10))))
                        .isFalse();
                assertThat(Stream.of(0.999, 1.001, 19.99, 20.01)
                                .map(distance -> entersPoint(ray, atDistance.apply(distance))))
                        .containsExactly(false, true, true, false);
            }
        }
    }
}
