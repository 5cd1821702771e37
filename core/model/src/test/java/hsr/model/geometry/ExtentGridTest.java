package hsr.model.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtentGridTest {
    private static Extent square(double left, double top, double side) {
        return new Extent(left, left + side, top, top + side, 0, 0);
    }

    /** The squares of the grid are then as large as the extents, or a quarter of the window's share for each. */
    @ParameterizedTest
    @CsvSource({"3, 3", "0.01, 2"})
    void aGridHasSquaresOfTheSizeThatSuitsItsExtents(double side, double square) {
        AtomicInteger cells = new AtomicInteger();
        ExtentGrid<Integer> grid = ExtentGrid.fittedTo(
                Collections.nCopies(18, square(100, 200, side)),
                new SampleBox(100, 124, 200, 212),
                cells::getAndIncrement);
        assertThat(cells.get()).isEqualTo((int) ((24 / square + 1) * (12 / square + 1)));
        List<Integer> under = new ArrayList<>();
        grid.forEachCellUnder(square(100 + 2.5 * square, 200 + 1.5 * square, 0), under::add);
        assertThat(under).containsExactly((int) (24 / square + 1) + 2);
    }

    @Test
    void itsOwnWindowIsJustRoundTheExtents() {
        AtomicInteger cells = new AtomicInteger();
        ExtentGrid.fittedTo(
                List.of(square(100, 200, 4), square(107.5, 203.5, 4), square(100, 200, 4)), cells::getAndIncrement);
        assertThat(cells.get()).isEqualTo((12 / 4 + 1) * (8 / 4 + 1));
    }
}
