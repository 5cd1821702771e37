package hsr.algorithm.octree;

import hsr.model.Vector3;
import hsr.model.geometry.Box;
import hsr.model.geometry.Frustum;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A cube of the octree. Bits 0, 1 and 2 of a child's number say whether it is on the high side in x, y and z. */
public final class Node {
    final int number;

    private final Box box;
    private final Vector3 centre;
    private final int[] triangles;
    private final @Nullable Node[] children;

    /** The box holds the node's own triangles and all its children's. A leaf has an empty array of children. */
    Node(int number, Box box, Vector3 centre, int[] triangles, @Nullable Node[] children) {
        this.number = number;
        this.box = box;
        this.centre = centre;
        this.triangles = triangles;
        this.children = children;
    }

    public Box box() {
        return box;
    }

    public void forEachTriangle(IntConsumer action) {
        for (int triangle : triangles) {
            action.accept(triangle);
        }
    }

    public List<Node> children() {
        return Arrays.stream(children).filter(Objects::nonNull).toList();
    }

    /** The order decides only how much is skipped, never the image. */
    void forEachChildBackToFront(Frustum frustum, Consumer<Node> action) {
        int nearest = childNearestTo(frustum);
        for (int k = children.length - 1; k >= 0; k--) {
            Node child = children[k ^ nearest];
            if (child != null) {
                action.accept(child);
            }
        }
    }

    private int childNearestTo(Frustum frustum) {
        return (frustum.seemsAbove(0, centre.x()) ? 1 : 0)
                | (frustum.seemsAbove(1, centre.y()) ? 2 : 0)
                | (frustum.seemsAbove(2, centre.z()) ? 4 : 0);
    }
}
