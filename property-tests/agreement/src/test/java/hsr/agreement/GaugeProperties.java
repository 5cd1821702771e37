package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.io.ComputedArray;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.Precision;
import hsr.io.SurfaceImage;
import hsr.model.Camera;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.filter.ExactWork;
import hsr.model.geometry.Barycentrics;
import hsr.model.geometry.DepthGauge;
import hsr.model.geometry.SightLines;
import hsr.scenes.BuiltIn;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** Depths, weights and normals are as accurate as they are said to be. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class GaugeProperties {
    private static final int SAMPLES_A_SCENE = 30;

    /** The exact gauge's own rounding, and the last one of a value. */
    private static final double ROUNDING = 0x1p-50;

    @Property(seed = "1", tries = 300)
    void onEveryKindOfScene(@ForAll Kind kind, @ForAll long seed) {
        Draw draw = new Draw(kind, seed);
        requireAccurate(seed % 4 == 0 ? Specimen.mesh(draw, 200) : draw.specimen(), seed);
    }

    /** From where doubles do well to where they fail, so that a bound which is too narrow shows on the way. */
    @Property(seed = "1", tries = 300)
    void onGrazingSliversFarFromTheOrigin(
            @ForAll @IntRange(max = 30) int grazing,
            @ForAll @IntRange(max = 20) int far,
            @ForAll @IntRange(max = 20) int thin,
            @ForAll boolean parallel,
            @ForAll long seed) {
        Random random = new Random(seed);
        Vector3 ahead = new Vector3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
        Vector3 right = ahead.cross(Vector3.Y_AXIS).unit();
        Vector3 up = right.cross(ahead);
        Vector3 middle = ahead.plus(up).times(Math.scalb(1.0, far));
        double height = Math.scalb(1.0, -Math.max(grazing, thin));
        Vector3 rise = up.times(height).plus(ahead.times(Math.scalb(height, grazing)));
        Scene scene = Scene.builder()
                .polygon(middle.minus(right), middle.plus(right), middle.plus(rise))
                .polygon(middle.minus(right), middle.minus(rise), middle.plus(right))
                .build();
        double[] matrix = new Camera(
                        ahead,
                        middle.minus(ahead.times(3)),
                        middle,
                        up,
                        parallel ? null : Double.valueOf(40),
                        parallel ? Double.valueOf(2) : null,
                        0.5,
                        9.0)
                .view(scene, 9, 9)
                .matrix();
        for (int k = 4; k < 8; k++) {
            matrix[k] /= height;
        }
        requireAccurate(new Specimen(scene, View.of(matrix, 9, 9)), seed);
    }

    @Example
    void anOrdinaryFrameNeedsHardlyAnyExactArithmetic() {
        Scene scene = BuiltIn.generate("spheres");
        View view = Camera.DEFAULT.view(scene, 400, 300);
        SurfaceImage surface = surfaceOf(new Specimen(scene, view), 1);
        long before = ExactWork.onThisThread();
        valuesOf(new DepthImage(surface, DepthKind.Z, 0).toArray(Precision.FLOAT64));
        valuesOf(surface.barycentric(Precision.FLOAT64));
        assertThat(ExactWork.onThisThread() - before)
                .isLessThan(surface.triangles().covered() / 500);
    }

    /** At this scale every value comes from an exact fit, whose last digits depend on where it was made. */
    @Example
    void valuesDoNotDependOnTheThreadsAndFloatsAreTheDoublesRounded() {
        Scene scene = Sketch.of(BuiltIn.generate("piercing"))
                .map(at -> at.times(1e-130))
                .toScene();
        Specimen specimen = new Specimen(scene, Camera.DEFAULT.view(scene, 600, 200));
        for (Function<SurfaceImage, Function<Precision, ComputedArray>> array :
                List.<Function<SurfaceImage, Function<Precision, ComputedArray>>>of(
                        surface -> surface::barycentric,
                        surface -> new DepthImage(surface, DepthKind.RANGE, 0)::toArray)) {
            double[] alone = valuesOf(array.apply(surfaceOf(specimen, 1)).apply(Precision.FLOAT64));
            assertThat(Arrays.equals(
                            alone, valuesOf(array.apply(surfaceOf(specimen, 3)).apply(Precision.FLOAT64))))
                    .isTrue();
            ByteBuffer floats = bytesOf(array.apply(surfaceOf(specimen, 2)).apply(Precision.FLOAT32));
            assertThat(Arrays.stream(alone).allMatch(value -> Float.compare((float) value, floats.getFloat()) == 0))
                    .isTrue();
        }
    }

    private static SurfaceImage surfaceOf(Specimen specimen, int threads) {
        IdImage image = Runs.CATALOGUE
                .quickestForOneFrame()
                .algorithm()
                .prepare(specimen.scene(), new Job())
                .render(specimen.view(), new Job());
        return new SurfaceImage(specimen.scene(), specimen.view(), SamplePositions.GRID, image, threads);
    }

    private static void requireAccurate(Specimen specimen, long seed) {
        View view = specimen.view();
        SurfaceImage surface = surfaceOf(specimen, 1);
        if (seed % 3 == 0) {
            // The same places, by the way that a lens takes.
            surface = new SurfaceImage(specimen.scene(), view, SamplePositions.Position::new, surface.triangles(), 1);
        }
        double[] depths = valuesOf(new DepthImage(surface, DepthKind.NDC, 0).toArray(Precision.FLOAT64));
        double[] distances = valuesOf(new DepthImage(surface, DepthKind.Z, 0).toArray(Precision.FLOAT64));
        double[] weights = valuesOf(surface.barycentric(Precision.FLOAT64));
        double[] normals = valuesOf(surface.normals(Precision.FLOAT64));
        SightLines lines = new SightLines(view);
        long stride = 1 + surface.triangles().covered() / SAMPLES_A_SCENE;
        int seen = 0;
        for (int sample = 0; sample < depths.length; sample++) {
            int column = sample % view.columns();
            int row = sample / view.columns();
            int triangle = surface.triangles().get(column, row);
            if (triangle == IdImage.NOTHING) {
                double[] all = {depths[sample], distances[sample], weights[3 * sample + 1], normals[3 * sample + 2]};
                assertThat(Arrays.stream(all).allMatch(Double::isNaN)).isTrue();
            } else if (seen++ % stride == 0) {
                ExactGauge exact = new ExactGauge(specimen.scene(), view, triangle, column, row);
                double depth = exact.depthFrom(lines.origin());
                double rounding = ROUNDING * (lines.isParallel() ? 1 : Math.abs(lines.origin()) + Math.abs(depth));
                double error = lines.depthError(depth) + rounding + Double.MIN_NORMAL;
                assertThat(depths[sample] * view.depthRange().direction()).isCloseTo(exact.depthFrom(0), within(error));
                double distance =
                        lines.isParallel() ? lines.distanceAt(column, row, depth) : lines.distanceAtW(exact.w());
                double slack = lines.isParallel()
                        ? Math.abs(lines.distanceAt(column, row, lines.nearDepth() + 2 * error))
                        : DepthGauge.ACCURACY * distance;
                assertThat(distances[sample]).isCloseTo(distance, within(slack + Double.MIN_NORMAL));
                assertThat(Arrays.copyOfRange(weights, 3 * sample, 3 * sample + 3))
                        .containsExactly(exact.weights(), within(Barycentrics.ACCURACY));
                assertThat(Arrays.stream(weights, 3 * sample, 3 * sample + 3)
                                .min()
                                .orElseThrow())
                        .isNotNegative();
                assertThat(Arrays.copyOfRange(normals, 3 * sample, 3 * sample + 3))
                        .containsExactly(exact.normal(), within(DepthGauge.ACCURACY));
            }
        }
    }

    private static ByteBuffer bytesOf(ComputedArray array) {
        ByteBuffer bytes = ByteBuffer.allocate((int) array.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        array.putValues(bytes);
        return bytes;
    }

    private static double[] valuesOf(ComputedArray array) {
        double[] values = new double[(int) array.bytes() / Double.BYTES];
        bytesOf(array).asDoubleBuffer().get(values);
        return values;
    }
}
