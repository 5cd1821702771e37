package hsr.drawing.output;

import hsr.drawing.Line;
import hsr.drawing.Spot;
import hsr.drawing.geometry.Batches;
import hsr.drawing.output.Overdraw.Cover;
import hsr.model.IntList;
import hsr.model.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Finds the lines that run along each other. It sorts them by direction, then by their offset across that direction,
 * and last by their place along it, so that lines which only cross are never compared.
 */
final class Alignments {
    private static final int DIRECTIONS = 256;

    /**
     * In pixels. A shorter line is sought under no more directions than one this long; at worst a dot is drawn twice.
     */
    private static final double SPECK = 1;

    /** Places are sorted as whole numbers of these steps a pixel, which hold those of the largest picture. */
    private static final double STEPS = 512;

    /** Of a line in the frame of one direction, widened by its nearness: its least and most across, and along. */
    private static final int LOW = 0;

    private static final int HIGH = 1;
    private static final int START = 2;
    private static final int END = 3;

    private final List<Line> lines;
    /** For each line: x and y of both ends, and its nearness. */
    private final double[] flat;

    private final int[] members;
    private final int[] extents;
    private final BitSet whollyCovered = new BitSet();
    private final List<Cover> covers = new ArrayList<>();
    private final Job job;

    /** Where earlier lines of the list cover later ones. Some covers come twice, and a line's last may be its whole. */
    static List<Cover> among(List<Line> lines, Job job) {
        IntList[] byDirection = new IntList[DIRECTIONS];
        Arrays.setAll(byDirection, direction -> new IntList());
        double[] flat = new double[5 * lines.size()];
        int[] directions = new int[2 * lines.size()];
        Batches.forEach(lines.size(), job, index -> enter(lines.get(index), index, flat, directions));
        for (int index = 0; index < lines.size(); index++) {
            for (int k = directions[2 * index]; k <= directions[2 * index + 1]; k++) {
                byDirection[k & (DIRECTIONS - 1)].add(index);
            }
        }
        List<List<Cover>> covers = new ArrayList<>(Collections.nCopies(DIRECTIONS, List.of()));
        job.inParallel(
                DIRECTIONS,
                () -> direction -> covers.set(
                        direction,
                        new Alignments(lines, flat, byDirection[direction].toArray(), direction, job).sweepAcross()));
        return covers.stream().flatMap(List::stream).toList();
    }

    /** Notes its ends, and the first and last direction that it may have. */
    private static void enter(Line line, int index, double[] flat, int[] directions) {
        Spot from = line.from();
        Spot to = line.to();
        double near = Overdraw.nearnessOf(line);
        flat[5 * index] = from.x();
        flat[5 * index + 1] = from.y();
        flat[5 * index + 2] = to.x();
        flat[5 * index + 3] = to.y();
        flat[5 * index + 4] = near;
        double turn = from.turnTo(to);
        // A short line's direction is in doubt, so it may stand under several.
        double doubt = Math.min(1, 2 * near / Math.max(SPECK, from.distanceTo(to)));
        directions[2 * index] = directionOf(turn - doubt);
        directions[2 * index + 1] = Math.min(directions[2 * index] + DIRECTIONS - 1, directionOf(turn + doubt));
    }

    private static int directionOf(double turn) {
        return (int) Math.round(turn * DIRECTIONS / 2);
    }

    private Alignments(List<Line> lines, double[] flat, int[] members, int direction, Job job) {
        this.lines = lines;
        this.flat = flat;
        this.members = members;
        this.job = job;
        double across = 1 - 2.0 * direction / DIRECTIONS;
        double down = 1 - Math.abs(across);
        double cosine = STEPS * across / Math.sqrt(across * across + down * down);
        double sine = STEPS * down / Math.sqrt(across * across + down * down);
        extents = new int[4 * members.length];
        for (int item = 0; item < members.length; item++) {
            int at = 5 * members[item];
            double near = STEPS * flat[at + 4];
            setRange(
                    4 * item + LOW,
                    flat[at + 1] * cosine - flat[at] * sine,
                    flat[at + 3] * cosine - flat[at + 2] * sine,
                    near);
            setRange(
                    4 * item + START,
                    flat[at] * cosine + flat[at + 1] * sine,
                    flat[at + 2] * cosine + flat[at + 3] * sine,
                    near);
        }
    }

    private void setRange(int at, double one, double other, double near) {
        extents[at] = (int) Math.floor(Math.min(one, other) - near);
        extents[at + 1] = (int) Math.floor(Math.max(one, other) + near);
    }

    private int get(long key, int part) {
        return extents[4 * (int) key + part];
    }

    /** Each key holds an item in its lower half. */
    private void sortBy(int part, long[] keys, int from, int to) {
        for (int k = from; k < to; k++) {
            keys[k] = (long) get(keys[k], part) << 32 | (int) keys[k];
        }
        Arrays.sort(keys, from, to);
    }

    private List<Cover> sweepAcross() {
        long[] keys = new long[members.length];
        Arrays.setAll(keys, item -> item);
        sortBy(LOW, keys, 0, keys.length);
        for (int first = 0, next; first < keys.length; first = next) {
            int high = get(keys[first], HIGH);
            for (next = first + 1; next < keys.length && get(keys[next], LOW) <= high; next++) {
                high = Math.max(high, get(keys[next], HIGH));
            }
            if (next > first + 1) {
                sortBy(START, keys, first, next);
                sweepAlong(keys, first, next);
            }
        }
        return covers;
    }

    /** The keys that are still open are kept at the start of the band. */
    private void sweepAlong(long[] keys, int from, int to) {
        int endOfOpen = from;
        for (int next = from; next < to; next++) {
            job.checkpoint();
            long key = keys[next];
            int kept = from;
            for (int k = from; k < endOfOpen; k++) {
                long other = keys[k];
                if (get(other, END) >= get(key, START) && !whollyCovered.get((int) other)) {
                    keys[kept++] = other;
                    if (get(other, LOW) <= get(key, HIGH) && get(key, LOW) <= get(other, HIGH)) {
                        compare(Math.min((int) key, (int) other), Math.max((int) key, (int) other));
                    }
                }
            }
            keys[kept] = key;
            endOfOpen = kept + 1;
        }
    }

    /** Whether all of a line is on one side of another, and not near it. */
    private boolean isBeside(int line, int other) {
        double dx = flat[other + 2] - flat[other];
        double dy = flat[other + 3] - flat[other + 1];
        double start = dx * (flat[line + 1] - flat[other + 1]) - dy * (flat[line] - flat[other]);
        double end = dx * (flat[line + 3] - flat[other + 1]) - dy * (flat[line + 2] - flat[other]);
        double near = Math.max(flat[line + 4], flat[other + 4]) * (Math.abs(dx) + Math.abs(dy));
        return Math.min(start, end) > near || Math.max(start, end) < -near;
    }

    private void compare(int earlier, int later) {
        Cover cover = (whollyCovered.get(later) || isBeside(5 * members[later], 5 * members[earlier]))
                ? null
                : Overdraw.coverOf(members[later], members[earlier], lines);
        if (cover != null) {
            covers.add(cover);
            whollyCovered.set(later, cover.from() == 0 && cover.to() == 1);
        }
    }
}
