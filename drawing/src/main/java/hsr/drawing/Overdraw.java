package hsr.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Leaves out of each line what a more important one draws already, as far as rounded coordinates can tell them apart.
 */
final class Overdraw {
    /** A part of a line that the pen draws. */
    record Piece(Line line, Spot from, Spot to) {}

    private static final double NEAR = 0.5 / Spot.STEPS_A_PIXEL;

    private Overdraw() {}

    static List<Piece> withoutRepeats(List<Line> given) {
        List<Line> lines = given.stream()
                .filter(line -> !line.from().snapped().equals(line.to().snapped()))
                .sorted(Comparator.comparing((Line line) -> !line.isVisible()).thenComparing(Line::kind))
                .toList();
        STRtree index = new STRtree();
        IntStream.range(0, lines.size()).forEach(rank -> index.insert(boxOf(lines.get(rank)), rank));
        List<Piece> pieces = new ArrayList<>();
        for (int rank = 0; rank < lines.size(); rank++) {
            Line line = lines.get(rank);
            List<double[]> covered = new ArrayList<>();
            for (Object other : index.query(boxOf(line))) {
                if ((int) other < rank) {
                    shareUnder(line, lines.get((int) other)).ifPresent(covered::add);
                }
            }
            covered.add(new double[] {1, 1});
            covered.sort(Comparator.comparingDouble(shares -> shares[0]));
            double reached = 0;
            for (double[] shares : covered) {
                Spot from = line.from().towards(line.to(), reached);
                Spot to = line.from().towards(line.to(), shares[0]);
                if (shares[0] > reached
                        && (covered.size() == 1 || from.distanceTo(to) > NEAR)
                        && !from.snapped().equals(to.snapped())) {
                    pieces.add(new Piece(line, from.snapped(), to.snapped()));
                }
                reached = Math.max(reached, shares[1]);
            }
        }
        return pieces;
    }

    private static Envelope boxOf(Line line) {
        Envelope box = new Envelope(
                line.from().x(), line.to().x(), line.from().y(), line.to().y());
        box.expandBy(NEAR);
        return box;
    }

    /** The shares of the way along a line between which the other runs with it. */
    private static Optional<double[]> shareUnder(Line line, Line other) {
        double first = other.from().shareAlong(line.from(), line.to());
        double second = other.to().shareAlong(line.from(), line.to());
        double[] shares = {Math.max(0, Math.min(first, second)), Math.min(1, Math.max(first, second))};
        return Optional.of(shares)
                .filter(any -> shares[0] < shares[1]
                        && Arrays.stream(shares)
                                .allMatch(share ->
                                        line.from().towards(line.to(), share).distanceFromLine(other.from(), other.to())
                                                <= NEAR));
    }
}
