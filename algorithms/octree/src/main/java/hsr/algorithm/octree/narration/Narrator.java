package hsr.algorithm.octree.narration;

import hsr.algorithm.octree.Node;
import hsr.model.Trace;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.DepthTile;
import java.util.List;

/**
 * Hears what the hierarchical z-buffer does. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    /** Goes through a finished tree from the top, as its builder did. */
    public static void built(Node root, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellBuilt(root, trace);
        }
    }

    public static Narrator ofWalk(Node root, Trace trace) {
        return trace.isOn() ? Commentary.start(root, trace) : new Narrator();
    }

    public void watch(DepthTile tile) {}

    public void drewSpan(int triangle, Raster raster, int span, DepthTile tile) {}

    public void cleared(SampleBox tile) {}

    public void outOfView(Node node, SampleBox tile) {}

    public void testedNode(Node node, SampleBox box, double nearest, boolean isHidden) {}

    public void testedTriangle(int triangle, boolean isHidden) {}
}
