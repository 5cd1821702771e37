package hsr.drawing.output;

import hsr.drawing.Spot;
import hsr.drawing.geometry.Polylines;
import hsr.drawing.geometry.Sorting;
import hsr.model.IntList;
import hsr.model.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Joins pieces that end in one spot, as far as rounding tells. Where more than two do, those that go on most nearly
 * straight are joined first.
 */
public final class Joining {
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

    /** Overdraw.Piece k has the ends 2k and 2k + 1. For each end, the one of another piece that it is joined to. */
    private final int[] partners;

    public Joining(List<Overdraw.Piece> pieces, Job job) {
        this.job = job;
        partners = new int[2 * pieces.size()];
        Arrays.fill(partners, FREE);
        places = new double[3 * partners.length];
        double most = 0;
        for (int end = 0; end < partners.length; end++) {
            Overdraw.Piece piece = pieces.get(end / 2);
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
        long[] cells = new long[partners.length];
        Arrays.setAll(cells, end -> cellOf(places[3 * end], places[3 * end + 1]));
        int[] order = Sorting.orderOf(cells);
        long[] keys = new long[order.length];
        Arrays.setAll(keys, k -> cells[order[k]] << 32 | order[k]);
        boolean[] taken = new boolean[keys.length];
        IntList ends = new IntList();
        for (int next = 0; next < keys.length; next++) {
            if (!taken[order[next]]) {
                job.checkpoint();
                gather(next, keys, taken, ends);
                if (ends.size() == 2) {
                    join(ends.get(0), ends.get(1));
                } else if (ends.size() > 2) {
                    pairUp(ends);
                }
            }
        }
    }

    private void gather(int next, long[] keys, boolean[] taken, IntList ends) {
        int end = (int) keys[next];
        Spot spot = spotOf(end);
        double reach = places[3 * end + 2];
        ends.clear();
        ends.add(end);
        taken[end] = true;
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
                if (!taken[other]
                        && spotOf(other).distanceTo(spot) <= reach
                        && spotOf(other ^ 1).distanceTo(spot) > 0) {
                    taken[other] = true;
                    places[3 * other] = spot.x();
                    places[3 * other + 1] = spot.y();
                    ends.add(other);
                }
            }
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
    private void pairUp(IntList given) {
        int count = given.size();
        long[] keys = new long[count];
        Arrays.setAll(keys, k -> (long) Float.floatToIntBits((float) directionFrom(given.get(k))) << 32 | given.get(k));
        Arrays.sort(keys);
        int half = count / 2;
        int spare = 0;
        for (int k = 1; k < count && count % 2 == 1; k++) {
            spare = bendAfter(k, keys) < bendAfter(spare, keys) ? k : spare;
        }
        for (int k = 1; k <= half; k++) {
            join((int) keys[(spare + k) % count], (int) keys[(spare + k + half) % count]);
        }
    }

    private double bendAfter(int spare, long[] keys) {
        double first = directionFrom((int) keys[(spare + 1) % keys.length]);
        double second = directionFrom((int) keys[(spare + 1 + keys.length / 2) % keys.length]);
        return Math.abs(Math.abs(first - second) - 2);
    }

    private double directionFrom(int end) {
        return spotOf(end).turnTo(spotOf(end ^ 1));
    }

    private void join(int end, int other) {
        partners[end] = other;
        partners[other] = end;
    }

    /** The open strokes, and then the loops. */
    public List<List<Spot>> strokes() {
        List<List<Spot>> strokes = new ArrayList<>();
        boolean[] drawn = new boolean[partners.length / 2];
        for (int k = 0; k < 2 * partners.length; k++) {
            int start = k < partners.length ? k : k - partners.length;
            if (!drawn[start / 2] && (partners[start] == FREE || k != start)) {
                strokes.add(strokeFrom(start, drawn));
            }
        }
        return strokes;
    }

    private List<Spot> strokeFrom(int start, boolean[] drawn) {
        job.checkpoint();
        List<Spot> stroke = new ArrayList<>();
        stroke.add(spotOf(start));
        for (int end = start; end != FREE && !drawn[end / 2]; end = partners[end ^ 1]) {
            drawn[end / 2] = true;
            stroke.add(spotOf(end ^ 1));
        }
        return Polylines.simplified(Polylines.fromACorner(stroke));
    }
}
