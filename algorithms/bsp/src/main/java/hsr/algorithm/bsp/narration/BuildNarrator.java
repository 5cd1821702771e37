package hsr.algorithm.bsp.narration;

import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Placement;
import hsr.model.geometry.Plane;
import java.util.List;

/**
 * Hears how a tree is built. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@code BuildCommentary}.
 */
public class BuildNarrator {
    /** The lists are those that the builder fills for each cell. */
    public static BuildNarrator of(Trace trace, List<Fragment> above, List<Fragment> below, List<Fragment> within) {
        return trace.isOn() ? BuildCommentary.start(trace, above, below, within) : new BuildNarrator();
    }

    public void chose(Plane plane, List<Fragment> fragments) {}

    /** The fragment, or its halves, are now last in their lists. */
    public void placed(Fragment fragment, Placement placement) {}

    public void divided() {}
}
