package hsr.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.checking.scenes.Sketch;
import hsr.drawing.geometry.Polylines;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SectionTest {
    /** From above, with z up: a unit is ten pixels, and the planes are at z = ±10. */
    private static final View PLAN =
            View.of(new double[] {0.1, 0, 0, 0, 0, 0.1, 0, 0, 0, 0, -0.1, 0, 0, 0, 0, 1}, 200, 200);

    private static Sketch box(double half) {
        Sketch sketch = new Sketch();
        sketch.addBox(new Vector3(-half, -half, -half), new Vector3(half, half, half));
        return sketch;
    }

    private static Scene sceneOf(List<List<Vector3>> faces) {
        SceneBuilder scene = Scene.builder();
        faces.forEach(face -> scene.polygon(face.toArray(Vector3[]::new)));
        return scene.build();
    }

    private static Drawing cut(List<List<Vector3>> faces, double height) {
        return Drawing.of(
                sceneOf(faces), PLAN, Options.USUAL.withSection(new Section(Vector3.Z_AXIS, height)), new Job());
    }

    private static double cutArea(Drawing drawing) {
        return drawing.cutFaces().stream()
                .mapToDouble(face -> Math.abs(face.rings().stream()
                                .mapToDouble(Polylines::doubledArea)
                                .sum())
                        / 200)
                .sum();
    }

    private static double lengthOf(Drawing drawing, LineKind kind) {
        return Strokes.of(drawing).visible().get(kind).stream()
                        .mapToDouble(Polylines::length)
                        .sum()
                / 10;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCavityIsAHoleInTheCutFaceAndTheRestHidesWhatIsBelow(boolean isInsideOut) {
        List<List<Vector3>> faces = new ArrayList<>(box(4).faces());
        box(2).faces().forEach(face -> faces.add(reversed(face)));
        if (isInsideOut) {
            faces.replaceAll(SectionTest::reversed);
        }
        faces.add(List.of(new Vector3(2.5, 0, -1), new Vector3(3.5, 0, -1), new Vector3(3, 1, -1)));
        Drawing drawing = cut(faces, 0.5);
        assertThat(cutArea(drawing)).isCloseTo(64 - 16, within(1e-6));
        assertThat(lengthOf(drawing, LineKind.CUT)).isCloseTo(32 + 16, within(1e-3));
        assertThat(lengthOf(drawing, LineKind.BORDER)).isZero();
    }

    private static List<Vector3> reversed(List<Vector3> face) {
        List<Vector3> reversed = new ArrayList<>(face);
        Collections.reverse(reversed);
        return reversed;
    }

    @Test
    void blocksThatTouchOrOverlapAreCutAsAWhole() {
        Sketch blocks = new Sketch();
        blocks.addBox(new Vector3(0, 0, -1), new Vector3(2, 2, 1));
        blocks.addBox(new Vector3(2, 0, -1), new Vector3(4, 2, 1));
        blocks.addBox(new Vector3(3, 1, -2), new Vector3(5, 3, 2));
        Drawing drawing = cut(blocks.faces(), 0);
        Area covered = new Area();
        for (CutFace face : drawing.cutFaces()) {
            Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            for (List<Spot> ring : face.rings()) {
                outline.moveTo(ring.get(0).x(), ring.get(0).y());
                ring.forEach(at -> outline.lineTo(at.x(), at.y()));
            }
            covered.add(new Area(outline));
        }
        assertThat(covered.contains(101, 81, 38, 18)).isTrue();
        assertThat(covered.contains(131, 71, 18, 18)).isTrue();
        assertThat(covered.intersects(101, 71, 28, 8)).isFalse();
    }

    @Test
    void aCutGetsAFaceExactlyIfItIsAClosedLoop() {
        List<List<Vector3>> tube = box(3).faces().stream()
                .filter(face -> face.stream().map(Vector3::z).distinct().count() > 1)
                .toList();
        assertThat(cut(tube, 1).cutArea()).isCloseTo(36, within(1e-9));
        Drawing open = cut(tube.subList(1, 4), 1);
        assertThat(open.cutFaces()).isEmpty();
        assertThat(lengthOf(open, LineKind.CUT)).isCloseTo(18, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"3.5,0,24", "3,36,24", "-3.5,0,0"})
    void aPlaneMayMissTheSolidOrLieInItsFace(double height, double area, double length) {
        Drawing drawing = cut(box(3).faces(), height);
        assertThat(cutArea(drawing)).isCloseTo(area, within(1e-6));
        assertThat(Strokes.of(drawing).visibleLength() / 10).isCloseTo(length, within(1e-3));
    }

    /** A double pyramid that reaches through both planes. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theNearAndFarPlanesCutsAreOutlined(boolean isExact) {
        List<Vector3> waist =
                List.of(new Vector3(4, 4, 0), new Vector3(-4, 4, 0), new Vector3(-4, -4, 0), new Vector3(4, -4, 0));
        List<List<Vector3>> faces = new ArrayList<>();
        for (int k = 0; k < 4; k++) {
            faces.add(List.of(waist.get(k), waist.get((k + 1) % 4), new Vector3(0, 0, 40)));
            faces.add(List.of(waist.get((k + 1) % 4), waist.get(k), new Vector3(0, 0, -20)));
        }
        Drawing drawing =
                Drawing.of(sceneOf(faces), PLAN, isExact ? new Options(30, false, 0, false) : Options.USUAL, new Job());
        assertThat(lengthOf(drawing, LineKind.CUT)).isCloseTo(4 * 6 + 4 * 4, within(1e-3));
        assertThat(drawing.cutFaces()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLooseLineIsHiddenBehindAFaceAndNotOnIt(boolean isExact) {
        SceneBuilder scene = sceneOf(box(2).faces()).toBuilder();
        scene.line(scene.vertex(new Vector3(-5, 1, 0)), scene.vertex(new Vector3(5, 1, 0)));
        scene.line(scene.vertex(new Vector3(-5, -1, 2)), scene.vertex(new Vector3(5, -1, 2)));
        Drawing drawing =
                Drawing.of(scene.build(), PLAN, isExact ? new Options(30, false, 0, false) : Options.USUAL, new Job());
        assertThat(lengthOf(drawing, LineKind.LINE)).isCloseTo(6 + 10, within(1e-3));
        assertThat(Strokes.of(drawing).hiddenLength()).isCloseTo(40, within(1e-2));
    }
}
