package hsr.drawing.output;

import hsr.drawing.CutFace;
import hsr.drawing.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The strokes that stand for a cut face. */
final class Hatching {
    private Hatching() {}

    /** Parallel strokes at 45°, this many pixels apart. Those of all faces are in line. */
    static List<List<Spot>> of(CutFace face, double spacing) {
        // Stroke k runs where x + y is k steps.
        double step = spacing * Math.sqrt(2);
        Map<Long, List<Spot>> ends = new TreeMap<>();
        for (List<Spot> ring : face.rings()) {
            for (int k = 0; k < ring.size(); k++) {
                Spot from = ring.get(k);
                Spot to = ring.get((k + 1) % ring.size());
                double first = (from.x() + from.y()) / step;
                double last = (to.x() + to.y()) / step;
                for (long line = (long) Math.ceil(Math.min(first, last)); line < Math.max(first, last); line++) {
                    ends.computeIfAbsent(line, any -> new ArrayList<>())
                            .add(from.towards(to, ((double) line - first) / (last - first)));
                }
            }
        }
        List<List<Spot>> strokes = new ArrayList<>();
        for (List<Spot> alongLine : ends.values()) {
            alongLine.sort(Comparator.comparingDouble(Spot::x));
            for (int k = 1; k < alongLine.size(); k += 2) {
                if (!alongLine.get(k - 1).snapped().equals(alongLine.get(k).snapped())) {
                    strokes.add(List.of(alongLine.get(k - 1), alongLine.get(k)));
                }
            }
        }
        return strokes;
    }
}
