package hsr.checking.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.reference.Reference;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.NpyWriter;
import hsr.io.SurfaceImage;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.View;
import hsr.model.geometry.Footprint;
import hsr.model.geometry.Footprints;
import hsr.model.geometry.Projection;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class CheckProperties {
    @Property(tries = 40, shrinking = ShrinkingMode.OFF)
    void theVerdictDoesNotDependOnTheThreads(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        View view = specimen.view();
        Dice dice = new Dice(seed);
        IdImage exact = new Reference().prepare(specimen.scene(), new Job()).render(view, new Job());
        DepthImage right = new DepthImage(specimen.scene(), view, exact, DepthKind.NDC, 0);
        ByteBuffer bytes = ByteBuffer.allocate(8 * view.columns() * view.rows()).order(ByteOrder.LITTLE_ENDIAN);
        for (int k = 0; bytes.hasRemaining(); k++) {
            bytes.putDouble(right.get(k % view.columns(), k / view.columns()) + dice.real(-1e-7, 1e-7));
        }
        Submission submission = Submission.of(
                null,
                NpyWriter.wrap("<f8", view.columns(), view.rows(), bytes.array(), "test"),
                Convention.OURS
                        .withIds(IdKind.TRIANGLE, 0, OptionalDouble.empty(), false)
                        .withDepths(DepthKind.NDC, OptionalDouble.empty()),
                view);
        Allowance allowance = Allowance.NONE.with("edge=1/256,depth=5e-8");

        Verdict alone = checkOf(specimen, exact, submission, 1).judge(allowance);
        Check shared = checkOf(specimen, exact, submission, 4);
        assertThat(shared.judge(allowance)).isEqualTo(alone);
        alone.smallestAllowance()
                .ifPresent(least -> assertThat(shared.isWithin(least)).isTrue());
    }

    private static Check checkOf(Specimen specimen, IdImage exact, Submission submission, int threads) {
        SurfaceImage surface =
                new SurfaceImage(specimen.scene(), specimen.view(), SamplePositions.GRID, exact, threads);
        return new Check(surface, Planes.OF_MATRIX, submission);
    }

    /** A check tries the given id's triangles by themselves, and looks up all others. */
    @Property(tries = 60, shrinking = ShrinkingMode.OFF)
    void bothWaysFindTheSameTrianglesNearASample(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        Dice dice = new Dice(seed);
        Footprints footprints = new Footprints(Projection.onDemand(specimen.scene(), specimen.view()));
        for (int trial = 0; trial < 20; trial++) {
            int column = dice.whole(0, specimen.view().columns() - 1);
            int row = dice.whole(0, specimen.view().rows() - 1);
            assertThat(footprints.near(column, row).stream().map(Footprint::triangle))
                    .containsExactlyElementsOf(
                            IntStream.range(0, specimen.scene().triangleCount())
                                    .filter(triangle -> footprints.isNear(footprints.of(triangle), column, row))
                                    .boxed()
                                    .toList());
        }
    }
}
