package hsr.algorithm.bsp;

import hsr.model.geometry.Fragment;
import hsr.model.geometry.Plane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plane, the fragments in it, and a subtree on each side. It does not change once the tree is built. */
public final class Node {
    public final Plane plane;

    /** The later faces first, since the earliest face in a plane wins. */
    public final List<Fragment> fragments;

    @Nullable
    public Node above;

    @Nullable
    public Node below;

    Node(Plane plane, List<Fragment> fragments) {
        this.plane = plane;
        this.fragments = fragments;
    }
}
