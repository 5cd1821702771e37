package hsr.checking.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.geometry.Footprint;
import hsr.model.geometry.Footprints;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Projection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each kind really holds the trouble that it is named for. */
class GeneratorsTest {
    private static final int DRAWS = 60;

    private interface AtSample {
        boolean test(Footprint a, Footprint b, int column, int row);
    }

    private static Predicate<Specimen> somewhere(AtSample trouble) {
        return specimen -> {
            Footprints footprints = new Footprints(Projection.of(specimen.scene(), specimen.view(), new Job()));
            return IntStream.range(
                            0, specimen.view().columns() * specimen.view().rows())
                    .anyMatch(sample -> {
                        int column = sample % specimen.view().columns();
                        int row = sample / specimen.view().columns();
                        List<Footprint> over = footprints.near(column, row).stream()
                                .filter(near -> near.covers(column, row))
                                .toList();
                        return over.stream()
                                .anyMatch(a -> over.stream().anyMatch(b -> trouble.test(a, b, column, row)));
                    });
        };
    }

    private static boolean hasFlatTriangle(Scene scene) {
        return IntStream.range(0, scene.triangleCount()).anyMatch(triangle -> Fragment.of(scene, triangle) == null);
    }

    @Test
    void theNamedTroubleOccurs() {
        Predicate<Specimen> centreOnEdge = somewhere((a, b, column, row) -> a.hasCentreOnBorder(column, row));
        Predicate<Specimen> coplanar =
                somewhere((a, b, column, row) -> a.triangle() != b.triangle() && a.isCoplanarWith(b));
        Map<Kind, Predicate<Specimen>> troubles = Map.ofEntries(
                Map.entry(Kind.LATTICE, centreOnEdge),
                Map.entry(Kind.T_JUNCTIONS, centreOnEdge),
                Map.entry(
                        Kind.THROUGH_SAMPLES,
                        somewhere((a, b, column, row) -> !a.isCoplanarWith(b) && a.meetsAtCentre(b, column, row))),
                Map.entry(Kind.COPLANAR, coplanar),
                Map.entry(Kind.VOXELS, coplanar),
                Map.entry(
                        Kind.NEARLY_COPLANAR,
                        somewhere((a, b, column, row) -> !a.isCoplanarWith(b)
                                && Math.abs(a.nearestAround(column, row, 0) - b.nearestAround(column, row, 0))
                                        < 1e-14)),
                Map.entry(Kind.SLIVERS, somewhere((a, b, column, row) -> a.thicknessAt(column, row) < 1e-3)),
                Map.entry(Kind.BEHIND_THE_EYE, somewhere((a, b, column, row) -> a.needsClipping())),
                Map.entry(Kind.DEGENERATE, specimen -> hasFlatTriangle(specimen.scene())),
                Map.entry(Kind.SKEW_VIEWS, specimen -> new Frustum(specimen.view()).showsFarthestFaces()),
                Map.entry(
                        Kind.CONCAVE_POLYGONS,
                        specimen -> specimen.scene().vertex(0, 0)
                                != specimen.scene().faceVertices(0)[0]),
                Map.entry(
                        Kind.EXTREME_SCALES,
                        specimen ->
                                Sketch.of(specimen.scene()).corners().stream().anyMatch(at -> at.length() > 1e103)));
        troubles.forEach((kind, trouble) -> assertThat(LongStream.range(0, DRAWS)
                        .mapToObj(kind::generate)
                        .filter(trouble)
                        .count())
                .as(kind.label())
                .isGreaterThan(DRAWS / 10));
    }

    @Test
    void generalPositionHasNoTieAndNoClipping() {
        Predicate<Specimen> trouble = somewhere((a, b, column, row) -> a.needsClipping()
                || a.hasCentreOnBorder(column, row)
                || (a.triangle() != b.triangle() && a.meetsAtCentre(b, column, row)));
        for (Kind kind : Kind.of(1)) {
            assertThat(LongStream.range(0, DRAWS).mapToObj(kind::generate)).noneMatch(trouble);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSeedAlwaysGivesTheSameSpecimen(Kind kind) {
        assertThat(Sketch.of(kind.generate(7).scene()))
                .isEqualTo(Sketch.of(kind.generate(7).scene()))
                .isNotEqualTo(Sketch.of(kind.generate(8).scene()));
        assertThat(kind.generate(7).view().toString())
                .isEqualTo(kind.generate(7).view().toString());
    }
}
