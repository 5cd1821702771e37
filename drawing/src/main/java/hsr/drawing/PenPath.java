package hsr.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Orders strokes so that each starts at the nearest end to where the last one stopped. */
final class PenPath {
    /** Stroke k has the ends 2k and 2k + 1. */
    private record End(Spot spot, int number) {}

    private PenPath() {}

    static List<List<Spot>> ordered(List<List<Spot>> strokes) {
        TreeSet<End> waiting = new TreeSet<>(
                Comparator.<End>comparingDouble(end -> end.spot.x()).thenComparingInt(End::number));
        IntStream.range(0, 2 * strokes.size()).forEach(number -> waiting.add(endOf(strokes, number)));
        List<List<Spot>> ordered = new ArrayList<>();
        End pen = new End(new Spot(0, 0), -1);
        while (!waiting.isEmpty()) {
            End start = nearest(
                    pen.spot,
                    waiting.headSet(pen, true).descendingSet(),
                    nearest(pen.spot, waiting.tailSet(pen, true), waiting.first()));
            pen = endOf(strokes, start.number ^ 1);
            waiting.remove(start);
            waiting.remove(pen);
            List<Spot> stroke = strokes.get(start.number / 2);
            ordered.add(start.number % 2 == 0 ? stroke : Polylines.reversed(stroke));
        }
        return ordered;
    }

    private static End endOf(List<List<Spot>> strokes, int number) {
        List<Spot> stroke = strokes.get(number / 2);
        return new End(stroke.get(number % 2 == 0 ? 0 : stroke.size() - 1), number);
    }

    /** The ends lie ever farther from the pen in x. */
    private static End nearest(Spot pen, Iterable<End> outwards, End toBeat) {
        End best = toBeat;
        double least = pen.distanceTo(best.spot);
        for (End end : outwards) {
            if (Math.abs(end.spot.x() - pen.x()) >= least) {
                break;
            }
            if (pen.distanceTo(end.spot) < least) {
                best = end;
                least = pen.distanceTo(end.spot);
            }
        }
        return best;
    }
}
