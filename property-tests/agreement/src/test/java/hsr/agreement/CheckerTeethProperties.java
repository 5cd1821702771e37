package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.pixels.Cause;
import hsr.checking.pixels.Check;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.KnownRenderer;
import hsr.checking.pixels.Miss;
import hsr.checking.pixels.Submission;
import hsr.checking.pixels.Verdict;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.model.Camera;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** Gross faults, planted in right images of furnished rooms and streets, fail under every preset, view and unit. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
@Tag("slow")
class CheckerTeethProperties {
    private static final Path IDS = Path.of("target/teeth-ids.npy");
    private static final Path DEPTHS = Path.of("target/teeth-depths.npy");
    private static final int WIDTH = 64;
    private static final int HEIGHT = 48;

    /** Each box has this many. The first two boxes stand in view, one partly before the other. */
    private static final int TRIANGLES_A_BOX = 12;

    enum Viewpoint {
        IN_A_ROOM,
        ON_A_STREET,
        /** On a ground so wide that a near plane in proportion to it would cut the furniture. */
        ON_A_PLAIN,
        FROM_OUTSIDE,
        PARALLEL
    }

    enum Clipping {
        CHOSEN,
        NEAR_GIVEN,
        FAR_GIVEN,
        BOTH_GIVEN,
        /** So far apart that all of the scene has nearly the same z / w. */
        BOTH_GIVEN_AND_EXTREME
    }

    enum Fault {
        OBJECT_MISSING,
        IDS_SWAPPED,
        ORDER_SWAPPED,
        DEPTHS_SCALED,
        /** The ids are right, and the depths say that an object is not there. */
        DEPTHS_MISSING,
        ROWS_SHIFTED
    }

    private record Setting(Scene scene, View view, Planes planes, KnownRenderer preset) {
        IdImage imageOf(IntPredicate triangles) {
            SceneBuilder some = Scene.builder();
            for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
                int own = triangle;
                // One that is left out keeps its id, with no area.
                some.polygon(IntStream.range(0, 3)
                        .mapToObj(k -> scene.position(scene.vertex(own, triangles.test(own) ? k : 0)))
                        .toArray(Vector3[]::new));
            }
            return Runs.run("z-buffer", new Specimen(some.build(), view)).image();
        }

        IntToDoubleFunction distancesIn(IdImage image) {
            DepthImage depths = new DepthImage(scene, view, image, DepthKind.Z, planes.nearDistance());
            return sample -> depths.get(sample % WIDTH, sample / WIDTH);
        }

        Verdict judge(IdImage ids, IntToDoubleFunction distances) {
            Convention convention = preset.convention()
                    .withIds(IdKind.TRIANGLE, 0, OptionalDouble.empty(), false)
                    .withDepths(DepthKind.Z, OptionalDouble.empty());
            if (ids != null) {
                new OutputFile(IDS, ".npy").write(out -> NpyWriter.write(ids, out));
            }
            if (distances != null) {
                writeFloats(distances);
            }
            Submission submission =
                    Submission.read(ids == null ? null : IDS, distances == null ? null : DEPTHS, convention, view);
            return new Check(scene, view, planes, imageOf(any -> true), submission).judge(preset.allowance());
        }
    }

    private static void writeFloats(IntToDoubleFunction values) {
        String header = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + HEIGHT + ", " + WIDTH + "), }\n";
        ByteBuffer bytes =
                ByteBuffer.allocate(10 + header.length() + 4 * WIDTH * HEIGHT).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) header.length())
                .put(header.getBytes(StandardCharsets.US_ASCII));
        IntStream.range(0, WIDTH * HEIGHT).forEach(sample -> bytes.putFloat((float) values.applyAsDouble(sample)));
        new OutputFile(DEPTHS, ".npy").write(out -> out.write(bytes.array()));
    }

    private static Setting setting(
            KnownRenderer preset, Viewpoint viewpoint, Clipping clipping, double unit, long seed) {
        Dice dice = new Dice(seed);
        Sketch sketch = new Sketch();
        Vector3 front = new Vector3(dice.real(-1, -0.7), 0.1, dice.real(-3.5, -3));
        sketch.addBox(front, front.plus(new Vector3(1.2, 1.6, 0.4)));
        Vector3 back = front.plus(new Vector3(0.5, 0, -dice.real(0.45, 0.8)));
        sketch.addBox(back, back.plus(new Vector3(1.5, 2, 0.4)));
        double reach = viewpoint == Viewpoint.ON_A_PLAIN ? 1e8 : viewpoint == Viewpoint.ON_A_STREET ? 400 : 5;
        sketch.addBox(
                new Vector3(-reach, -1, -reach), new Vector3(reach, viewpoint == Viewpoint.IN_A_ROOM ? 3 : 0, reach));
        Scene scene = sketch.map(at -> at.times(unit)).toScene().asTriangles();

        boolean isParallel = viewpoint == Viewpoint.PARALLEL;
        boolean isExtreme = clipping == Clipping.BOTH_GIVEN_AND_EXTREME;
        boolean hasNear = clipping != Clipping.CHOSEN && clipping != Clipping.FAR_GIVEN;
        boolean hasFar = clipping != Clipping.CHOSEN && clipping != Clipping.NEAR_GIVEN;
        boolean isOutside = isParallel || viewpoint == Viewpoint.FROM_OUTSIDE;
        Camera camera = new Camera(
                Vector3.Z_AXIS,
                new Vector3(0, isOutside ? 2.5 : 1.5, isOutside ? 7 : 0)
                        .plus(dice.point(0.3))
                        .times(unit),
                new Vector3(0, 1, -3.5).times(unit),
                null,
                isParallel ? null : Double.valueOf(isOutside ? 25 : 60),
                isParallel ? Double.valueOf(4 * unit) : null,
                hasNear ? Double.valueOf((isExtreme ? 1e-9 : 0.1) * unit) : null,
                hasFar ? Double.valueOf((isExtreme ? 1e7 : 100) * unit) : null);
        return new Setting(
                scene,
                camera.view(scene, WIDTH, HEIGHT),
                new Planes(hasNear, hasFar, isParallel ? camera.nearDistance(scene, WIDTH, HEIGHT) : 0),
                preset);
    }

    private static boolean isOfBox(int triangle, int box) {
        return triangle >= 0 && triangle / TRIANGLES_A_BOX == box;
    }

    private static IdImage planted(Fault fault, Setting setting) {
        IdImage right = setting.imageOf(any -> true);
        IdImage withoutFront = setting.imageOf(triangle -> !isOfBox(triangle, 0));
        IdImage image = new IdImage(WIDTH, HEIGHT);
        for (int sample = 0; sample < WIDTH * HEIGHT; sample++) {
            int column = sample % WIDTH;
            int row = sample / WIDTH;
            int id = right.get(column, row);
            int behind = withoutFront.get(column, row);
            image.set(
                    column,
                    row,
                    switch (fault) {
                        case OBJECT_MISSING -> behind;
                        case IDS_SWAPPED ->
                            isOfBox(id, 0) ? id + TRIANGLES_A_BOX : isOfBox(id, 1) ? id - TRIANGLES_A_BOX : id;
                        case ORDER_SWAPPED -> isOfBox(behind, 1) ? behind : id;
                        case DEPTHS_SCALED, DEPTHS_MISSING -> id;
                        case ROWS_SHIFTED -> right.get(column, Math.max(0, row - 1));
                    });
        }
        return image;
    }

    private static Verdict judgePlanted(Fault fault, Setting setting, boolean byDepths) {
        IdImage image = planted(fault, setting);
        IntToDoubleFunction right = setting.distancesIn(setting.imageOf(any -> true));
        return switch (fault) {
            case DEPTHS_SCALED -> setting.judge(byDepths ? null : image, sample -> 1.002 * right.applyAsDouble(sample));
            case DEPTHS_MISSING ->
                setting.judge(
                        image,
                        sample -> isOfBox(image.get(sample % WIDTH, sample / WIDTH), 0)
                                ? (byDepths ? 0 : Double.POSITIVE_INFINITY)
                                : right.applyAsDouble(sample));
            case IDS_SWAPPED -> setting.judge(image, byDepths ? right : null);
            case ROWS_SHIFTED ->
                byDepths
                        ? setting.judge(null, sample -> right.applyAsDouble(sample < WIDTH ? sample : sample - WIDTH))
                        : setting.judge(image, null);
            case OBJECT_MISSING, ORDER_SWAPPED ->
                byDepths ? setting.judge(null, setting.distancesIn(image)) : setting.judge(image, null);
        };
    }

    /** Every combination, each with a unit and a room of its own. */
    @Property(generation = GenerationMode.EXHAUSTIVE)
    void grossFaultsFail(
            @ForAll KnownRenderer preset, @ForAll Viewpoint viewpoint, @ForAll Clipping clipping, @ForAll Fault fault) {
        long seed = Objects.hash(preset.name(), viewpoint.name(), clipping.name(), fault.name());
        Dice dice = new Dice(seed);
        Setting setting = setting(preset, viewpoint, clipping, Math.pow(1000, dice.whole(-3, 3)), seed);
        Verdict verdict = judgePlanted(fault, setting, dice.oneIn(2));
        assertThat(verdict.passed()).isFalse();
        if (fault != Fault.DEPTHS_SCALED) {
            assertThat(verdict.smallestAllowance()).isEmpty();
        }
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void rightImagesPassWithNoAllowanceNeeded(@ForAll Viewpoint viewpoint, @ForAll Clipping clipping) {
        for (double unit : new double[] {1e-9, 1, 1e9}) {
            Setting setting = setting(KnownRenderer.OPENGL, viewpoint, clipping, unit, 1);
            IdImage right = setting.imageOf(any -> true);
            assertThat(setting.judge(right, setting.distancesIn(right)).misses())
                    .isEmpty();
        }
    }

    /** A power of two changes no digit of the scene, and giving one plane moves the other one that is chosen. */
    @Property(seed = "1", tries = 30)
    void causesDependOnNeitherTheUnitNorTheChosenPlanes(
            @ForAll Fault fault, @ForAll boolean byDepths, @ForAll long seed) {
        List<List<Cause>> causes = Stream.of(
                        setting(KnownRenderer.PYTORCH3D, Viewpoint.IN_A_ROOM, Clipping.CHOSEN, 1, seed),
                        setting(KnownRenderer.PYTORCH3D, Viewpoint.IN_A_ROOM, Clipping.CHOSEN, 0x1p-30, seed),
                        setting(KnownRenderer.PYTORCH3D, Viewpoint.IN_A_ROOM, Clipping.FAR_GIVEN, 0x1p30, seed),
                        setting(KnownRenderer.PYTORCH3D, Viewpoint.IN_A_ROOM, Clipping.NEAR_GIVEN, 1, seed))
                .map(setting -> judgePlanted(fault, setting, byDepths).misses().stream()
                        .map(Miss::cause)
                        .toList())
                .toList();
        assertThat(causes).allMatch(causes.get(0)::equals);
    }
}
