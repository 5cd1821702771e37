package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.Vector3;
import hsr.model.geometry.Extent;
import hsr.model.geometry.OpenScreen;

/** Draws clusters on a patch: small triangles as they come, and then large ones from the front. */
final class PatchClusters {
    private final PatchDepths depths;
    private final PatchRasteriser rasteriser;
    private final Counters<FrameWork> work;
    private final ScreenVertices vertices = new ScreenVertices();

    /** The places in the cluster of its large triangles, in the order of their middle depths. */
    private final int[] large = new int[Cluster.MOST_TRIANGLES];

    private final double[] middles = new double[Cluster.MOST_TRIANGLES];
    private int largeCount;

    PatchClusters(PatchDepths depths, PatchRasteriser rasteriser, Counters<FrameWork> work) {
        this.depths = depths;
        this.rasteriser = rasteriser;
        this.work = work;
    }

    void draw(Cluster cluster, LensNode seen) {
        if (seen.placed == null) {
            seen.triangles().forEach(this::drawLoose);
        } else {
            work.add(FrameWork.VERTICES_TRANSFORMED, cluster.vertexCount);
            drawPlaced(cluster, seen.placed, seen.transform.transform(cluster, vertices));
        }
    }

    private void drawPlaced(Cluster cluster, BoxTransform.Placed placed, Extent rounded) {
        double slack = 2 * placed.error();
        Extent tight = new Extent(
                rounded.left() - slack,
                rounded.right() + slack,
                rounded.top() - slack,
                rounded.bottom() + slack,
                rounded.nearest() - 2 * placed.depthError(),
                rounded.farthest());
        if (!depths.mayHold(tight) || depths.hide(tight)) {
            return;
        }
        work.add(FrameWork.CLUSTERS_DRAWN);
        largeCount = 0;
        for (int k = 0; k < cluster.corners.length; k++) {
            ScreenTriangle shape = vertices.triangle(cluster.corners[k]);
            if (!rasteriser.drawIfSmall(cluster.triangles[k], shape, placed.error(), placed.depthError())) {
                addLarge(k, 3 * shape.depth() + shape.bDepth() + shape.cDepth());
            }
        }
        for (int rank = 0; rank < largeCount; rank++) {
            int k = large[rank];
            rasteriser.drawLarge(
                    cluster.triangles[k], vertices.triangle(cluster.corners[k]), placed.error(), placed.depthError());
        }
    }

    private void addLarge(int place, double middle) {
        int rank = largeCount++;
        for (; rank > 0 && middles[rank - 1] > middle; rank--) {
            large[rank] = large[rank - 1];
            middles[rank] = middles[rank - 1];
        }
        large[rank] = place;
        middles[rank] = middle;
    }

    private void drawLoose(LensNode.Loose loose) {
        if (!depths.mayHold(loose.extent) || depths.hide(loose.extent)) {
            return;
        }
        OpenScreen.Corners corners = loose.corners;
        if (corners == null) {
            loose.forms().ifPresent(forms -> rasteriser.drawUnplaced(loose.triangle, forms, loose.extent));
            return;
        }
        Vector3 a = corners.a();
        Vector3 b = corners.b();
        Vector3 c = corners.c();
        ScreenTriangle shape = new ScreenTriangle(
                a.x(),
                a.y(),
                a.z(),
                b.x() - a.x(),
                b.y() - a.y(),
                b.z() - a.z(),
                c.x() - a.x(),
                c.y() - a.y(),
                c.z() - a.z());
        if (!rasteriser.drawIfSmall(loose.triangle, shape, corners.error(), corners.depthError())) {
            rasteriser.drawLarge(loose.triangle, shape, corners.error(), corners.depthError());
        }
    }
}
