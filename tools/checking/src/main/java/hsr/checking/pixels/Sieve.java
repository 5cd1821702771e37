package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.io.ComputedArray;
import hsr.io.DepthImage;
import hsr.io.SurfaceImage;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.geometry.DepthGauge;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Passes over whole images on all threads, and leaves the few samples that need a closer look. Samples are counted in
 * reading order, and come in that order.
 */
final class Sieve {
    /** Marks samples of a row, among those of its band. */
    @FunctionalInterface
    private interface RowTest {
        void mark(int row, BitSet marks);
    }

    private final SurfaceImage exact;
    private final int columns;

    Sieve(SurfaceImage exact) {
        this.exact = exact;
        columns = exact.triangles().columns();
    }

    /** Every sample that is not among these is right. */
    IntStream doubtful(@Nullable GivenIds ids, @Nullable GivenDepths depths) {
        DepthImage measured = depths == null ? null : depths.asTheyShouldBe(exact);
        return marked(() -> {
            int[] triangles = new int[columns];
            double[] stored = new double[columns];
            double[] right = new double[columns];
            ComputedArray.Rows gauge = measured == null ? null : measured.band();
            return (row, marks) -> {
                exact.triangles().getRow(row, triangles);
                if (ids != null) {
                    ids.image().getRow(row, ids.convention().flipY(), stored);
                    markIds(ids, stored, triangles, marks, firstBitOf(row));
                }
                if (depths != null && gauge != null) {
                    depths.getRow(row, stored);
                    gauge.fill(row, right);
                    markDepths(depths, stored, right, triangles, row, marks);
                }
            };
        });
    }

    private void markIds(GivenIds ids, double[] stored, int[] triangles, BitSet marks, int first) {
        IdKind kind = ids.convention().idKind();
        Scene scene = exact.scene();
        boolean isRight = false;
        for (int column = 0; column < columns; column++) {
            // Ids come in runs, which are read once.
            if (column == 0 || stored[column] != stored[column - 1] || triangles[column] != triangles[column - 1]) {
                isRight = ids.idOf(stored[column]) == kind.idOf(triangles[column], scene);
            }
            if (!isRight) {
                marks.set(first + column);
            }
        }
    }

    /** Beside a wrong id, a background depth is left alone, since reading that id may fail. */
    private void markDepths(
            GivenDepths depths, double[] stored, double[] right, int[] triangles, int row, BitSet marks) {
        int first = firstBitOf(row);
        for (int column = 0; column < columns; column++) {
            boolean isRight = triangles[column] != IdImage.NOTHING
                    ? depths.isCertainly(stored[column], right[column])
                    : !marks.get(first + column) && depths.mayBeBackground(stored[column], column, row);
            if (!isRight) {
                marks.set(first + column);
            }
        }
    }

    private int firstBitOf(int row) {
        return row % DepthGauge.BAND_ROWS * columns;
    }

    /** Those that pass a test, which several threads put at once. */
    IntStream where(IntPredicate test) {
        return marked(() -> (row, marks) -> {
            for (int column = 0; column < columns; column++) {
                if (test.test(row * columns + column)) {
                    marks.set(firstBitOf(row) + column);
                }
            }
        });
    }

    private IntStream marked(Supplier<RowTest> tests) {
        int rows = exact.triangles().rows();
        int height = DepthGauge.BAND_ROWS;
        List<BitSet> bands =
                Stream.generate(BitSet::new).limit((rows + height - 1) / height).toList();
        new Job(exact.threads()).inParallel(bands.size(), () -> {
            RowTest test = tests.get();
            return band -> {
                for (int row = band * height; row < Math.min(rows, (band + 1) * height); row++) {
                    test.mark(row, bands.get(band));
                }
            };
        });
        return IntStream.range(0, bands.size())
                .flatMap(band -> bands.get(band).stream().map(bit -> band * height * columns + bit));
    }
}
