package hsr.algorithm.raycast;

import hsr.algorithm.raycast.RayCast.FrameWork;
import hsr.algorithm.raycast.narration.Narrator;
import hsr.model.Counters;
import hsr.model.Job;
import hsr.model.View;
import hsr.model.geometry.Ray;
import hsr.model.geometry.SampleBox;
import hsr.model.ray.CameraRays;
import hsr.model.ray.SightRay;
import hsr.model.ray.TriangleTest;
import java.util.Arrays;

/**
 * Takes 8×8 rays through the hierarchy together, on one thread. A node is entered if the first ray that is still active
 * hits it, and left out if one test with intervals shows that all miss it. Each ray still meets triangles on its own.
 */
final class PacketCaster {
    private static final int SIDE = 8;

    private final Hierarchy tree;
    private final Job job;
    private final Counters<FrameWork> work;
    private final Narrator narrator;
    private final Ray whole;
    private final TriangleTest test;
    private final SightRay[] rays = new SightRay[SIDE * SIDE];
    private final Hits[] hits = new Hits[rays.length];

    /** Each node has the number of the first ray that hit its parent. */
    private final NodeStack waiting;

    private SampleBox packet = new SampleBox(0, 0, 0, 0);
    private int rayCount;

    PacketCaster(Hierarchy tree, View view, CameraRays camera, boolean seeThrough, Job job) {
        this.tree = tree;
        this.job = job;
        work = job.counters(FrameWork.class);
        narrator = Narrator.ofRays(tree, view, job.trace());
        whole = new Ray(view, tree.box(Hierarchy.ROOT));
        test = new TriangleTest(tree.scene, camera);
        Arrays.setAll(rays, k -> new SightRay(camera, tree.reach()));
        Arrays.setAll(hits, k -> new Hits(tree, rays[k], test, seeThrough, work, narrator, job));
        waiting = new NodeStack(tree.depth);
    }

    void castAll(SampleBox tile, RayCast.Output output) {
        for (int index = 0; index < tile.squareCount(SIDE); index++) {
            packet = tile.square(index, SIDE);
            long before = RayCast.testsIn(work);
            whole.aim(packet);
            if (mayBeHit(Hierarchy.ROOT)) {
                cast(output);
            }
            job.workMap().add(packet, RayCast.testsIn(work) - before);
        }
    }

    private void cast(RayCast.Output output) {
        int width = packet.right() - packet.left();
        rayCount = packet.squareCount(1);
        for (int k = 0; k < rayCount; k++) {
            int row = packet.top() + k / width;
            rays[k].aim(packet.left() + k % width, row);
            hits[k].clear();
        }
        waiting.push(Hierarchy.ROOT, 0);
        while (!waiting.isEmpty()) {
            int node = waiting.pop();
            int first = firstThatHits(node, (int) waiting.poppedKey());
            if (first < rayCount) {
                visit(node, first);
            }
        }
        for (int k = 0; k < rayCount; k++) {
            test.follow(rays[k]);
            hits[k].report(packet.left() + k % width, packet.top() + k / width, output);
        }
    }

    /** From a ray on; the number of rays if there is none. */
    private int firstThatHits(int node, int from) {
        if (hits(from, node)) {
            return from;
        }
        int ray = mayBeHit(node) ? from + 1 : rayCount;
        while (ray < rayCount && !hits(ray, node)) {
            ray++;
        }
        return ray;
    }

    private void visit(int node, int first) {
        if (tree.isLeaf(node)) {
            for (int ray = first; ray < rayCount; ray++) {
                if (ray == first || hits(ray, node)) {
                    test.follow(rays[ray]);
                    hits[ray].meetTrianglesOf(node);
                }
            }
            return;
        }
        int child = tree.firstChild(node);
        double entry = entryOf(first, child);
        double otherEntry = entryOf(first, child + 1);
        int nearer = Double.isNaN(entry) || otherEntry < entry ? 1 : 0;
        waiting.push(child + 1 - nearer, first);
        waiting.push(child + nearer, first);
    }

    private boolean hits(int ray, int node) {
        return rays[ray].reaches(entryOf(ray, node));
    }

    private double entryOf(int ray, int node) {
        work.add(FrameWork.BOX_TESTS);
        double entry = tree.entry(rays[ray], node);
        narrator.triedBox(rays[ray], node, entry);
        return entry;
    }

    private boolean mayBeHit(int node) {
        work.add(FrameWork.BOX_TESTS);
        boolean mayHit = whole.reaches(whole.entry(tree.box(node)));
        narrator.triedPacket(packet, node, mayHit);
        return mayHit;
    }
}
