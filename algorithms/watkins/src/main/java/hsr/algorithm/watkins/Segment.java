package hsr.algorithm.watkins;

import hsr.model.geometry.Edge;
import hsr.model.geometry.Outline;

/** Where a triangle meets the current scan line: the columns from {@link #left} up to {@link #right}. */
public final class Segment {
    public final Outline outline;
    private Edge leftEdge;
    private Edge rightEdge;
    int row;
    public int left;
    public int right;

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

    public int triangle() {
        return outline.triangle();
    }

    /** The depth at one of its columns, within {@link #depthError}. */
    double depthAt(int column) {
        return outline.depth().at(column, row);
    }

    double depthError() {
        return outline.depth().error();
    }
}
