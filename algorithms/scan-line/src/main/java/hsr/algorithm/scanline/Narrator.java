package hsr.algorithm.scanline;

import hsr.model.Trace;

/**
 * Hears what the scan-line method does in one band. Untraced, these calls are empty and compile to nothing; in a trace
 * it is a {@link Commentary}.
 */
class Narrator {
    static Narrator of(Trace trace, EdgeTable table, ActiveEdgeList active, Flags flags) {
        return trace.isOn() ? Commentary.start(trace, table, active, flags) : new Narrator();
    }

    void filed() {}

    void advancedTo(int next) {}

    void flipped(int place) {}

    /** Starts the span after the edge that was passed last, and says what it takes to paint it. */
    void began(int start, int end) {}

    void paintedAlone(int start, int end) {}

    void reused(int start, int end, int winner) {}

    void paintedFront(int from, int to, int front, boolean isCrossed) {}

    void compared(int a, int b, int column, boolean isNearer) {}

    void comparedThroughout(int a, int b, boolean isNearer) {}
}
