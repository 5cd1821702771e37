package hsr.drawing;

import hsr.model.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Finds the points that are very near one of them. They are sorted along one direction, in which those are near too.
 */
final class ClosePoints {
    /** No row or wall of a model is likely to be at right angles to it. It is shorter than 1, for rounding. */
    private static final Vector3 DIRECTION = new Vector3(0.4142135, 0.3183098, 0.5772156);

    private final List<Vector3> points;
    private final double[] places;
    private final double[] sortedPlaces;
    private final int[] order;

    ClosePoints(List<Vector3> points) {
        this.points = points;
        places = new double[points.size()];
        Arrays.setAll(places, point -> points.get(point).dot(DIRECTION));
        sortedPlaces = places.clone();
        Arrays.sort(sortedPlaces);
        order = new int[places.length];
        int[] taken = new int[places.length];
        for (int point = 0; point < places.length; point++) {
            int first = firstFrom(places[point]);
            order[first + taken[first]++] = point;
        }
    }

    private int firstFrom(double place) {
        int found = Arrays.binarySearch(sortedPlaces, place);
        int first = found < 0 ? -found - 1 : found;
        while (first > 0 && sortedPlaces[first - 1] >= place) {
            first--;
        }
        return first;
    }

    /** The point itself is among them. */
    void forEachWithin(int point, double distance, IntConsumer action) {
        for (int k = firstFrom(places[point] - distance);
                k < order.length && sortedPlaces[k] <= places[point] + distance;
                k++) {
            if (Vectors.distance(points.get(point), points.get(order[k])) <= distance) {
                action.accept(order[k]);
            }
        }
    }
}
