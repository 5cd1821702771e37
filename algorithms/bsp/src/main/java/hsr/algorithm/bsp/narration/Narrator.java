package hsr.algorithm.bsp.narration;

import hsr.algorithm.bsp.Node;
import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hears how a tree is walked for one view. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    /** {@code order} is the list that the walk fills. */
    public static Narrator of(Trace trace, @Nullable Node root, List<Fragment> order) {
        return trace.isOn() ? Commentary.start(trace, root, order) : new Narrator();
    }

    public void visited(Node node, boolean eyeIsAbove) {}

    public void listed(Node node) {}
}
