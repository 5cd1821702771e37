package hsr.algorithm.zbuffer;

import hsr.model.Trace;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.DepthTile;

/**
 * Hears what the z-buffer does. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@link Commentary}.
 */
class Narrator {
    static Narrator of(Trace trace) {
        return trace.isOn() ? Commentary.start(trace) : new Narrator();
    }

    void watch(DepthTile tile) {}

    void drewSpan(int triangle, Raster raster, int span, DepthTile tile) {}

    void cleared(SampleBox tile) {}

    void took(int triangle) {}

    void skipped(int triangle) {}

    /** A test between rounded depths. */
    void compared(int column, int row, int triangle, double depth, double held) {}
}
