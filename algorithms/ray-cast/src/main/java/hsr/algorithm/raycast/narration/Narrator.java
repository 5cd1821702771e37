package hsr.algorithm.raycast.narration;

import hsr.algorithm.raycast.Hierarchy;
import hsr.algorithm.raycast.Hits;
import hsr.model.Trace;
import hsr.model.View;
import hsr.model.geometry.SampleBox;
import hsr.model.ray.SightRay;
import java.util.List;

/**
 * Hears what ray casting does on one thread. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    /** Goes through a finished hierarchy from the top, as its builder did. */
    public static void built(Hierarchy tree, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellBuilt(tree, trace);
        }
    }

    public static Narrator ofRays(Hierarchy tree, View view, Trace trace) {
        return trace.isOn() ? Commentary.start(tree, view, trace) : new Narrator();
    }

    public void triedBox(SightRay ray, int node, double entry) {}

    public void triedChildren(SightRay ray, int first, double firstEntry, double secondEntry) {
        triedBox(ray, first, firstEntry);
        triedBox(ray, first + 1, secondEntry);
    }

    public void triedPacket(SampleBox packet, int node, boolean mayHit) {}

    /** A node that was put off has come up again. */
    public void resumed(int node, boolean isReached) {}

    public void triedTriangle(SightRay ray, int leaf, int triangle, boolean meets, Hits hits) {}

    public void ended(SightRay ray, Hits hits) {}
}
