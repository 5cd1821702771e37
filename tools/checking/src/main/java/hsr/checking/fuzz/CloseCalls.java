package hsr.checking.fuzz;

import hsr.checking.scenes.Specimen;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.geometry.Footprint;
import hsr.model.geometry.Footprints;
import hsr.model.geometry.Projection;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Tells errors at ties from plain ones. Shrinking rounds coordinates, which makes ties; without this, a textbook
 * renderer's real fault would shrink into a tie that it never claimed to get right.
 */
final class CloseCalls {
    /** In samples and in depth: far more than doubles lose, and far less than scenes in general position leave. */
    private static final double CLOSE = 1e-6;

    private CloseCalls() {}

    /**
     * Whether every sample at which the images differ is on an edge, a crossing or a clipping plane, or very nearly.
     */
    static boolean explain(Specimen specimen, IdImage expected, IdImage actual) {
        Footprints footprints = new Footprints(Projection.of(specimen.scene(), specimen.view(), new Job()));
        for (int row = 0; row < expected.rows(); row++) {
            for (int column = 0; column < expected.columns(); column++) {
                if (expected.get(column, row) != actual.get(column, row)
                        && !isClose(
                                footprints.near(column, row),
                                column,
                                row,
                                specimen.view().depthRange())) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isClose(List<Footprint> near, int column, int row, DepthRange range) {
        double[] depths = DoubleStream.concat(
                        DoubleStream.of(range.nearDepth(), range.farDepth()),
                        near.stream()
                                .filter(triangle -> triangle.covers(column, row))
                                .mapToDouble(triangle -> triangle.nearestAround(column, row, 0)))
                .sorted()
                .toArray();
        return IntStream.range(1, depths.length).anyMatch(k -> depths[k] - depths[k - 1] < CLOSE)
                || near.stream().anyMatch(triangle -> triangle.distanceToBorder(column, row) < CLOSE);
    }
}
