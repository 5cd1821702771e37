package hsr.algorithm.octree;

import hsr.model.Trace;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.DepthTile;

/**
 * Hears what the hierarchical z-buffer does. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@link Commentary}.
 */
class Narrator {
    /** Goes through a finished tree from the top, as its builder did. */
    static void built(Node root, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellBuilt(root, trace);
        }
    }

    static Narrator ofWalk(Node root, Trace trace) {
        return trace.isOn() ? Commentary.ofWalk(root, trace) : new Narrator();
    }

    void watch(DepthTile tile) {}

    void drewSpan(int triangle, Raster raster, int span, DepthTile tile) {}

    void cleared(SampleBox tile) {}

    void outOfView(Node node, SampleBox tile) {}

    void testedNode(Node node, SampleBox box, double nearest, boolean isHidden) {}

    void testedTriangle(int triangle, boolean isHidden) {}
}
