package hsr.drawing;

import hsr.drawing.geometry.Polylines;
import hsr.drawing.output.Joining;
import hsr.drawing.output.Overdraw;
import hsr.model.Job;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A drawing's lines as a pen takes them: none twice, and joined into long strokes. A hidden line is left out under a
 * visible one.
 */
public record Strokes(Map<LineKind, List<List<Spot>>> visible, List<List<Spot>> hidden) {
    public static Strokes of(Drawing drawing) {
        return of(drawing, new Job());
    }

    public static Strokes of(Drawing drawing, Job job) {
        List<Overdraw.Piece> pieces = Overdraw.withoutRepeats(drawing.lines(), job);
        // One list for each kind of visible line, and a last one for all that are hidden.
        List<LineKind> kinds = List.of(LineKind.values());
        List<List<Overdraw.Piece>> layers = Stream.<List<Overdraw.Piece>>generate(ArrayList::new)
                .limit(kinds.size() + 1L)
                .toList();
        for (Overdraw.Piece piece : pieces) {
            layers.get(piece.line().isVisible() ? kinds.indexOf(piece.line().kind()) : kinds.size())
                    .add(piece);
        }
        List<List<List<Spot>>> strokes = new ArrayList<>(Collections.nCopies(layers.size(), List.of()));
        // The last is often the largest, so it starts first.
        job.inParallel(
                layers.size(),
                () -> task ->
                        strokes.set(kinds.size() - task, new Joining(layers.get(kinds.size() - task), job).strokes()));
        Map<LineKind, List<List<Spot>>> visible = new EnumMap<>(LineKind.class);
        kinds.forEach(kind -> visible.put(kind, strokes.get(kinds.indexOf(kind))));
        return new Strokes(visible, strokes.get(kinds.size()));
    }

    /** In pixels. */
    public double visibleLength() {
        return visible.values().stream()
                .flatMap(List::stream)
                .mapToDouble(Polylines::length)
                .sum();
    }

    public double hiddenLength() {
        return hidden.stream().mapToDouble(Polylines::length).sum();
    }
}
