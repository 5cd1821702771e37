package hsr.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ViewTest {
    private static double[] diagonal(double entry) {
        return new double[] {entry, 0, 0, 0, 0, entry, 0, 0, 0, 0, entry, 0, 0, 0, 0, entry};
    }

    @Test
    void samplesMultiplyPixels() {
        View view =
                View.of(diagonal(1), 5, 3).withSamples(4, 2).withCulling(true).withDepthRange(DepthRange.REVERSED);
        assertThat(new int[] {view.width(), view.height(), view.columns(), view.rows()})
                .containsExactly(5, 3, 20, 6);
        assertThat(view.toString()).startsWith("5x3 pixels of 4x2 samples").endsWith("REVERSED, culling all");
    }

    @Test
    void singularityIsJudgedExactly() {
        assertThat(View.of(diagonal(Double.MIN_VALUE), 1, 1).matrix()).isEqualTo(diagonal(Double.MIN_VALUE));
        double[] dependent = {1, 2, 3, 4, 0.1, 0.7, 0.3, 0.9, 0.2, 1.4, 0.6, 1.8, 0, 0, 0, 1};
        assertThatThrownBy(() -> View.of(dependent, 1, 1)).hasMessageContaining("singular");
    }

    @Test
    void refusesBadNumbersAndSizes() {
        double[] undefined = diagonal(1);
        undefined[6] = Double.NaN;
        assertThatThrownBy(() -> View.of(undefined, 1, 1)).hasMessage("matrix entry m12 is NaN, not finite");
        assertThatThrownBy(() -> View.of(new double[9], 1, 1)).hasMessageContaining("16 numbers");
        assertThatThrownBy(() -> View.of(diagonal(1), 0, 1)).hasMessageContaining("at least 1x1");
        assertThatThrownBy(() -> View.of(diagonal(1), 1, 1).withSamples(1, 0)).hasMessageContaining("at least 1x1");
        View largest = View.of(diagonal(1), 1 << 20, 1 << 10);
        assertThatThrownBy(() -> largest.withSamples(1, 2)).hasMessageContaining("over the limit");
        assertThatThrownBy(() -> View.of(diagonal(1), 1 << 20, 1).withSamples(2, 1))
                .hasMessageContaining("over the limit");
    }

    @ParameterizedTest
    @EnumSource
    void inOpenGlsRangeTheNearPlaneIsAtMinusOneAndTheFarOneAtOne(DepthRange range) {
        View view = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3, 5, 0, 0, 0, 2}, 4, 4)
                .withDepthRange(range);
        double[] matrix = view.matrixInOpenGlRange();
        DoubleUnaryOperator depthThere = depth -> (matrix[10] * (2 * depth - 5) / 3 + matrix[11]) / matrix[15];
        assertThat(List.of(depthThere.applyAsDouble(range.near()), depthThere.applyAsDouble(range.far())))
                .containsExactly(-1.0, 1.0);
        assertThat(matrix).startsWith(1, 0, 0, 0, 0, 1, 0, 0).endsWith(0, 0, 0, 2);
    }

    @ParameterizedTest
    @CsvSource({"NONE, false, false", "ALL, true, true", "BY_MATERIAL, false, true"})
    void cullingByMaterialSparesFacesWithTwoSides(Culling culling, boolean ofTwoSided, boolean ofSingleSided) {
        Scene scene = Scene.builder()
                .polygon(Vector3.ZERO, Vector3.X_AXIS, Vector3.Y_AXIS)
                .style(new FaceStyle(0, 1, "", true))
                .face(0, 1, 2)
                .build();
        View view = Camera.DEFAULT.view(scene, 4, 4).withCulling(culling);
        assertThat(List.of(view.cullsBackFaces(), view.cullsBackOf(scene, 0), view.cullsBackOf(scene, 1)))
                .containsExactly(ofTwoSided, ofTwoSided, ofSingleSided);
    }
}
