package hsr.model.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinearOnScreenTest {
    @ParameterizedTest
    @CsvSource({
        "10, 20, true",
        "17, 20, true",
        "18, 20, false",
        "20, 20, false",
        "22, 20, false",
        "23, 20, true",
        "10, 23, true",
        "10, 24, false",
        "10, 26, false",
        "10, 27, true",
        "0, 25, true",
        "0, 29, false"
    })
    void itIsSharpUnlessItsTermsCancelToAnEighth(int column, int row, boolean isSharp) {
        assertThat(new LinearOnScreen(10, 20, 40, -4, -8).isSharpAt(column, row))
                .isEqualTo(isSharp);
    }

    @Test
    void aSlopeThatOverflowsIsSharpOnlyAtItsOwnSample() {
        LinearOnScreen steep = new LinearOnScreen(10, 20, 1, Double.POSITIVE_INFINITY, 0);
        assertThat(List.of(steep.isSharpAt(10, 20), steep.isSharpAt(11, 20), steep.isSharpAt(10, 21)))
                .containsExactly(true, false, false);
    }
}
