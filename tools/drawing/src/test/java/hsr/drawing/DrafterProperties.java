package hsr.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.checking.scenes.Dice;
import hsr.drawing.geometry.Polylines;
import hsr.model.Camera;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/**
 * The short cuts of a prepared model change nothing: clusters, flat regions, fans, solids' backs and patches. The exact
 * drawing takes none of them.
 */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
@Tag("slow")
class DrafterProperties {
    private static List<List<Vector3>> partOf(Dice dice) {
        List<Vector3> ring = Models.ring(Vector3.ZERO, dice.real(0.3, 2), dice.among(List.of(4, 30, 70)), 0.1);
        List<List<Vector3>> faces = switch (dice.whole(0, 2)) {
            case 0 -> Models.torus(20, 14);
            case 1 -> Models.prism(ring, -3, dice.real(-2.5, 3));
            default -> {
                // A star's fan folds, so that it hides and crosses itself.
                double fold = dice.oneIn(2) ? 0 : 0.3;
                List<Vector3> rim =
                        ring.stream().map(at -> at.plus(dice.point(fold))).toList();
                yield IntStream.range(0, rim.size())
                        .mapToObj(k -> List.of(rim.get(k), rim.get((k + 1) % rim.size()), new Vector3(0, 0, 2)))
                        .toList();
            }
        };
        Vector3 z = dice.point(1).unit();
        Vector3 x = z.cross(dice.point(1)).unit();
        Vector3 y = z.cross(x).times(dice.oneIn(3) ? -1 : 1);
        Vector3 shift = dice.point(2);
        return faces.stream()
                .skip(dice.oneIn(4) ? 1 : 0)
                .map(face -> face.stream()
                        .map(at -> shift.plus(x.times(at.x()))
                                .plus(y.times(at.y()))
                                .plus(z.times(at.z())))
                        .toList())
                .toList();
    }

    private static View viewOf(Scene scene, Dice dice) {
        Camera camera = Camera.from(dice.point(1));
        View view = switch (dice.whole(0, 2)) {
            case 0 -> camera.parallel(scene, 300, 300).view(scene, 300, 300);
            case 1 -> camera.view(scene, 300, 300);
            default ->
                new Camera(Vector3.X_AXIS, dice.point(3), Vector3.ZERO, null, 70.0, null, 0.5, 6.0)
                        .view(scene, 300, 300);
        };
        return view.withCulling(dice.oneIn(4));
    }

    private static double[] areasOf(Drawing drawing) {
        double[] areas = new double[drawing.scene().faceCount()];
        drawing.regions()
                .forEach(region -> areas[region.face()] = region.rings().stream()
                                .mapToDouble(Polylines::doubledArea)
                                .sum()
                        / 2);
        return areas;
    }

    @Property(seed = "1", tries = 80)
    void eachViewOfAPreparedModelIsItsExactDrawing(@ForAll long seed, @ForAll boolean allEdges) {
        Dice dice = new Dice(seed);
        Scene scene = Models.sceneOf(Stream.generate(() -> partOf(dice))
                .limit(3)
                .flatMap(List::stream)
                .toList());
        Drafter drafter = Drafter.prepare(scene, new Options(30, allEdges, 1e-10, true), new Job(2));
        Drafter exact = Drafter.prepare(scene, new Options(30, allEdges, 0, true), new Job());
        for (int frame = 0; frame < 2; frame++) {
            View view = viewOf(scene, dice);
            Drawing given = drafter.draw(view, new Job(2));
            Drawing wanted = exact.draw(view, new Job());
            assertThat(Strokes.of(given).visibleLength())
                    .isCloseTo(Strokes.of(wanted).visibleLength(), within(0.05));
            assertThat(Strokes.of(given).hiddenLength())
                    .isCloseTo(Strokes.of(wanted).hiddenLength(), within(0.05));
            assertThat(areasOf(given)).containsExactly(areasOf(wanted), within(0.1));
            assertThat(given.notes()).isEqualTo(wanted.notes());
        }
    }
}
