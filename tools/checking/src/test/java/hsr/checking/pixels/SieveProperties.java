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
import hsr.io.NpyArray;
import hsr.io.NpyWriter;
import hsr.io.SurfaceImage;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.View;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class SieveProperties {
    private static final List<Double> MARKS = List.of(0.0, -1.0, 1.0, Double.NaN, Double.POSITIVE_INFINITY);

    /** Depths are off by about what the last place and the gauge allow, on both sides of that limit. */
    @Property(tries = 300, shrinking = ShrinkingMode.OFF)
    void itLetsNoWrongSampleThrough(@ForAll Kind kind, @ForAll long seed, @ForAll DepthKind depthKind) {
        Specimen specimen = kind.generate(seed);
        View view = specimen.view();
        Dice dice = new Dice(seed);
        IdImage exact = new Reference().prepare(specimen.scene(), new Job()).render(view, new Job(2));
        SurfaceImage surface = new SurfaceImage(specimen.scene(), view, SamplePositions.GRID, exact, 2);
        Planes planes = new Planes(dice.oneIn(2), dice.oneIn(2), dice.whole(-1, 1));
        String type = dice.among(List.of("<f8", "<f8", "<f4", "<i4"));
        double scale = type.equals("<i4") || dice.oneIn(3) ? 1000 : 1;
        boolean flipY = dice.oneIn(2);
        int columns = view.columns();

        DepthImage right = new DepthImage(surface, depthKind, planes.nearDistance());
        double mark = dice.among(MARKS);
        NpyArray depths = arrayOf(type, view, flipY, k -> {
            double depth = scale * right.get(k % columns, k / columns);
            double unit = type.equals("<i4")
                    ? 1
                    : Math.abs(depth) * (type.equals("<f4") ? 0x1p-23 : Math.scalb(1.0, dice.whole(-48, -39)));
            return dice.oneIn(20) ? dice.among(MARKS) : Double.isNaN(depth) ? mark : depth + dice.real(-2, 2) * unit;
        });
        NpyArray ids = arrayOf("<i4", view, flipY, k -> exact.get(k % columns, k / columns) + (dice.oneIn(30) ? 2 : 1));
        Convention convention = Convention.OURS
                .withIds(IdKind.TRIANGLE, 1, OptionalDouble.empty(), flipY)
                .withDepths(depthKind, OptionalDouble.empty())
                .withDepthScale(OptionalDouble.of(scale));
        Submission submission = Submission.of(dice.oneIn(3) ? null : ids, depths, convention, view);

        Check check = new Check(surface, planes, submission);
        Set<Integer> doubtful = check.doubtfulSamples().boxed().collect(Collectors.toSet());
        List<Integer> passed = IntStream.range(0, columns * view.rows())
                .filter(k -> !doubtful.contains(k))
                .boxed()
                .toList();
        assertThat(passed).allMatch(k -> check.isRight(k % columns, k / columns));
        Statistics.label("passes covered samples")
                .collect(passed.stream().anyMatch(k -> exact.get(k % columns, k / columns) != IdImage.NOTHING))
                .coverage(passes -> passes.check(true).percentage(share -> share > 60));
    }

    private static NpyArray arrayOf(String type, View view, boolean flipY, IntToDoubleFunction values) {
        int count = view.columns() * view.rows();
        ByteBuffer bytes =
                ByteBuffer.allocate(count * (type.equals("<f8") ? 8 : 4)).order(ByteOrder.LITTLE_ENDIAN);
        for (int k = 0; k < count; k++) {
            int row = flipY ? view.rows() - 1 - k / view.columns() : k / view.columns();
            double value = values.applyAsDouble(row * view.columns() + k % view.columns());
            switch (type) {
                case "<f8" -> bytes.putDouble(value);
                case "<f4" -> bytes.putFloat((float) value);
                default -> bytes.putInt((int) Math.rint(value));
            }
        }
        return NpyWriter.wrap(type, view.columns(), view.rows(), bytes.array(), "test");
    }
}
