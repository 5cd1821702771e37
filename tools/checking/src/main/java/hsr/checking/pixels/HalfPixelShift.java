package hsr.checking.pixels;

import hsr.model.SamplePositions;
import hsr.model.View;
import hsr.model.geometry.Neighbourhood;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Samples that lie half a pixel right of and below the centre, as far as these signs say. */
record HalfPixelShift(int right, int down) {
    /** Those along one axis come first, so that a tie names no more than is known. */
    static Stream<HalfPixelShift> all() {
        return IntStream.range(0, 9)
                .filter(k -> k != 4)
                .mapToObj(k -> new HalfPixelShift(k % 3 - 1, k / 3 - 1))
                .sorted(Comparator.comparingInt(shift -> Math.abs(shift.right * shift.down)));
    }

    View of(View view) {
        double[] matrix = view.matrix();
        for (int k = 0; k < 4; k++) {
            matrix[k] -= right * matrix[12 + k] / view.columns();
            matrix[4 + k] += down * matrix[12 + k] / view.rows();
        }
        return view.withMatrix(matrix);
    }

    /** Through a lens the shift is one in the distorted image, which no matrix gives. */
    SamplePositions of(View view, SamplePositions positions) {
        return (column, row) -> {
            Neighbourhood sample = Neighbourhood.of(view, positions, column, row);
            return sample == null ? null : sample.at(right / 2.0, down / 2.0);
        };
    }

    String describe() {
        String way = Stream.of(
                        right == 0 ? "" : right > 0 ? "right" : "left", down == 0 ? "" : down > 0 ? "down" : "up")
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" and "));
        return "a half-pixel shift (the renderer samples " + way + " of the pixel's centre)";
    }
}
