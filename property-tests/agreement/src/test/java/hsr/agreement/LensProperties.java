package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.meshlet.Meshlet;
import hsr.algorithm.raycast.RayCast;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.io.camera.Intrinsics;
import hsr.io.camera.Lens;
import hsr.io.camera.LensSamples;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

/** Off the grid, meshlet gives the image of ray-cast, with which it shares no deciding code. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class LensProperties {
    enum Sampling {
        BARREL,
        PINCUSHION,
        /** Its corners look nearly 90 degrees from the axis. */
        FISHEYE,
        /** The corners have no sight line. */
        FOLDED,
        GRID,
        /** On halves and quarters of samples, far beyond the image, so that ties remain. */
        LATTICE,
        /** One step of a double beside the grid. */
        NUDGED,
        /** In no order, at any scale, with equal positions and with none. */
        SCATTERED
    }

    @Property(tries = 600)
    void onHardScenes(@ForAll Kind kind, @ForAll long seed, @ForAll Sampling sampling) {
        agree(kind.generate(seed), sampling, seed);
    }

    @Property(seed = "1", tries = 30)
    void onMeshesOfSeveralClusters(@ForAll Kind kind, @ForAll long seed, @ForAll Sampling sampling) {
        Specimen mesh = Specimen.mesh(new Draw(kind, seed), 200);
        agree(mesh.with(mesh.view().withSize(135, 9)), sampling, seed);
    }

    @Property(seed = "1", tries = 20)
    @Tag("slow")
    void onLargeMeshesAndCrowds(@ForAll Kind kind, @ForAll long seed, @ForAll Sampling sampling) {
        Draw draw = new Draw(kind, seed);
        agree(seed % 2 == 0 ? Specimen.mesh(draw, 1500) : Specimen.crowd(draw), sampling, seed);
    }

    /** As in a georeferenced model: no cluster has one good error bound, but each triangle may. */
    @Property(tries = 60)
    void farFromTheOrigin(@ForAll Kind kind, @ForAll long seed, @ForAll Sampling sampling) {
        Specimen near = kind.generate(seed);
        double offset = Math.scalb(1.0, new Dice(seed).whole(16, 32));
        double[] matrix = near.view().matrix();
        for (int row = 0; row < 4; row++) {
            matrix[4 * row + 3] -= offset * matrix[4 * row];
        }
        Sketch moved = Sketch.of(near.scene()).map(at -> at.plus(new Vector3(offset, 0, 0)));
        Specimen.of(moved, near.view(), matrix).ifPresent(far -> agree(far, sampling, seed));
    }

    private static void agree(Specimen specimen, Sampling sampling, long seed) {
        Dice dice = new Dice(seed);
        View view = dice.oneIn(4) ? specimen.view().withCulling(true) : specimen.view();
        SamplePositions positions = positionsOf(sampling, view, dice);
        Job job = new Job(2);
        IdImage cast = new RayCast().prepare(specimen.scene(), job).render(view, positions, job);
        IdImage drawn = new Meshlet().prepare(specimen.scene(), job).render(view, positions, job);
        assertThat(drawn).isEqualTo(cast);
        if (sampling == Sampling.GRID) {
            assertThat(drawn)
                    .isEqualTo(Runs.run("z-buffer", specimen.with(view)).image());
        }
        Statistics.label("blank")
                .collect(cast.isBlank())
                .coverage(blank -> blank.check(false).percentage(share -> share > 40));
    }

    private static SamplePositions positionsOf(Sampling sampling, View view, Dice dice) {
        double step = dice.among(List.of(0.25, 0.5, 1.5, 3.0));
        int salt = dice.whole(0, 1 << 20);
        return switch (sampling) {
            case BARREL -> lens(view, 1, Lens.ofOpenCv("D", false, -0.45, 0.1, 0.01, -0.02));
            case PINCUSHION -> lens(view, 1.5, Lens.ofOpenCv("D", false, 0.8, 0.3, -0.01, 0.02));
            case FISHEYE -> lens(view, 1.57, Lens.ofOpenCv("D", true));
            case FOLDED -> lens(view, 0.9, Lens.ofOpenCv("D", false, -0.4, 0, 0, 0));
            case GRID -> SamplePositions.GRID;
            case LATTICE ->
                (column, row) -> new Position(
                        (column - view.columns() / 2.0) * step + view.columns() / 2.0,
                        (row - view.rows() / 2.0) * step + view.rows() / 2.0);
            case NUDGED ->
                (column, row) -> new Position(
                        column + ((column + salt) % 3 - 1) * Math.ulp((double) column),
                        row + ((row + salt) % 3 - 1) * Math.ulp((double) row));
            case SCATTERED -> (column, row) -> scattered(view, new Dice(salt + 4099L * column + row), salt % 3 == 0);
        };
    }

    private static Position scattered(View view, Dice dice, boolean atAnyScale) {
        double scale = atAnyScale && dice.oneIn(20) ? Math.scalb(1.0, dice.whole(-1070, 1000)) : 1;
        return dice.oneIn(10)
                ? null
                : new Position(
                        scale * dice.whole(-view.columns(), 3 * view.columns()) / 2,
                        scale * dice.whole(-view.rows(), 3 * view.rows()) / 2);
    }

    /** A corner of the image is so many focal lengths from the axis. */
    private static SamplePositions lens(View view, double corner, Lens lens) {
        double focal = Math.hypot(view.width(), view.height()) / 2 / corner;
        return new LensSamples(new Intrinsics(focal, focal, 0, view.width() / 2.0, view.height() / 2.0, lens), view)
                .table();
    }
}
