package hsr.checking.pixels;

import hsr.harness.Shot;
import hsr.io.ArrayImage;
import hsr.io.DepthKind;
import hsr.io.Text;
import hsr.model.IdImage;
import hsr.model.Labels;
import hsr.model.Scene;
import hsr.model.geometry.DepthGauge;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Looks for depths in millimetres of a scene in metres, or the other way round. */
record UnitHint(Scene scene, Shot shot, IdImage exact) {
    private static final int MOST_SAMPLES = 2_000;
    private static final double LEAST_EXPLAINED = 0.9;
    private static final double TOLERANCE = 1e-3;

    /** One sentence, if so. */
    Optional<String> find(ArrayImage depths, Convention assumed) {
        int[] covered = IntStream.range(0, exact.columns() * exact.rows())
                .filter(sample -> exact.get(sample % exact.columns(), sample / exact.columns()) != IdImage.NOTHING)
                .toArray();
        int stride = covered.length / MOST_SAMPLES + 1;
        int[] samples = IntStream.range(0, covered.length)
                .filter(k -> k % stride == 0)
                .map(k -> covered[k])
                .toArray();
        for (DepthKind kind : List.of(DepthKind.Z, DepthKind.RANGE)) {
            for (double scale : new double[] {1000, 0.001}) {
                if (scale != assumed.depthScale().orElse(1)
                        && explained(samples, depths, assumed.flipY(), kind, scale)
                                > LEAST_EXPLAINED * samples.length) {
                    return Optional.of("Nearly all depths would be right with --depth-scale " + Text.plain(scale)
                            + (kind == assumed.depthKind() ? "" : " and --depth-kind " + Labels.of(kind))
                            + (scale > 1 ? ": they seem" : ": the scene seems") + " to be in millimetres.");
                }
            }
        }
        return Optional.empty();
    }

    private int explained(int[] samples, ArrayImage depths, boolean flipY, DepthKind kind, double scale) {
        DepthGauge gauge = new DepthGauge(scene, shot.view(), shot.positions(), exact);
        double lastPlace = depths.array().precision() == 0 ? 1 : 0;
        int count = 0;
        for (int sample : samples) {
            int column = sample % exact.columns();
            int row = sample / exact.columns();
            double distance = kind == DepthKind.Z ? gauge.axialDistance(column, row) : gauge.range(column, row);
            double right = scale * (shot.planes().nearDistance() + distance);
            double given = depths.get(column, row, flipY);
            count += given != 0 && Math.abs(given - right) <= TOLERANCE * Math.abs(right) + lastPlace ? 1 : 0;
        }
        return count;
    }
}
