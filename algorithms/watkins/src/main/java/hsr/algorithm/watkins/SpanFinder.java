package hsr.algorithm.watkins;

import hsr.algorithm.watkins.narration.Narrator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a span's right end in until one segment, or the background, is in front all along it. */
final class SpanFinder {
    record Span(int right, @Nullable Segment front) {}

    private final SpanCull cull;
    private final DepthSearch search;
    private final Narrator narrator;

    SpanFinder(SpanCull cull, DepthSearch search, Narrator narrator) {
        this.cull = cull;
        this.search = search;
        this.narrator = narrator;
    }

    Span spanFrom(int left, int columns) {
        narrator.fixedLeftEnd(left);
        List<Segment> covering = cull.moveLeftEndTo(left);
        Segment front = frontAt(left, covering);
        if (front == null) {
            Segment next = cull.startingInside(0, columns);
            return new Span(next == null ? columns : next.left, null);
        }
        narrator.foundFront(front);
        int right = front.right;
        for (int k = 0; k < covering.size(); k++) {
            if (covering.get(k) != front) {
                right = hiddenUntil(covering.get(k), front, left, right);
            }
        }
        Segment later = cull.startingInside(0, right);
        for (int k = 1; later != null; later = cull.startingInside(k++, right)) {
            if (later.left < later.right) {
                right = hiddenUntil(later, front, later.left, right);
            }
        }
        return new Span(right, front);
    }

    private @Nullable Segment frontAt(int column, List<Segment> covering) {
        Segment front = null;
        for (int k = 0; k < covering.size(); k++) {
            Segment other = covering.get(k);
            if (front == null || search.isNearerAt(other, front, column)) {
                front = other;
            }
        }
        return front;
    }

    /** Moves the right end in to where another segment first shows, from column {@code from} on. */
    private int hiddenUntil(Segment other, Segment front, int from, int right) {
        int end = Math.min(other.right, right);
        int emerges = search.firstColumnInFront(other, front, from, end);
        if (emerges == end) {
            return right;
        }
        narrator.narrowed(other, emerges);
        return emerges;
    }
}
