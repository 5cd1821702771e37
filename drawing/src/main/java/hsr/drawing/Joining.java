package hsr.drawing;

import hsr.drawing.Overdraw.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Joins pieces that end in one spot. Where more than two do, those that go on most nearly straight are joined first.
 */
final class Joining {
    private static final int FREE = -1;

    private final List<Piece> pieces;

    /** Piece k has the ends 2k and 2k + 1. For each end, the one of another piece that it is joined to. */
    private final int[] partners;

    Joining(List<Piece> pieces) {
        this.pieces = pieces;
        partners = new int[2 * pieces.size()];
        Arrays.fill(partners, FREE);
        IntStream.range(0, partners.length)
                .boxed()
                .collect(Collectors.groupingBy(this::spotOf))
                .values()
                .forEach(this::pairUp);
    }

    private Spot spotOf(int end) {
        return end % 2 == 0 ? pieces.get(end / 2).from() : pieces.get(end / 2).to();
    }

    /** In the order of their directions, ends that are half the list apart lie most nearly opposite. */
    private void pairUp(List<Integer> ends) {
        ends.sort(Comparator.comparingDouble(this::directionFrom));
        int half = ends.size() / 2;
        int spare = ends.size() % 2 == 0
                ? 0
                : Collections.max(
                        IntStream.range(0, ends.size()).boxed().toList(),
                        Comparator.comparingDouble(k ->
                                straightness(ends.get((k + 1) % ends.size()), ends.get((k + 1 + half) % ends.size()))));
        for (int k = 1; k <= half; k++) {
            int end = ends.get((spare + k) % ends.size());
            int other = ends.get((spare + k + half) % ends.size());
            partners[end] = other;
            partners[other] = end;
        }
    }

    private double directionFrom(int end) {
        return StrictMath.atan2(
                spotOf(end ^ 1).y() - spotOf(end).y(),
                spotOf(end ^ 1).x() - spotOf(end).x());
    }

    private double straightness(int end, int other) {
        return -StrictMath.cos(directionFrom(end) - directionFrom(other));
    }

    /** The open strokes, and then the loops. */
    List<List<Spot>> strokes() {
        List<List<Spot>> strokes = new ArrayList<>();
        BitSet drawn = new BitSet();
        IntStream all = IntStream.concat(
                IntStream.range(0, partners.length).filter(end -> partners[end] == FREE),
                IntStream.range(0, partners.length));
        for (int start : all.toArray()) {
            List<Spot> stroke = new ArrayList<>(List.of(spotOf(start)));
            for (int end = start; end != FREE && !drawn.get(end / 2); end = partners[end ^ 1]) {
                drawn.set(end / 2);
                stroke.add(spotOf(end ^ 1));
            }
            if (stroke.size() > 1) {
                strokes.add(Polylines.simplified(Polylines.fromACorner(stroke)));
            }
        }
        return strokes;
    }
}
