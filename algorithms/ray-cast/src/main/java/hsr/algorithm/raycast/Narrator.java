package hsr.algorithm.raycast;

import hsr.model.Trace;
import hsr.model.View;
import hsr.model.geometry.SampleBox;
import hsr.model.ray.SightRay;

/**
 * Hears what ray casting does on one thread. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@link Commentary}.
 */
class Narrator {
    /** Goes through a finished hierarchy from the top, as its builder did. */
    static void built(Hierarchy tree, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellBuilt(tree, trace);
        }
    }

    static Narrator ofRays(Hierarchy tree, View view, Trace trace) {
        return trace.isOn() ? Commentary.ofRays(tree, view, trace) : new Narrator();
    }

    void triedBox(SightRay ray, int node, double entry) {}

    void triedChildren(SightRay ray, int first, double firstEntry, double secondEntry) {
        triedBox(ray, first, firstEntry);
        triedBox(ray, first + 1, secondEntry);
    }

    void triedPacket(SampleBox packet, int node, boolean mayHit) {}

    /** A node that was put off has come up again. */
    void resumed(int node, boolean isReached) {}

    void triedTriangle(SightRay ray, int leaf, int triangle, boolean meets, Hits hits) {}

    void ended(SightRay ray, Hits hits) {}
}
