package hsr.algorithm.octree;

import hsr.algorithm.octree.Octree.BuildWork;
import hsr.model.Counters;
import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.geometry.Box;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Divides the scene's cube into eight, again and again. A triangle that is larger than a child stays with the parent.
 */
final class TreeBuilder {
    /** Bounds the recursion, also where many triangles have one middle. */
    private static final int DEEPEST = 48;

    private final int mostInALeaf;
    private final Job job;
    private final Counters<BuildWork> work;
    private final Box[] boxes;
    private int nodeCount;

    TreeBuilder(Scene scene, int mostInALeaf, Job job) {
        this.mostInALeaf = mostInALeaf;
        this.job = job;
        work = job.counters(BuildWork.class);
        boxes = new Box[scene.triangleCount()];
        Arrays.setAll(boxes, triangle -> Box.around(scene, triangle));
    }

    Node build() {
        Box all = Arrays.stream(boxes).reduce(Box.EMPTY, Box::join);
        return build(
                IntStream.range(0, boxes.length).toArray(),
                new Vector3(all.middle(0), all.middle(1), all.middle(2)),
                halfSide(all),
                0);
    }

    int nodeCount() {
        return nodeCount;
    }

    private Node build(int[] triangles, Vector3 centre, double halfSide, int depth) {
        job.checkpoint();
        work.add(BuildWork.NODES);
        Box box = Arrays.stream(triangles).mapToObj(triangle -> boxes[triangle]).reduce(Box.EMPTY, Box::join);
        if (triangles.length <= mostInALeaf || depth == DEEPEST) {
            return new Node(nodeCount++, box, centre, triangles, new Node[0]);
        }
        IntList own = new IntList();
        IntList[] octants = new IntList[8];
        Arrays.setAll(octants, octant -> new IntList());
        for (int triangle : triangles) {
            (halfSide(boxes[triangle]) > halfSide / 2 ? own : octants[octantOf(boxes[triangle], centre)]).add(triangle);
        }
        @Nullable Node[] children = new Node[8];
        for (int octant = 0; octant < 8; octant++) {
            if (octants[octant].size() > 0) {
                Vector3 way = new Vector3((octant & 1) - 0.5, (octant >> 1 & 1) - 0.5, (octant >> 2) - 0.5);
                children[octant] =
                        build(octants[octant].toArray(), centre.plus(way.times(halfSide)), halfSide / 2, depth + 1);
            }
        }
        return new Node(nodeCount++, box, centre, own.toArray(), children);
    }

    private static int octantOf(Box box, Vector3 centre) {
        return (box.middle(0) > centre.x() ? 1 : 0)
                | (box.middle(1) > centre.y() ? 2 : 0)
                | (box.middle(2) > centre.z() ? 4 : 0);
    }

    private static double halfSide(Box box) {
        return Math.max(box.halfSize(0), Math.max(box.halfSize(1), box.halfSize(2)));
    }
}
