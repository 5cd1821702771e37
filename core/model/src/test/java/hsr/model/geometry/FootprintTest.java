package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class FootprintTest {
    private static final Offset<Double> CLOSELY = within(1e-12);

    /** World x and y are column and row, and z is depth. */
    private static final View FLAT =
            View.of(new double[] {0.0625, 0, 0, -0.96875, 0, -0.0625, 0, 0.96875, 0, 0, 1, 0, 0, 0, 0, 1}, 32, 32);

    private static final Vector3 A = new Vector3(2, 3, 0);
    private static final Vector3 B = new Vector3(18, 3, 0.75);
    private static final Vector3 C = new Vector3(2, 15, 0.75);

    private static final Footprints FOOTPRINTS = new Footprints(Projection.of(
            Scene.builder()
                    .polygon(A, B, C)
                    .polygon(B, new Vector3(20, 20, 1.5), C)
                    .polygon(B, C, new Vector3(4, 4, -1.5))
                    .polygon(C, B, A)
                    .polygon(new Vector3(25, 1, -0.5), new Vector3(25, 9, 0), new Vector3(25, 5, 0.5))
                    .polygon(C, new Vector3(19, 19, 0), B)
                    .build(),
            FLAT.withCulling(true),
            new Job()));

    private static final Footprint FIRST = FOOTPRINTS.of(0);

    @Test
    void measuresDistancesInSamples() {
        assertThat(FIRST.distanceTo(5, 5)).isZero();
        assertThat(FOOTPRINTS.of(3).distanceTo(5, 5)).isZero();
        assertThat(FIRST.distanceTo(13, 13)).isCloseTo(5, CLOSELY);
        assertThat(FIRST.distanceTo(22, 0)).isCloseTo(5, CLOSELY);
        assertThat(IntStream.range(0, 3)
                        .mapToDouble(edge -> FIRST.distanceToEdge(edge, 7, 5))
                        .toArray())
                .containsExactly(new double[] {2, 5, 5}, CLOSELY);
        assertThat(FIRST.distanceToBorder(7, 5)).isCloseTo(2, CLOSELY);
        assertThat(FIRST.thicknessAt(0, 0)).isCloseTo(9.6, CLOSELY);
        assertThat(FOOTPRINTS.of(4).distanceTo(25, 12)).isCloseTo(3, CLOSELY);
    }

    @Test
    void depthsFollowTheSlopeAndStayWithinTheCorners() {
        assertThat(FIRST.nearestAround(6, 5, 0)).isCloseTo(0.3125, CLOSELY);
        assertThat(FIRST.nearestAround(7, 7, 0.5)).isCloseTo(0.484375 - 0.0390625, CLOSELY);
        assertThat(FIRST.farthestAround(7, 7, 0.5)).isCloseTo(0.484375 + 0.0390625, CLOSELY);
        assertThat(new double[] {FIRST.nearestAround(6, 5, 99), FIRST.farthestAround(6, 5, 99)})
                .containsExactly(0, 0.75);
        Footprint edgeOn = FOOTPRINTS.of(4);
        assertThat(new double[] {edgeOn.nearestAround(25, 5, 0), edgeOn.farthestAround(25, 5, 0)})
                .containsExactly(-0.5, 0.5);
        assertThat(IntStream.range(0, 4)
                        .mapToObj(triangle -> FOOTPRINTS.of(triangle).needsClipping()))
                .containsExactly(false, true, true, false);
    }

    @Test
    void coverageAndTiesAreExact() {
        assertThat(IntStream.of(0, 3, 4).map(triangle -> FOOTPRINTS.of(triangle).winding()))
                .containsExactly(-1, 1, 0);
        assertThat(IntStream.of(0, 3, 4)
                        .mapToObj(triangle -> FOOTPRINTS.of(triangle).isShown()))
                .containsExactly(false, true, false);
        assertThat(new boolean[] {
                    FIRST.covers(2, 3), FIRST.covers(10, 9), FOOTPRINTS.of(4).covers(25, 5)
                })
                .containsExactly(true, false, false);
        assertThat(new boolean[] {
                    FIRST.hasCentreOnBorder(10, 9),
                    FIRST.hasCentreOnBorder(5, 5),
                    FIRST.hasCentreOnBorder(22, 0),
                    FOOTPRINTS.of(4).hasCentreOnBorder(25, 5)
                })
                .containsExactly(true, false, false, false);
        assertThat(new boolean[] {
                    FIRST.meetsAtCentre(FOOTPRINTS.of(1), 10, 9), FIRST.meetsAtCentre(FOOTPRINTS.of(1), 10, 8)
                })
                .containsExactly(true, false);
        assertThat(IntStream.of(1, 3).mapToObj(triangle -> FIRST.isCoplanarWith(FOOTPRINTS.of(triangle))))
                .containsExactly(false, true);
    }

    @Test
    void onlyANeighbourOnTheOtherSideContinuesASurface() {
        assertThat(IntStream.range(1, 6).mapToObj(triangle -> FIRST.continuesAcross(1, FOOTPRINTS.of(triangle))))
                .containsExactly(true, false, false, false, true);
        assertThat(FIRST.continuesAcross(0, FOOTPRINTS.of(1))).isFalse();
    }

    @Test
    void findsWhatIsWithinHalfASample() {
        assertThat(FOOTPRINTS.near(25, 9)).extracting(Footprint::triangle).containsExactly(4);
        assertThat(FOOTPRINTS.near(18, 3)).extracting(Footprint::triangle).containsExactly(0, 1, 2, 3, 5);
        assertThat(FOOTPRINTS.near(2, 3)).extracting(Footprint::triangle).containsExactly(0, 3);
        assertThat(FOOTPRINTS.near(26, 5)).isEmpty();
    }

    @Test
    void aFloorThatReachesBehindTheEyeIsMeasuredWhereItIsSeen() {
        View view = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.25, -2.25, 0, 0, -1, 0}, 16, 16);
        Scene scene = Scene.builder()
                .polygon(new Vector3(0, -1, 9), new Vector3(9, -1, -4), new Vector3(-9, -1, -4))
                .polygon(new Vector3(0, -1, 9), new Vector3(1, -1, 4), new Vector3(-1, -1, 4))
                .build();
        Footprints footprints = new Footprints(Projection.of(scene, view, new Job()));
        Footprint floor = footprints.of(0);
        assertThat(floor.distanceToEdge(1, 8, 12)).isCloseTo(2.5, CLOSELY);
        assertThat(floor.distanceToEdge(0, 8, 12)).isInfinite();
        assertThat(new boolean[] {floor.covers(8, 12), floor.covers(8, 2), floor.needsClipping()})
                .containsExactly(true, false, true);
        assertThat(footprints.of(1).distanceTo(8, 6)).isInfinite();
    }

    @Test
    void anEdgeOnTriangleThatReachesBehindTheEyeIsASegment() {
        View view = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.25, -2.25, 0, 0, -1, 0}, 16, 16);
        Scene scene = Scene.builder()
                .polygon(new Vector3(0, 0, 9), new Vector3(1, 0, -4), new Vector3(-1, 0, -4))
                .polygon(new Vector3(0, 0, 0), new Vector3(1, 0, -4), new Vector3(-1, 0, -4))
                .build();
        Footprints footprints = new Footprints(Projection.of(scene, view, new Job()));
        assertThat(footprints.of(0).distanceTo(0, 7)).isCloseTo(0.5, CLOSELY);
        assertThat(footprints.of(1).distanceTo(8, 8)).isCloseTo(0.5, CLOSELY);
        assertThat(footprints.of(1).distanceTo(12, 8)).isCloseTo(Math.hypot(2.5, 0.5), CLOSELY);
        assertThat(footprints.of(1).nearestAround(8, 8, 0)).isNegative().isInfinite();
    }
}
