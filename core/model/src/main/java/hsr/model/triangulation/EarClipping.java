package hsr.model.triangulation;

import static hsr.model.triangulation.FlatPoint.turn;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tiles an outline by cutting off one corner at a time.
 *
 * <p>Corners wait in a queue, at first in their own order. The one at the front is cut off if it is an ear, and its two
 * neighbours then go to the back. An ear has no area, or else turns left, has no edge inside it, and is wound round
 * exactly once. So ears never overlap, and the method ends only with a true tiling. Outlines that touch themselves,
 * such as a hole joined to the rim by a slit, are tiled; those that cross themselves run out of ears.
 */
final class EarClipping {
    private final FlatPoint[] points;
    private final int[] next;
    private final int[] previous;
    private final EdgeIndex edges;

    EarClipping(FlatPoint[] points) {
        this.points = points;
        next = new int[points.length];
        previous = new int[points.length];
        Arrays.setAll(next, k -> (k + 1) % points.length);
        Arrays.setAll(previous, k -> (k + points.length - 1) % points.length);
        edges = new EdgeIndex(points, next);
    }

    /** Three corner numbers for each triangle; empty if the outline crosses itself. */
    Optional<int[]> triangles() {
        IntStream.Builder triangles = IntStream.builder();
        Set<Integer> queue = new LinkedHashSet<>();
        int remaining = points.length;
        int remainingAtRefill = remaining + 1;
        int survivor = 0;
        while (remaining > 2) {
            if (queue.isEmpty()) {
                // Where an outline touches itself, a cut can make an ear of a corner that is not its neighbour.
                if (remaining == remainingAtRefill) {
                    return Optional.empty();
                }
                remainingAtRefill = remaining;
                for (int k = survivor; queue.add(k); ) {
                    k = next[k];
                }
            }
            int tip = queue.iterator().next();
            queue.remove(tip);
            if (isEar(tip)) {
                survivor = previous[tip];
                triangles.add(survivor);
                triangles.add(tip);
                triangles.add(next[tip]);
                next[survivor] = next[tip];
                previous[next[tip]] = survivor;
                edges.cut(survivor, tip);
                remaining--;
                for (int neighbour : new int[] {survivor, next[tip]}) {
                    queue.remove(neighbour);
                    queue.add(neighbour);
                }
            }
        }
        return Optional.of(triangles.build().toArray());
    }

    private boolean isEar(int tip) {
        FlatPoint a = points[previous[tip]];
        FlatPoint b = points[tip];
        FlatPoint c = points[next[tip]];
        int turn = turn(a, b, c);
        if (turn <= 0) {
            return turn == 0;
        }
        boolean[] isSideShared = new boolean[3];
        boolean isEntered = edges.anyNear(a, b, c, edge -> {
            if (edge == tip || edge == previous[tip]) {
                return false;
            }
            FlatPoint from = points[edge];
            FlatPoint to = points[next[edge]];
            isSideShared[0] |= runsAlong(from, to, a, b);
            isSideShared[1] |= runsAlong(from, to, b, c);
            isSideShared[2] |= runsAlong(from, to, c, a);
            return enters(from, to, a, b, c);
        });
        // Counting windings is slow, and seldom needed. Where all are 0 or 1, the left of an unshared edge has 1. A
        // negative one stays for ever. The last triangle with 2 or more has another edge along its third side.
        boolean mustCount = isSideShared[2] || (isSideShared[0] && isSideShared[1]);
        return !isEntered && (!mustCount || windingAround(a.halfwayTo(c).halfwayTo(b)) == 1);
    }

    private int windingAround(FlatPoint inside) {
        int[] winding = {0};
        edges.anyNear(inside, inside, inside.atRightBorder(), edge -> {
            FlatPoint from = points[edge];
            FlatPoint to = points[next[edge]];
            if (from.isHigherThan(inside) != to.isHigherThan(inside)) {
                int upwards = to.isHigherThan(inside) ? 1 : -1;
                winding[0] += turn(from, to, inside) == upwards ? upwards : 0;
            }
            return false;
        });
        return winding[0];
    }

    /** Whether the edge and the side lie in one line, and meet between the side's ends. */
    private static boolean runsAlong(FlatPoint from, FlatPoint to, FlatPoint start, FlatPoint end) {
        if (turn(start, end, from) != 0 || turn(start, end, to) != 0) {
            return false;
        }
        int forwards = FlatPoint.compare(end, start);
        return (FlatPoint.compare(from, start) == forwards || FlatPoint.compare(to, start) == forwards)
                && (FlatPoint.compare(end, from) == forwards || FlatPoint.compare(end, to) == forwards);
    }

    /** Whether the edge meets the inside of the triangle: neither a side of the triangle nor the edge parts them. */
    private static boolean enters(FlatPoint from, FlatPoint to, FlatPoint a, FlatPoint b, FlatPoint c) {
        if (isRightOf(a, b, from, to) || isRightOf(b, c, from, to) || isRightOf(c, a, from, to)) {
            return false;
        }
        int atA = turn(from, to, a);
        int atB = turn(from, to, b);
        int atC = turn(from, to, c);
        return atA * atB < 0 || atB * atC < 0 || atC * atA < 0;
    }

    private static boolean isRightOf(FlatPoint start, FlatPoint end, FlatPoint from, FlatPoint to) {
        return turn(start, end, from) <= 0 && turn(start, end, to) <= 0;
    }
}
