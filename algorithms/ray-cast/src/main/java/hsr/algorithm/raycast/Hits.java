package hsr.algorithm.raycast;

import hsr.algorithm.raycast.RayCast.FrameWork;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** For each ray of a packet: the nearest hit that ends it, and the hits that it passes through. */
final class Hits {
    static final int SIDE = 8;

    private final Scene scene;
    private final boolean seeThrough;
    private final Counters<FrameWork> work;
    private final Raster raster;
    private final DepthOrder order;
    private final int[] blockers = new int[SIDE * SIDE];

    // Bounds on the depth of each ray's blocker.
    private final double[] nearEnds = new double[SIDE * SIDE];
    private final double[] farEnds = new double[SIDE * SIDE];

    private final List<List<Integer>> clearHits =
            Stream.<List<Integer>>generate(ArrayList::new).limit(SIDE * SIDE).toList();
    private SampleBox packet = new SampleBox(0, 0, 0, 0);
    private int openRays;
    private boolean isEmpty;

    Hits(Projection projection, boolean seeThrough, Counters<FrameWork> work) {
        scene = projection.scene();
        this.seeThrough = seeThrough;
        this.work = work;
        raster = new Raster(projection, SIDE);
        order = new DepthOrder(projection);
    }

    void clear(SampleBox packet) {
        this.packet = packet;
        openRays = (packet.right() - packet.left()) * (packet.bottom() - packet.top());
        if (!isEmpty) {
            Arrays.fill(blockers, IdImage.NOTHING);
            Arrays.fill(farEnds, Double.NEGATIVE_INFINITY);
            isEmpty = true;
        }
    }

    /** Tests all rays against a triangle, and returns whether it became the blocker of any. */
    boolean intersect(int triangle) {
        int spans = raster.aim(triangle, packet) ? raster.scan() : 0;
        boolean isClear = seeThrough && !scene.style(scene.faceOf(triangle)).isOpaque();
        boolean blocks = false;
        for (int span = 0; span < spans; span++) {
            int row = raster.row(span);
            double depth = raster.depth(span);
            for (int column = raster.start(span); column < raster.end(span); column++, depth += raster.step()) {
                if (isClear) {
                    clearHits.get(rayAt(column, row)).add(triangle);
                } else {
                    blocks |= block(triangle, depth, column, row);
                }
            }
            work.add(FrameWork.HITS, raster.end(span) - raster.start(span));
            isEmpty = false;
        }
        return blocks;
    }

    private boolean block(int triangle, double depth, int column, int row) {
        int ray = rayAt(column, row);
        double near = depth - raster.error();
        double far = depth + raster.error();
        if (blockers[ray] == IdImage.NOTHING) {
            openRays--;
        } else if (near > farEnds[ray]
                || (far >= nearEnds[ray] && !order.isNearer(triangle, blockers[ray], column, row))) {
            return false;
        }
        blockers[ray] = triangle;
        nearEnds[ray] = near;
        farEnds[ray] = far;
        return true;
    }

    private int rayAt(int column, int row) {
        return (row - packet.top()) * SIDE + column - packet.left();
    }

    boolean haveEndedAllRays() {
        return openRays == 0;
    }

    /** No ray's blocker is farther than this. */
    double farthestEnd() {
        double farthest = Double.NEGATIVE_INFINITY;
        for (double end : farEnds) {
            farthest = Math.max(farthest, end);
        }
        return farthest;
    }

    void report(RayCast.Output output) {
        for (int row = packet.top(); row < packet.bottom() && !isEmpty; row++) {
            for (int column = packet.left(); column < packet.right(); column++) {
                int blocker = blockers[rayAt(column, row)];
                if (blocker != IdImage.NOTHING) {
                    output.accept(column, row, blocker);
                }
                if (seeThrough) {
                    reportClearHits(blocker, column, row, output);
                }
            }
        }
    }

    private void reportClearHits(int blocker, int column, int row, RayCast.Output output) {
        List<Integer> hits = clearHits.get(rayAt(column, row));
        hits.sort((a, b) -> a.equals(b) ? 0 : order.isNearer(a, b, column, row) ? 1 : -1);
        for (int hit : hits) {
            if (blocker == IdImage.NOTHING || order.isNearer(hit, blocker, column, row)) {
                output.accept(column, row, hit);
            }
        }
        hits.clear();
    }
}
