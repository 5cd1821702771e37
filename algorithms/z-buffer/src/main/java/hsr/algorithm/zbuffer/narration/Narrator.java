package hsr.algorithm.zbuffer.narration;

import hsr.model.Trace;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.DepthTile;
import java.util.List;

/**
 * Hears what the z-buffer does. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    public static Narrator of(Trace trace) {
        return trace.isOn() ? Commentary.start(trace) : new Narrator();
    }

    public void watch(DepthTile tile) {}

    public void drewSpan(int triangle, Raster raster, int span, DepthTile tile) {}

    public void cleared(SampleBox tile) {}

    public void took(int triangle) {}

    public void skipped(int triangle) {}

    /** A test between rounded depths. */
    public void compared(int column, int row, int triangle, double depth, double held) {}
}
