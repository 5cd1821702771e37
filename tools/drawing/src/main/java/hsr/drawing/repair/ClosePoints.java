package hsr.drawing.repair;

import hsr.drawing.geometry.Sorting;
import hsr.drawing.geometry.Vectors;
import hsr.model.Job;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/** Joins points that are very near each other. They are sorted along one direction, in which those are near too. */
final class ClosePoints {
    /** No row or wall of a model is likely to be at right angles to it. It is shorter than 1, for rounding. */
    private static final Vector3 DIRECTION = new Vector3(0.4142135, 0.3183098, 0.5772156);

    private final Vector3[] points;
    private final int[] order;
    private final int[] positions;
    private final double[] sortedPlaces;

    ClosePoints(Vector3[] points) {
        this.points = points;
        long[] keys = new long[points.length];
        Arrays.setAll(keys, point -> Sorting.keyOf(points[point].dot(DIRECTION)));
        order = Sorting.orderOf(keys);
        positions = new int[points.length];
        sortedPlaces = new double[points.length];
        Arrays.setAll(sortedPlaces, position -> {
            positions[order[position]] = position;
            return points[order[position]].dot(DIRECTION);
        });
    }

    /** Each point that is still free takes all free ones of its kind within its reach. Returns who took each. */
    int[] leaders(IntToDoubleFunction reachOf, IntUnaryOperator kindOf, Job job) {
        int[] leaders = new int[points.length];
        Arrays.fill(leaders, -1);
        for (int point = 0; point < points.length; point++) {
            if (leaders[point] < 0) {
                job.checkpoint();
                gather(point, reachOf.applyAsDouble(point), kindOf, leaders);
            }
        }
        return leaders;
    }

    private void gather(int leader, double reach, IntUnaryOperator kindOf, int[] leaders) {
        leaders[leader] = leader;
        int own = positions[leader];
        for (int step = -1; step <= 1; step += 2) {
            for (int k = own + step;
                    k >= 0 && k < order.length && Math.abs(sortedPlaces[k] - sortedPlaces[own]) <= reach;
                    k += step) {
                int point = order[k];
                if (Vectors.distance(points[leader], points[point]) <= reach
                        && leaders[point] < 0
                        && kindOf.applyAsInt(point) == kindOf.applyAsInt(leader)) {
                    leaders[point] = leader;
                }
            }
        }
    }
}
