package hsr.algorithm.bsp;

import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hears how a tree is walked for one view. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@link Commentary}.
 */
class Narrator {
    /** @param order the list that the walk fills */
    static Narrator of(Trace trace, @Nullable Node root, List<Fragment> order) {
        return trace.isOn() ? Commentary.start(trace, root, order) : new Narrator();
    }

    void visited(Node node, boolean eyeIsAbove) {}

    void listed(Node node) {}
}
