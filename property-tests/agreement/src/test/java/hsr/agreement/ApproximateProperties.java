package hsr.agreement;

import static hsr.agreement.Runs.builtIn;
import static hsr.agreement.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.checking.scenes.Views;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.model.Camera;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.scenes.BuiltIn;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** Where each approximate algorithm has to be right, and that it is wrong where it should be. */
@PropertyDefaults(tries = 200, shrinking = ShrinkingMode.OFF)
class ApproximateProperties {
    private static final List<String> PAINTERS = List.of("painter", "painter:key=centre");

    private static long errors(String algorithm, Specimen specimen) {
        return Difference.between(
                        run("z-buffer", specimen).image(),
                        run(algorithm, specimen).image())
                .map(Difference::samples)
                .orElse(0L);
    }

    @Property(seed = "1")
    void paintersAndRoundedDepthsCoverExactlyTheRightSamples(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        IdImage coverage = run("z-buffer", specimen).image().map(id -> Math.min(id, 0));
        for (String algorithm : List.of(
                "painter",
                "painter:key=centre",
                "scan-line:crossings=off",
                "newell:split=off",
                "z-buffer:bits=8",
                "z-buffer:depth=float",
                "z-buffer:depth=reversed")) {
            assertThat(run(algorithm, specimen).image().map(id -> Math.min(id, 0)))
                    .as(algorithm)
                    .isEqualTo(coverage);
        }
    }

    /** Each of these triangles has a slab of z to itself, and the view looks along z. */
    @Property(seed = "1")
    void paintersAreExactWhereDepthRangesAreDisjoint(
            @ForAll long seed, @ForAll boolean parallel, @ForAll boolean fromBehind) {
        Scene scene = Kind.LAYERS.generate(seed).scene();
        Camera camera = new Camera(
                Vector3.Z_AXIS.times(fromBehind ? -1 : 1),
                null,
                null,
                null,
                null,
                parallel ? Double.valueOf(2) : null,
                null,
                null);
        assertThat(PAINTERS).allMatch(painter -> errors(painter, new Specimen(scene, camera.view(scene, 40, 40))) == 0);
    }

    @Example
    void paintersFailOnCyclesAndDifferInTheirKeys() {
        for (String scene : List.of("cycle", "iris", "piercing")) {
            assertThat(PAINTERS).allMatch(painter -> errors(painter, builtIn(scene, 100, 100)) > 0);
        }
        // A ramp whose far corner is behind a wall, and whose centre is before it, as is all that overlaps the wall.
        Sketch sketch = new Sketch();
        sketch.add(new Vector3(-1, -1, -0.75), new Vector3(1, 0, 0.5), new Vector3(-1, 1, -0.75));
        sketch.add(new Vector3(-1, -1, 0.25), new Vector3(0, 0, 0.25), new Vector3(-1, 1, 0.25));
        Specimen ramp = sketch.seenIn(View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, 16, 16));
        assertThat(errors("painter", ramp)).isPositive();
        assertThat(errors("painter:key=centre", ramp)).isZero();
    }

    @Property(seed = "1", tries = 1500)
    void aRoundedDepthIsWrongByAtMostOneStep(
            @ForAll Kind kind, @ForAll long seed, @ForAll @IntRange(min = 8, max = 34) int bits) {

        Specimen specimen = kind.generate(seed);
        String algorithm =
                bits == 33 ? "z-buffer:depth=float" : bits == 34 ? "z-buffer:depth=reversed" : "z-buffer:bits=" + bits;
        double step = bits > 32 ? 0x1p-24 : 1 / (Math.scalb(1.0, bits) - 1);
        DepthImage exact = new DepthImage(
                specimen.scene(), specimen.view(), run("z-buffer", specimen).image(), DepthKind.WINDOW, 0);
        DepthImage given = new DepthImage(
                specimen.scene(), specimen.view(), run(algorithm, specimen).image(), DepthKind.WINDOW, 0);
        assertThat(IntStream.range(0, exact.columns() * exact.rows())
                        .mapToDouble(k -> Math.abs(exact.get(k % exact.columns(), k / exact.columns())
                                - given.get(k % exact.columns(), k / exact.columns()))))
                .noneMatch(gap -> gap > step + 1e-11);
    }

    @Example
    void zFightingGrowsAsBitsFallOrTheNearPlaneClosesIn() {
        Specimen usual = builtIn("z-fighting", 320, 180);
        assertThat(IntStream.of(32, 20, 16, 12, 8).mapToLong(bits -> errors("z-buffer:bits=" + bits, usual)))
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0L);
        List<Specimen> closer = List.of(1.0, 0.1, 0.01, 0.001).stream()
                .map(near -> usual.with(Camera.from(BuiltIn.Z_FIGHTING.camera().direction())
                        .withNear(near)
                        .view(usual.scene(), 320, 180)))
                .toList();
        assertThat(closer.stream().map(specimen -> errors("z-buffer:bits=24", specimen)))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(errors("z-buffer:depth=float", closer.get(3)))
                .isGreaterThan(5 * errors("z-buffer:depth=reversed", closer.get(3)));
    }

    @Property(seed = "1")
    void backFaceIsExactForOneConvexBody(@ForAll long seed, @ForAll boolean mirrored) {
        Dice dice = new Dice(seed);
        Vector3[] corners = {dice.point(1), dice.point(1), dice.point(1), dice.point(1)};
        boolean isRightHanded =
                corners[1].minus(corners[0]).cross(corners[2].minus(corners[0])).dot(corners[3].minus(corners[0])) > 0;
        Sketch tetrahedron = new Sketch();
        for (int[] face : new int[][] {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}) {
            tetrahedron.add(
                    corners[face[0]], corners[face[isRightHanded ? 1 : 2]], corners[face[isRightHanded ? 2 : 1]]);
        }
        View view = Views.ordinary(dice, dice.point(1)).withSize(40, 40);
        double[] matrix = view.matrix();
        IntStream.range(0, mirrored ? 4 : 0).forEach(k -> matrix[k] = -matrix[k]);
        assertThat(errors("back-face", tetrahedron.seenIn(view.withMatrix(matrix))))
                .isZero();
    }

    /** Whatever the full method never had to repair, the textbook form gets right. */
    @Property(seed = "1")
    void newellsIsExactWithoutSplittingWhereItSplitsNothing(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        assertThat(run("newell:split=off", specimen).count("splits")).isZero();
        assertThat(run("newell", specimen).count("splits") > 0 || errors("newell:split=off", specimen) == 0)
                .isTrue();
    }

    @Property(seed = "1", tries = 50)
    void theTextbookScanLineIsExactWhereNoFacesPierce(@ForAll long seed) {
        assertThat(errors("scan-line:crossings=off", Kind.LAYERS.generate(seed).enlarged(3)))
                .isZero();
    }

    @Example
    void eachTextbookFormFallsIntoItsOwnTrap() {
        for (String cyclic : List.of("cycle", "iris")) {
            assertThat(errors("newell:split=off", builtIn(cyclic, 100, 100))).isPositive();
            assertThat(errors("scan-line:crossings=off", builtIn(cyclic, 100, 100)))
                    .isZero();
        }
        assertThat(errors("scan-line:crossings=off", builtIn("piercing", 100, 100)))
                .isPositive();
    }

    @Example
    void backFaceIsWrongBeyondThat() {
        assertThat(errors("back-face", builtIn("spheres:count=1,faces=400", 100, 100)))
                .isZero();
        assertThat(errors("back-face", builtIn("spheres", 100, 100))).isPositive();
    }
}
