package hsr.model.geometry;

/** The samples that an outline covers inside a box, one span in each row. Reused from one outline to the next. */
public final class Spans {
    private final int[] starts;
    private final int[] ends;
    private int top;
    private int bottom;

    /** Room for boxes of up to this many rows. */
    public Spans(int rows) {
        starts = new int[rows];
        ends = new int[rows];
    }

    public void scan(Outline outline, SampleBox box) {
        scan(outline, box.left(), box.right(), box.top(), box.bottom());
    }

    void scan(Outline outline, int left, int right, int boxTop, int boxBottom) {
        top = Math.max(outline.top(), boxTop);
        bottom = Math.min(outline.bottom(), boxBottom);
        for (int k = 0; k < outline.edgeCount(); k++) {
            Edge edge = outline.edge(k);
            int[] columns = edge.isLeft() ? starts : ends;
            int end = Math.min(edge.bottom(), bottom);
            for (int row = Math.max(edge.top(), top); row < end; row++) {
                columns[row - top] = Math.max(left, Math.min(right, edge.column(row)));
            }
        }
    }

    public int top() {
        return top;
    }

    public int bottom() {
        return bottom;
    }

    public int start(int row) {
        return starts[row - top];
    }

    /** The column after the row's last sample; equal to its start if there is none. */
    public int end(int row) {
        return ends[row - top];
    }
}
