package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Barycentrics;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.StatisticsReport;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class OutputProperties {
    /** Fractions of thousands of digits are slow. */
    private static int triesFor(Kind kind) {
        return kind == Kind.EXTREME_SCALES ? 1 : 8;
    }

    @Property(seed = "1", tries = 100)
    void barycentricWeightsAreThoseOfTheSightLine(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        View view = specimen.view();
        IdImage image = Runs.CATALOGUE
                .quickestForOneFrame()
                .algorithm()
                .prepare(specimen.scene(), new Job())
                .render(view, new Job());
        Barycentrics weights = new Barycentrics(specimen.scene(), view);
        int stride = 1 + view.columns() * view.rows() / (2 * triesFor(kind));
        for (int sample = 0; sample < view.columns() * view.rows(); sample++) {
            int column = sample % view.columns();
            int row = sample / view.columns();
            if (image.get(column, row) != IdImage.NOTHING && sample % stride == stride / 2) {
                Vector3 given = weights.at(image.get(column, row), column, row);
                assertThat(new double[] {given.x(), given.y(), given.z()})
                        .containsExactly(
                                weightsAt(specimen, image.get(column, row), column, row),
                                within(Barycentrics.ACCURACY));
            }
        }
    }

    /** The weights that take the corners' offsets from the sight line to zero, in decimals with no rounding. */
    private static double[] weightsAt(Specimen specimen, int triangle, int column, int row) {
        int columns = specimen.view().columns();
        int rows = specimen.view().rows();
        BigDecimal[] across = new BigDecimal[3];
        BigDecimal[] up = new BigDecimal[3];
        for (int k = 0; k < 3; k++) {
            int vertex = specimen.scene().vertex(triangle, k);
            BigDecimal w = clip(specimen, vertex, 3);
            across[k] = times(clip(specimen, vertex, 0), columns).subtract(times(w, 2 * column + 1 - columns));
            up[k] = times(clip(specimen, vertex, 1), rows).subtract(times(w, rows - 2 * row - 1));
        }
        BigDecimal[] areas = IntStream.range(0, 3)
                .mapToObj(k -> across[(k + 1) % 3]
                        .multiply(up[(k + 2) % 3])
                        .subtract(across[(k + 2) % 3].multiply(up[(k + 1) % 3])))
                .toArray(BigDecimal[]::new);
        BigDecimal sum = areas[0].add(areas[1]).add(areas[2]);
        return Stream.of(areas)
                .mapToDouble(area -> area.divide(sum, MathContext.DECIMAL64).doubleValue())
                .toArray();
    }

    private static BigDecimal clip(Specimen specimen, int vertex, int row) {
        double[] matrix = specimen.view().matrix();
        return IntStream.range(0, 3)
                .mapToObj(axis -> times(
                        new BigDecimal(matrix[4 * row + axis]), specimen.scene().coordinate(vertex, axis)))
                .reduce(new BigDecimal(matrix[4 * row + 3]), BigDecimal::add);
    }

    private static BigDecimal times(BigDecimal number, double factor) {
        return number.multiply(new BigDecimal(factor));
    }
}
