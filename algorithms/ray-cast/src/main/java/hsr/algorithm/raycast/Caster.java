package hsr.algorithm.raycast;

import hsr.algorithm.raycast.RayCast.FrameWork;
import hsr.model.Counters;
import hsr.model.Job;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Ray;
import hsr.model.geometry.SampleBox;
import java.util.Arrays;

/** Follows packets of rays through the tree, on one thread. */
final class Caster {
    private final Hierarchy tree;
    private final Job job;
    private final Counters<FrameWork> work;
    private final Ray rays;
    private final Hits hits;

    // Nodes that wait for their turn, and where the first ray may enter each.
    private Node[] waiting = new Node[16];
    private double[] entries = new double[16];
    private int waitingCount;

    Caster(Hierarchy tree, Projection projection, boolean seeThrough, Job job) {
        this.tree = tree;
        this.job = job;
        work = job.counters(FrameWork.class);
        rays = new Ray(projection.view(), tree.root.box);
        hits = new Hits(projection, seeThrough, work);
    }

    void cast(SampleBox packet, RayCast.Output output) {
        long before = work.get(FrameWork.BOX_TESTS) + work.get(FrameWork.TRIANGLE_TESTS);
        hits.clear(packet);
        rays.aim(packet);
        await(tree.root, entryTo(tree.root));
        while (waitingCount > 0) {
            job.checkpoint();
            Node node = waiting[--waitingCount];
            if (rays.reaches(entries[waitingCount])) {
                visit(node);
            }
        }
        hits.report(output);
        job.workMap().add(packet, work.get(FrameWork.BOX_TESTS) + work.get(FrameWork.TRIANGLE_TESTS) - before);
    }

    private void visit(Node node) {
        if (node.first != null && node.second != null) {
            double first = entryTo(node.first);
            double second = entryTo(node.second);
            boolean firstIsNearer = first <= second;
            await(firstIsNearer ? node.second : node.first, firstIsNearer ? second : first);
            await(firstIsNearer ? node.first : node.second, firstIsNearer ? first : second);
            return;
        }
        boolean isAnyRayShorter = false;
        for (int k = node.from; k < node.to; k++) {
            isAnyRayShorter |= hits.intersect(tree.triangles[k]);
        }
        work.add(FrameWork.TRIANGLE_TESTS, node.size());
        if (isAnyRayShorter && hits.haveEndedAllRays()) {
            rays.shortenTo(hits.farthestEnd());
        }
    }

    private double entryTo(Node node) {
        work.add(FrameWork.BOX_TESTS);
        return rays.entry(node.box);
    }

    private void await(Node node, double entry) {
        if (!rays.reaches(entry)) {
            return;
        }
        if (waitingCount == waiting.length) {
            waiting = Arrays.copyOf(waiting, 2 * waitingCount);
            entries = Arrays.copyOf(entries, 2 * waitingCount);
        }
        waiting[waitingCount] = node;
        entries[waitingCount++] = entry;
    }
}
