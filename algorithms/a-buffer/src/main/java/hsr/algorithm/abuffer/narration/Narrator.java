package hsr.algorithm.abuffer.narration;

import hsr.algorithm.abuffer.PixelGrid;
import hsr.algorithm.abuffer.Pixels;
import hsr.model.IntList;
import hsr.model.Trace;
import hsr.model.geometry.SampleBox;
import java.util.List;

/**
 * Hears what the A-buffer does. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    public static Narrator of(Trace trace, PixelGrid grid, Pixels pixels) {
        return trace.isOn() ? Commentary.start(trace, grid, pixels) : new Narrator();
    }

    public void took(int triangle, SampleBox tile) {}

    public void added(int pixel, int triangle, int coverage, double near, double far) {}

    public void resolvedWhole(int pixel) {}

    /** The pixel's entry has joined its list. */
    public void sorted(int pixel) {}

    public void settledCloseCall(int fragment, int other, int column, int row, boolean wins) {}

    public void gave(IntList cluster, int reached, int open, IntList[] layers) {}
}
