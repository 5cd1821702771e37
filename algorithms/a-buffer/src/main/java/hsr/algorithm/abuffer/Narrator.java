package hsr.algorithm.abuffer;

import hsr.model.IntList;
import hsr.model.Trace;
import hsr.model.geometry.SampleBox;

/**
 * Hears what the A-buffer does. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@link Commentary}.
 */
class Narrator {
    static Narrator of(Trace trace, PixelGrid grid, Pixels pixels) {
        return trace.isOn() ? Commentary.start(trace, grid, pixels) : new Narrator();
    }

    void took(int triangle, SampleBox tile) {}

    void added(int pixel, int triangle, int coverage, double near, double far) {}

    void resolvedWhole(int pixel) {}

    /** The pixel's entry has joined its list. */
    void sorted(int pixel) {}

    void settledCloseCall(int fragment, int other, int column, int row, boolean wins) {}

    void gave(IntList cluster, int reached, int open, IntList[] layers) {}
}
