package hsr.drawing;

import hsr.drawing.Overdraw.Piece;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A drawing's lines as a pen takes them: none twice, joined into long strokes, and in an order that keeps its travel
 * short. A hidden line is left out under a visible one.
 */
public record Strokes(Map<LineKind, List<List<Spot>>> visible, List<List<Spot>> hidden) {
    public static Strokes of(Drawing drawing) {
        List<Piece> pieces = Overdraw.withoutRepeats(drawing.lines());
        Map<LineKind, List<List<Spot>>> visible = new EnumMap<>(LineKind.class);
        for (LineKind kind : LineKind.values()) {
            visible.put(kind, strokesOf(pieces, line -> line.isVisible() && line.kind() == kind));
        }
        return new Strokes(visible, strokesOf(pieces, line -> !line.isVisible()));
    }

    private static List<List<Spot>> strokesOf(List<Piece> pieces, Predicate<Line> belongs) {
        return PenPath.ordered(new Joining(pieces.stream()
                        .filter(piece -> belongs.test(piece.line()))
                        .toList())
                .strokes());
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
