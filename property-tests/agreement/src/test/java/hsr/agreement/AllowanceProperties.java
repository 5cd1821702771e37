package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Check;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.Submission;
import hsr.checking.pixels.Verdict;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Footprints;
import hsr.model.geometry.Projection;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** What {@code edge=D} promises: a renderer that is exact but for moving vertices that far on screen passes. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class AllowanceProperties {
    private static final Path IDS = Path.of("target/allowance-ids.npy");
    private static final Path DEPTHS = Path.of("target/allowance-depths.npy");
    private static final int SIDE = 24;

    enum Depths {
        NONE,
        OF_MOVED_TRIANGLES,
        /** As nvdiffrast takes them. */
        OF_TRUE_PLANES
    }

    private static Verdict judge(Specimen specimen, Path ids, Path depths, Convention convention, Allowance allowance) {
        Submission submission = Submission.read(ids, depths, convention, specimen.view());
        return new Check(
                        specimen.scene(),
                        specimen.view(),
                        Planes.OF_MATRIX,
                        Runs.run("z-buffer", specimen).image(),
                        submission)
                .judge(allowance);
    }

    @Property(seed = "1", tries = 700)
    void movedVerticesPassAndTheSmallestAllowanceIsEnough(
            @ForAll Kind kind, @ForAll long seed, @ForAll boolean withIds, @ForAll Depths source) {
        boolean withDepths = source != Depths.NONE;
        Assume.that(withIds || withDepths);
        Dice dice = new Dice(seed);
        View view = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.25, 0, 0, 0, 0, 1}, SIDE, SIDE)
                .withCulling(dice.oneIn(4));
        Sketch sketch = Sketch.of(kind.generate(seed).scene().asTriangles()).map(Vector3.ZERO::plus);
        int parts = 8 << dice.whole(0, 6);
        Specimen moved = sketch.map(
                        at -> at.plus(new Vector3(dice.real(-1, 1), dice.real(-1, 1), 0).times(1.4 / SIDE / parts)))
                .seenIn(view);
        IdImage image = Runs.run("z-buffer", moved).image();
        Specimen specimen = sketch.seenIn(view);
        // A triangle that is truly edge-on has no plane on screen.
        Footprints footprints = new Footprints(Projection.of(specimen.scene(), view, new Job()));
        boolean hasPlanes = IntStream.range(0, SIDE * SIDE)
                .map(k -> image.get(k % SIDE, k / SIDE))
                .allMatch(id -> id == IdImage.NOTHING || footprints.of(id).winding() != 0);
        Scene measured = source == Depths.OF_TRUE_PLANES && hasPlanes ? specimen.scene() : moved.scene();
        new OutputFile(IDS, ".npy").write(out -> NpyWriter.write(image, out));
        new OutputFile(DEPTHS, ".npy")
                .write(out -> NpyWriter.write(new DepthImage(measured, view, image, DepthKind.NDC, 0), out));
        Path ids = withIds ? IDS : null;
        Path depths = withDepths ? DEPTHS : null;

        Verdict lenient =
                judge(specimen, ids, depths, Convention.OURS, Allowance.NONE.with("edge=1/" + parts + ",depth=1e-12"));
        assertThat(lenient.misses()).allMatch(miss -> miss.allowed());

        Allowance smallest =
                Allowance.NONE.with(lenient.smallestAllowance().orElseThrow().toString());
        assertThat(judge(specimen, ids, depths, Convention.OURS, smallest).passed())
                .isTrue();
        if (!withDepths) {
            Verdict strict = judge(specimen, ids, null, Convention.OURS, Allowance.NONE);
            long differing = Difference.between(Runs.run("z-buffer", specimen).image(), image)
                    .map(Difference::samples)
                    .orElse(0L);
            assertThat(strict.misses()).hasSize((int) differing).noneMatch(miss -> miss.allowed());
        }
    }

    @Property(seed = "1", tries = 600)
    void ourOwnDepthsOfEveryKindAreRight(@ForAll Kind kind, @ForAll long seed, @ForAll DepthKind depthKind) {
        // At extreme scales, a distance can be too large or too small for a double.
        Assume.that(kind != Kind.EXTREME_SCALES || depthKind == DepthKind.NDC || depthKind == DepthKind.WINDOW);
        Specimen specimen = kind.generate(seed);
        IdImage image = Runs.run("z-buffer", specimen).image();
        new OutputFile(DEPTHS, ".npy")
                .write(out ->
                        NpyWriter.write(new DepthImage(specimen.scene(), specimen.view(), image, depthKind, 0), out));
        Convention convention = Convention.OURS
                .withIds(IdKind.TRIANGLE, 0, OptionalDouble.empty(), false)
                .withDepths(depthKind, OptionalDouble.empty());
        assertThat(judge(specimen, null, DEPTHS, convention, Allowance.NONE).misses())
                .isEmpty();
    }
}
