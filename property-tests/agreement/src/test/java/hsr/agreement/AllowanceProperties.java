package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.harness.IdKind;
import hsr.harness.check.Allowance;
import hsr.harness.check.Check;
import hsr.harness.check.Convention;
import hsr.harness.check.Submission;
import hsr.harness.check.Verdict;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.kit.scenes.Dice;
import hsr.kit.scenes.Kind;
import hsr.kit.scenes.Sketch;
import hsr.kit.scenes.Specimen;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Vector3;
import hsr.model.View;
import java.nio.file.Path;
import java.util.OptionalDouble;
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

    private static Verdict judge(Specimen specimen, Path ids, Path depths, Convention convention, Allowance allowance) {
        Submission submission = Submission.read(ids, depths, convention, specimen.view(), 0);
        return new Check(
                        specimen.scene(),
                        specimen.view(),
                        Runs.run("z-buffer", specimen).image(),
                        submission)
                .judge(allowance);
    }

    @Property(seed = "1", tries = 400)
    void movedVerticesPassAndTheSmallestAllowanceIsEnough(
            @ForAll Kind kind, @ForAll long seed, @ForAll boolean withIds, @ForAll boolean withDepths) {
        Assume.that(kind != Kind.EXTREME_SCALES && (withIds || withDepths));
        Dice dice = new Dice(seed);
        View view = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.25, 0, 0, 0, 0, 1}, SIDE, SIDE)
                .withCulling(dice.oneIn(4));
        Sketch sketch = Sketch.of(kind.generate(seed).scene().asTriangles()).map(Vector3.ZERO::plus);
        int parts = 8 << dice.whole(0, 6);
        Specimen moved = sketch.map(
                        at -> at.plus(new Vector3(dice.real(-1, 1), dice.real(-1, 1), 0).times(1.4 / SIDE / parts)))
                .seenIn(view);
        IdImage image = Runs.run("z-buffer", moved).image();
        new OutputFile(IDS, ".npy").write(out -> NpyWriter.write(image, out));
        new OutputFile(DEPTHS, ".npy")
                .write(out -> NpyWriter.write(new DepthImage(moved.scene(), view, image, DepthKind.NDC, 0), out));
        Specimen specimen = sketch.seenIn(view);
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

    @Property(seed = "1", tries = 200)
    void ourOwnDepthsOfEveryKindAreRight(@ForAll Kind kind, @ForAll long seed, @ForAll DepthKind depthKind) {
        Assume.that(kind != Kind.EXTREME_SCALES);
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
