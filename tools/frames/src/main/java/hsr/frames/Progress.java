package hsr.frames;

import hsr.harness.NamedView;
import hsr.io.Text;

/** How far a run of frames is. Kept frames take next to no time, so they are left out of the estimate. */
final class Progress {
    private final int total;
    private int done;
    private int kept;
    private long nanosWorked;
    private long lastEnd = System.nanoTime();

    public Progress(int total) {
        this.total = total;
    }

    public void count(boolean wasKept) {
        long now = System.nanoTime();
        nanosWorked += wasKept ? 0 : now - lastEnd;
        lastEnd = now;
        kept += wasKept ? 1 : 0;
        done++;
    }

    public int kept() {
        return kept;
    }

    /** One line, for when this frame is begun. */
    public String at(NamedView frame) {
        String left = done == kept
                ? ""
                : ", about " + Text.duration(nanosWorked / 1e9 / (done - kept) * (total - done)) + " left";
        return "frame " + Text.whole(done + 1L) + " of " + Text.whole(total) + left + ": " + frame.name();
    }
}
