package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.exact.Exactly;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StretchTest {
    private static final Stretch WHOLE = Stretch.between(along(0), along(16));

    private static Vector3 along(double x) {
        return new Vector3(x, 2 * x, 3);
    }

    private static Plane at(double x) {
        return Plane.withNormal(Vector3.X_AXIS, along(x));
    }

    private static List<Double> ends(Stretch stretch) {
        return List.of(stretch.roundedEnd(0).x(), stretch.roundedEnd(1).x());
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1e-9, false", "8.881784197001252e-16, true"})
    void cutsAreOrderedInDoublesUnlessTheyNearlyMeet(double gap, boolean isClose) {
        Plane first = at(5);
        Plane second = at(5 + gap);
        Stretch tail = WHOLE.on(1, first, true);
        assertThat(Exactly.needsExactWork(
                        () -> assertThat(tail.on(-1, second, true)).isNotNull()))
                .isEqualTo(isClose);
        assertThat(ends(tail.on(-1, second, true))).containsExactly(5.0, 5 + gap);
        assertThat(ends(tail.on(1, second, true))).containsExactly(5 + gap, 16.0);
        assertThat(WHOLE.on(1, second, true).on(-1, first, true)).isNull();
    }

    @Test
    void thePartAbreastOfASegmentRunsItsWay() {
        Stretch middle = WHOLE.on(1, at(2), true).on(-1, at(7), true);
        assertThat(ends(middle.abreastOf(along(4), along(12)))).containsExactly(4.0, 7.0);
        assertThat(Exactly.needsExactWork(
                        () -> assertThat(middle.abreastOf(along(12), along(4))).isNotNull()))
                .isFalse();
        assertThat(ends(middle.abreastOf(along(12), along(4)))).containsExactly(7.0, 4.0);
        assertThat(ends(middle.abreastOf(along(6), along(-1)))).containsExactly(6.0, 2.0);
        assertThat(middle.abreastOf(along(12), along(7))).isNull();
    }

    @Test
    void eachEndIsProjectedWhereItIs() {
        Projection projection = OnScreen.of();
        Stretch flat = Stretch.between(new Vector3(3, 4, 0), new Vector3(11, 20, 0));
        assertThat(List.of(
                        projection.roundedEnd(flat, 0).x(),
                        projection.roundedEnd(flat, 1).x(),
                        projection.roundedEnd(flat.on(-1, at(5), true), 1).y()))
                .containsExactly(3.0, 11.0, 8.0);
    }

    private static List<Double> sortedEnds(Stretch stretch) {
        return ends(stretch).stream().sorted().toList();
    }

    @Test
    void theViewCutsStretchesAndFaces() {
        Projection projection = OnScreen.of(0, 8, 0, 16, 8, 4, 16, 40, 4);
        Frustum frustum = projection.frustum();
        assertThat(ends(frustum.clip(Stretch.between(new Vector3(-8, 8, 0), new Vector3(24, 8, 2)))))
                .containsExactly(-0.5, 8.0);
        assertThat(frustum.clip(Stretch.between(new Vector3(8, 8, 2), new Vector3(24, 8, 3))))
                .isNull();
        assertThat(frustum.cutsOf(Fragment.of(projection.scene(), 0)).stream().map(StretchTest::ends))
                .containsExactly(List.of(4.0, 4.0));
    }

    @Test
    void facesMeetInTheLinesThatTheyShare() {
        Scene scene = OnScreen.of(
                        0, 0, 0, 16, 0, 0, 0, 16, 0, 2, 4, -1, 6, 4, 1, 2, 4, 1, 8, 2, 0, 40, 2, 0, 8, 2, 9, 9, 9, -1,
                        9, 9, 1, 12, 12, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0)
                .scene();
        Piercings piercings = new Piercings(scene);
        Map<Integer, List<Double>> lines = new HashMap<>();
        piercings.forEachMeeting(0, other -> true, (line, other) -> lines.put(other, sortedEnds(line)));
        assertThat(lines).isEqualTo(Map.of(1, List.of(2.0, 4.0), 2, List.of(8.0, 14.0)));
        lines.clear();
        piercings.forEachMeeting(0, other -> other == 2, (line, other) -> lines.put(other, sortedEnds(line)));
        piercings.forEachMeeting(4, other -> true, (line, other) -> lines.put(other, sortedEnds(line)));
        assertThat(lines).containsOnlyKeys(2);
        assertThat(sortedEnds(Piercings.meeting(scene, 1, 0))).containsExactly(2.0, 4.0);
        assertThat(Piercings.meeting(scene, 0, 4)).isNull();
        assertThat(Piercings.meeting(scene, 4, 0)).isNull();
    }
}
