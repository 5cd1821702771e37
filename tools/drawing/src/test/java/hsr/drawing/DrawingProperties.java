package hsr.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.algorithm.reference.Reference;
import hsr.algorithm.reference.Sight;
import hsr.algorithm.reference.Sight.Standing;
import hsr.algorithm.weileratherton.WeilerAtherton;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class DrawingProperties {
    /** Large and unrelated, so that a point falls on no single place where a corner touches a line. */
    private static final int[][] WEIGHTS = {{1_000_003, 618_041}, {7, 1_999_999_973}, {1_999_999_973, 11}};

    private static Drawing draw(Specimen specimen, boolean fill) {
        return Drawing.of(specimen.scene(), specimen.view(), new Options(30, true, 0, fill), new Job());
    }

    @Property(seed = "1", tries = 300)
    void drawnLinesAreVisibleToTheReferenceAndHiddenOnesAreNot(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        Sight sight = new Sight(specimen.scene(), specimen.view());
        List<Line> lines = new ArrayList<>(draw(specimen, false).lines());
        Collections.shuffle(lines, new Random(seed));
        // Fractions of thousands of digits are slow.
        for (Line line : lines.subList(0, Math.min(lines.size(), kind == Kind.EXTREME_SCALES ? 2 : 8))) {
            int[] weights = WEIGHTS[lines.indexOf(line) % WEIGHTS.length];
            assertThat(sight.of(line.stretch().exactPoint(weights[0], weights[1])))
                    .as("%s", line)
                    .isEqualTo(line.isVisible() ? Standing.VISIBLE : Standing.HIDDEN);
            Statistics.label("lines")
                    .collect((line.kind() == LineKind.CROSSING ? "crossing " : "edge ") + line.isVisible());
        }
        Statistics.label("lines")
                .coverage(seen -> Stream.of("crossing true", "crossing false", "edge true", "edge false")
                        .forEach(sort -> seen.check(sort).count(count -> count > 20)));
    }

    @Property(seed = "1", tries = 300)
    void aSampleLiesInAFacesFragmentsExactlyWhereTheImageHasThatFace(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        Drawing drawing = draw(specimen, true);
        IdImage image = new IdImage(specimen.view());
        Projection projection = Projection.of(drawing.scene(), specimen.view(), new Job());
        long painted = 0;
        for (Region region : drawing.regions()) {
            painted += Filler.fill(
                    region.fragments(),
                    projection,
                    (row, from, to, triangle) -> image.fill(row, from, to, region.face()),
                    new Job());
            double pieces = region.fragments().stream()
                    .mapToDouble(piece -> Math.abs(area(IntStream.range(0, piece.cornerCount())
                            .mapToObj(k -> Spot.of(projection.roundedCorner(piece, k)))
                            .toList())))
                    .sum();
            assertThat(-region.rings().stream()
                                    .mapToDouble(DrawingProperties::area)
                                    .sum()
                            * specimen.view().samplesAcross()
                            * specimen.view().samplesDown())
                    .isCloseTo(pieces, within(0.2));
        }
        assertThat(image)
                .isEqualTo(new Reference()
                        .prepare(specimen.scene(), new Job())
                        .render(specimen.view(), new Job())
                        .toFaces(specimen.scene()));
        assertThat(painted).isEqualTo(image.covered());
    }

    private static double area(List<Spot> ring) {
        return IntStream.range(0, ring.size())
                        .mapToDouble(k -> ring.get(k).x()
                                        * ring.get((k + 1) % ring.size()).y()
                                - ring.get(k).y()
                                        * ring.get((k + 1) % ring.size()).x())
                        .sum()
                / 2;
    }

    /** No line is missing: wherever two samples side by side show different faces, one runs between them. */
    @Property(seed = "1", tries = 200)
    void aVisibleLinePartsAnyTwoFacesInTheImage(@ForAll Kind kind, @ForAll long seed) {
        Specimen given = kind.generate(seed);
        Scene scene = given.scene().asTriangles();
        View view = given.view().withSamples(1, 1).withCulling(false);
        Drawing drawing = Drawing.of(scene, view, new Options(30, true, 0, false), new Job());
        IdImage image = new WeilerAtherton().prepare(scene, new Job()).render(view, new Job());
        List<List<Spot>> strokes = Strokes.of(drawing).visible().values().stream()
                .flatMap(List::stream)
                .toList();
        for (int row = 0; row < view.rows(); row++) {
            for (int column = 1; column < view.columns(); column++) {
                Coordinate border = new Coordinate(column, row + 0.5);
                if (image.get(column - 1, row) != image.get(column, row)) {
                    assertThat(strokes)
                            .as("at %s", border)
                            .anyMatch(stroke -> Distance.pointToSegmentString(
                                            border,
                                            stroke.stream()
                                                    .map(at -> new Coordinate(at.x(), at.y()))
                                                    .toArray(Coordinate[]::new))
                                    < 0.501);
                }
            }
        }
    }
}
