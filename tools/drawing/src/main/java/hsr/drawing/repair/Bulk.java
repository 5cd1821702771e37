package hsr.drawing.repair;

import hsr.drawing.geometry.Vectors;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Measures of some points, in which strays have no say.
 *
 * @param magnitude the size of the largest coordinate
 * @param size about the longest distance; unlike a box's diagonal, it does not grow when the points are turned
 */
record Bulk(double magnitude, double diagonal, double size) {
    /** A point that is this many times farther from the middle than most are is a stray. */
    private static final double STRAY = 1e4;

    /** An even sample is as good for telling strays. */
    private static final int MOST_SAMPLED = 31;

    static Bulk of(List<Vector3> all) {
        return of(all, withStrays(all));
    }

    /** Given their measures with any strays. */
    static Bulk of(List<Vector3> all, Bulk whole) {
        Vector3[] sample = new Vector3[Math.min(all.size(), MOST_SAMPLED)];
        Arrays.setAll(sample, k -> all.get((int) ((long) k * all.size() / sample.length)));
        Vector3 middle =
                new Vector3(median(sample, Vector3::x), median(sample, Vector3::y), median(sample, Vector3::z));
        double reach = STRAY * median(sample, at -> Vectors.distance(middle, at));
        return whole.diagonal <= reach
                ? whole
                : withStrays(all.stream()
                        .filter(at -> Vectors.distance(middle, at) <= reach)
                        .toList());
    }

    static Bulk withStrays(List<Vector3> points) {
        Vector3 end = Vectors.farthest(points, points.get(0));
        double[] box = {end.x(), end.y(), end.z(), end.x(), end.y(), end.z()};
        for (Vector3 point : points) {
            widen(box, point);
        }
        Vector3 low = new Vector3(box[0], box[1], box[2]);
        Vector3 high = new Vector3(box[3], box[4], box[5]);
        return new Bulk(
                Math.max(Vectors.magnitude(low), Vectors.magnitude(high)),
                Vectors.distance(low, high),
                Vectors.distance(end, Vectors.farthest(points, end)));
    }

    private static void widen(double[] box, Vector3 point) {
        box[0] = Math.min(box[0], point.x());
        box[1] = Math.min(box[1], point.y());
        box[2] = Math.min(box[2], point.z());
        box[3] = Math.max(box[3], point.x());
        box[4] = Math.max(box[4], point.y());
        box[5] = Math.max(box[5], point.z());
    }

    private static double median(Vector3[] sample, ToDoubleFunction<Vector3> measure) {
        double[] values = new double[sample.length];
        Arrays.setAll(values, k -> measure.applyAsDouble(sample[k]));
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
