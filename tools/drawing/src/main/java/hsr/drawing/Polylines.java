package hsr.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Work on one run of spots. */
final class Polylines {
    private Polylines() {}

    static double length(List<Spot> spots) {
        return IntStream.range(1, spots.size())
                .mapToDouble(k -> spots.get(k - 1).distanceTo(spots.get(k)))
                .sum();
    }

    /** Without the spots that lie in a straight run, but for their rounding. */
    static List<Spot> simplified(List<Spot> spots) {
        if (spots.size() < 3) {
            return spots;
        }
        Coordinate[] given =
                spots.stream().map(spot -> new Coordinate(spot.x(), spot.y())).toArray(Coordinate[]::new);
        Coordinate[] kept = DouglasPeuckerSimplifier.simplify(
                        new GeometryFactory().createLineString(given), 1.5 / Spot.STEPS_A_PIXEL)
                .getCoordinates();
        return Arrays.stream(kept).map(at -> new Spot(at.x, at.y)).toList();
    }

    /** A loop, started again where it is not in the middle of a side; any other run as it is. */
    static List<Spot> fromACorner(List<Spot> spots) {
        if (spots.size() < 4 || !spots.get(0).equals(spots.get(spots.size() - 1))) {
            return spots;
        }
        int corner = spots.indexOf(Collections.max(spots, Comparator.comparingDouble(spots.get(0)::distanceTo)));
        return Stream.concat(spots.stream().skip(corner), spots.subList(1, corner + 1).stream())
                .toList();
    }

    static List<Spot> reversed(List<Spot> spots) {
        List<Spot> reversed = new ArrayList<>(spots);
        Collections.reverse(reversed);
        return reversed;
    }

    /** Dashes and gaps of about these lengths, fitted so that a dash is at each end. */
    static List<List<Spot>> dashes(List<Spot> spots, double dash, double gap) {
        double length = length(spots);
        long count = Math.max(1, Math.round((length + gap) / (dash + gap)));
        double fit = length / ((double) count * (dash + gap) - gap);
        List<List<Spot>> dashes = new ArrayList<>();
        List<Spot> open = new ArrayList<>(List.of(spots.get(0)));
        boolean isDrawing = true;
        double untilChange = dash * fit;
        for (int k = 1; k < spots.size(); k++) {
            double step = spots.get(k - 1).distanceTo(spots.get(k));
            for (; untilChange < step && dashes.size() + (isDrawing ? 1 : 0) < count; isDrawing = !isDrawing) {
                Spot change = spots.get(k - 1).towards(spots.get(k), untilChange / step);
                open.add(change);
                if (isDrawing) {
                    dashes.add(open);
                }
                open = new ArrayList<>(List.of(change));
                untilChange += (isDrawing ? gap : dash) * fit;
            }
            untilChange -= step;
            open.add(spots.get(k));
        }
        dashes.add(open);
        return dashes;
    }

    /** Twice the area of a polygon: positive if its inside is to the left for y upwards. */
    static double doubledArea(List<Spot> corners) {
        double sum = 0;
        for (int k = 2; k < corners.size(); k++) {
            Spot first = corners.get(0);
            sum += (corners.get(k - 1).x() - first.x()) * (corners.get(k).y() - first.y())
                    - (corners.get(k - 1).y() - first.y()) * (corners.get(k).x() - first.x());
        }
        return sum;
    }

    /** The x and y of a polygon's corners, in the order that makes its area positive. */
    static double[] withInsideToTheLeft(List<Spot> corners) {
        List<Spot> ordered = doubledArea(corners) < 0 ? reversed(corners) : corners;
        double[] outline = new double[2 * corners.size()];
        Arrays.setAll(
                outline,
                k -> k % 2 == 0 ? ordered.get(k / 2).x() : ordered.get(k / 2).y());
        return outline;
    }
}
