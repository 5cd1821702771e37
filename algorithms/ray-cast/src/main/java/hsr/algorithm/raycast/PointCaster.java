package hsr.algorithm.raycast;

import hsr.model.IntList;
import hsr.model.ray.CameraRays;
import hsr.model.ray.PointTest;
import hsr.model.ray.PointTolerance;
import hsr.model.ray.SightRay;

/** Casts a shadow ray from a point to the eye, for which any hit will do. Each thread needs its own. */
public final class PointCaster {
    private final Hierarchy tree;
    private final SightRay ray;
    private final PointTest test;
    private final NodeStack waiting;

    /** They are put off, since a plain hit may spare their exact test. */
    private final IntList closeCalls = new IntList();

    PointCaster(Hierarchy tree, CameraRays camera, PointTolerance tolerance) {
        this.tree = tree;
        ray = new SightRay(camera, tree.reach());
        test = new PointTest(tree.scene, 2 * tree.box(Hierarchy.ROOT).largestHalfSize(), ray, tolerance);
        waiting = new NodeStack(tree.depth);
    }

    /** For a finite point that is ahead of the eye, in the image or not. */
    public boolean isHidden(double x, double y, double z) {
        ray.endAt(x, y, z);
        test.follow();
        closeCalls.clear();
        waiting.clear();
        waiting.push(Hierarchy.ROOT, 0);
        while (!waiting.isEmpty()) {
            if (findsHitBelow(waiting.pop())) {
                return true;
            }
        }
        for (int k = 0; k < closeCalls.size(); k++) {
            if (test.hidesExactly(closeCalls.get(k))) {
                return true;
            }
        }
        return false;
    }

    /** Goes down to a leaf, always into the child that is nearer to the eye, and puts off the other. */
    private boolean findsHitBelow(int top) {
        int node = top;
        while (!tree.isLeaf(node)) {
            int first = tree.firstChild(node);
            double firstEntry = tree.entry(ray, first);
            double secondEntry = tree.entry(ray, first + 1);
            if (ray.reaches(firstEntry) && ray.reaches(secondEntry)) {
                int nearer = secondEntry < firstEntry ? 1 : 0;
                waiting.push(first + 1 - nearer, 0);
                node = first + nearer;
            } else if (ray.reaches(firstEntry)) {
                node = first;
            } else if (ray.reaches(secondEntry)) {
                node = first + 1;
            } else {
                return false;
            }
        }
        for (int k = tree.from(node); k < tree.to(node); k++) {
            PointTest.Answer answer = test.filter(tree.triangles[k]);
            if (answer == PointTest.Answer.HIDES) {
                return true;
            }
            if (answer == PointTest.Answer.IN_DOUBT) {
                closeCalls.add(tree.triangles[k]);
            }
        }
        return false;
    }
}
