package hsr.algorithm.watkins;

import hsr.model.geometry.Edge;
import hsr.model.geometry.Outline;
import hsr.model.trace.Panel;
import hsr.model.trace.Thing;

/** Where a triangle meets the current scan line: the columns from {@link #left} up to {@link #right}. */
final class Segment {
    private final Outline outline;
    private Edge leftEdge;
    private Edge rightEdge;
    int row;
    int left;
    int right;

    Segment(Outline outline, int firstRow) {
        this.outline = outline;
        leftEdge = edgeAt(firstRow, true);
        rightEdge = edgeAt(firstRow, false);
        moveTo(firstRow);
    }

    /** Moves down to the next line, and returns whether the triangle reaches it. */
    boolean moveTo(int next) {
        if (next == outline.bottom()) {
            return false;
        }
        if (next == leftEdge.bottom()) {
            leftEdge = edgeAt(next, true);
        }
        if (next == rightEdge.bottom()) {
            rightEdge = edgeAt(next, false);
        }
        row = next;
        left = leftEdge.column(next);
        right = rightEdge.column(next);
        return true;
    }

    private Edge edgeAt(int line, boolean isLeft) {
        int k = 0;
        while (outline.edge(k).top() > line
                || outline.edge(k).bottom() <= line
                || outline.edge(k).isLeft() != isLeft) {
            k++;
        }
        return outline.edge(k);
    }

    int triangle() {
        return outline.triangle();
    }

    /** The depth at one of its columns, within {@link #depthError}. */
    double depthAt(int column) {
        return outline.depth().at(column, row);
    }

    /** A part of it, to be drawn. */
    Panel.Segment over(Thing.Span span) {
        return Panel.Segment.of(outline, span);
    }

    double depthError() {
        return outline.depth().error();
    }
}
