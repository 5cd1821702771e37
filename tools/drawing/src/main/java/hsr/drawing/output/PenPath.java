package hsr.drawing.output;

import hsr.drawing.Spot;
import hsr.drawing.geometry.Polylines;
import hsr.model.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Orders strokes so that each starts at the nearest end to where the last one stopped. */
final class PenPath {
    /** Stroke k has the ends 2k and 2k + 1. For each, its x and y. */
    private final double[] places;

    /** The ends as a k-d tree: the middle of any run divides it, by x and by y in turn. */
    private final int[] tree;

    private final int[] positions;

    /** For each position in the tree: the ends that still wait in the run of which it is the middle. */
    private final int[] waiting;

    private final BitSet drawn = new BitSet();
    private int nearest;
    private double leastSquare;

    private PenPath(List<List<Spot>> strokes) {
        places = new double[4 * strokes.size()];
        for (int end = 0; end < 2 * strokes.size(); end++) {
            List<Spot> stroke = strokes.get(end / 2);
            Spot spot = stroke.get(end % 2 == 0 ? 0 : stroke.size() - 1);
            places[2 * end] = spot.x();
            places[2 * end + 1] = spot.y();
        }
        tree = new int[2 * strokes.size()];
        Arrays.setAll(tree, end -> end);
        positions = new int[tree.length];
        waiting = new int[tree.length];
        build(0, tree.length, 0, new long[tree.length]);
    }

    static List<List<Spot>> ordered(List<List<Spot>> strokes, Job job) {
        PenPath ends = new PenPath(strokes);
        List<List<Spot>> ordered = new ArrayList<>();
        Spot pen = new Spot(0, 0);
        while (ordered.size() < strokes.size()) {
            job.checkpoint();
            int start = ends.takeNearest(pen);
            List<Spot> stroke = start % 2 == 0 ? strokes.get(start / 2) : Polylines.reversed(strokes.get(start / 2));
            ordered.add(stroke);
            pen = stroke.get(stroke.size() - 1);
        }
        return ordered;
    }

    private void build(int from, int to, int axis, long[] keys) {
        if (from < to) {
            for (int k = from; k < to; k++) {
                keys[k] = (long) stepsOf(tree[k], axis) << 32 | tree[k];
            }
            Arrays.sort(keys, from, to);
            for (int k = from; k < to; k++) {
                tree[k] = (int) keys[k];
            }
            int middle = (from + to) >>> 1;
            positions[tree[middle]] = middle;
            waiting[middle] = to - from;
            build(from, middle, 1 - axis, keys);
            build(middle + 1, to, 1 - axis, keys);
        }
    }

    /** A thousandth of a pixel is near enough for a pen's travel. */
    private int stepsOf(int end, int axis) {
        return (int) (1000 * places[2 * end + axis]);
    }

    /** Takes the other end of its stroke too. */
    private int takeNearest(Spot pen) {
        leastSquare = Double.POSITIVE_INFINITY;
        search(0, tree.length, 0, pen);
        drawn.set(nearest / 2);
        remove(positions[nearest]);
        remove(positions[nearest ^ 1]);
        return nearest;
    }

    private void search(int from, int to, int axis, Spot pen) {
        int middle = (from + to) >>> 1;
        if (from == to || waiting[middle] == 0) {
            return;
        }
        int end = tree[middle];
        double dx = pen.x() - places[2 * end];
        double dy = pen.y() - places[2 * end + 1];
        if (!drawn.get(end / 2) && dx * dx + dy * dy < leastSquare) {
            nearest = end;
            leastSquare = dx * dx + dy * dy;
        }
        double beyond = axis == 0 ? dx : dy;
        search(beyond < 0 ? from : middle + 1, beyond < 0 ? middle : to, 1 - axis, pen);
        if (beyond * beyond < leastSquare) {
            search(beyond < 0 ? middle + 1 : from, beyond < 0 ? to : middle, 1 - axis, pen);
        }
    }

    private void remove(int position) {
        int from = 0;
        int to = tree.length;
        for (int middle = -1; middle != position; ) {
            middle = (from + to) >>> 1;
            waiting[middle]--;
            from = position > middle ? middle + 1 : from;
            to = position < middle ? middle : to;
        }
    }
}
