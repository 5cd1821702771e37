package hsr.drawing;

import hsr.drawing.Overdraw.Piece;
import hsr.model.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Joins pieces that end in one spot, as far as rounding tells. Where more than two do, those that go on most nearly
 * straight are joined first.
 */
final class Joining {
    private static final int FREE = -1;

    private static final int CELLS_A_SIDE = 1 << 15;

    /** In pixels. Equal spots may be rounded to either side of a step. */
    private static final double LEAST_REACH = 1.5 / Spot.STEPS_A_PIXEL;

    private final Job job;

    /**
     * For each end: its x and y, and how far it reaches. Ends are visited in the order of their places, not of memory.
     */
    private final double[] places;

    private final double cellSide;

    /** Piece k has the ends 2k and 2k + 1. For each end, the one of another piece that it is joined to. */
    private final int[] partners;

    Joining(List<Piece> pieces, Job job) {
        this.job = job;
        partners = new int[2 * pieces.size()];
        Arrays.fill(partners, FREE);
        places = new double[3 * partners.length];
        double most = 0;
        for (int end = 0; end < partners.length; end++) {
            Piece piece = pieces.get(end / 2);
            Spot spot = end % 2 == 0 ? piece.from() : piece.to();
            places[3 * end] = spot.x();
            places[3 * end + 1] = spot.y();
            places[3 * end + 2] = Math.max(LEAST_REACH, 2 * piece.line().blur());
            most = Math.max(most, Math.max(spot.x(), spot.y()));
        }
        cellSide = Math.max(LEAST_REACH, most / CELLS_A_SIDE);
        gatherEnds();
    }

    /** Each end that is still free takes all free ones within its line's blur, and gives them its spot. */
    private void gatherEnds() {
        // By column, and then by row, so that the ends near one are in a few runs.
        long[] keys = new long[partners.length];
        Arrays.setAll(keys, end -> (long) cellOf(places[3 * end], places[3 * end + 1]) << 32 | end);
        Arrays.sort(keys);
        BitSet taken = new BitSet();
        for (int next = 0; next < keys.length; next++) {
            int end = (int) keys[next];
            if (taken.get(end)) {
                continue;
            }
            job.checkpoint();
            Spot spot = spotOf(end);
            double reach = places[3 * end + 2];
            List<Integer> ends = new ArrayList<>(List.of(end));
            taken.set(end);
            int top = indexOf(spot.y() - reach);
            int bottom = indexOf(spot.y() + reach);
            for (int column = Math.max(indexOf(spot.x() - reach), (int) (keys[next] >> 32) / CELLS_A_SIDE);
                    column <= indexOf(spot.x() + reach);
                    column++) {
                long first = (long) (column * CELLS_A_SIDE + top) << 32;
                long last = (long) (column * CELLS_A_SIDE + bottom + 1) << 32;
                // All earlier ends are taken.
                int found = first <= keys[next] ? next : Arrays.binarySearch(keys, next, keys.length, first);
                for (int k = found < 0 ? -found - 1 : found; k < keys.length && keys[k] < last; k++) {
                    int other = (int) keys[k];
                    if (!taken.get(other)
                            && spotOf(other).distanceTo(spot) <= reach
                            && spotOf(other ^ 1).distanceTo(spot) > 0) {
                        taken.set(other);
                        System.arraycopy(places, 3 * end, places, 3 * other, 2);
                        ends.add(other);
                    }
                }
            }
            pairUp(ends);
        }
    }

    private int indexOf(double place) {
        return (int) Math.max(0, Math.min(CELLS_A_SIDE - 1, place / cellSide));
    }

    private int cellOf(double x, double y) {
        return indexOf(x) * CELLS_A_SIDE + indexOf(y);
    }

    private Spot spotOf(int end) {
        return new Spot(places[3 * end], places[3 * end + 1]);
    }

    /** In the order of their directions, ends that are half the list apart lie most nearly opposite. */
    private void pairUp(List<Integer> ends) {
        if (ends.size() > 2) {
            ends.sort(Comparator.comparingDouble(this::directionFrom));
        }
        int half = ends.size() / 2;
        int spare = (ends.size() % 2 == 0 || half == 0)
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
            job.checkpoint();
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
