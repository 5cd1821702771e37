package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.Vector3;
import hsr.model.geometry.Extent;
import hsr.model.geometry.OpenScreen;
import hsr.model.geometry.Projection;
import hsr.model.geometry.TriangleForms;
import java.util.List;

/** Draws clusters on a patch: small triangles as they come, and then large ones from the front. */
final class PatchClusters {
    /** The corners of a triangle that is drawn alone. */
    private static final int FIRST_THREE = 0x020100;

    private final PatchDepths depths;
    private final PatchTriangle shape;
    private final PatchRasteriser rasteriser;
    private final Counters<FrameWork> work;
    private final ScreenVertices vertices = new ScreenVertices();

    /** The places in the cluster of its large triangles, in the order of their nearest depths. */
    private final int[] large = new int[Cluster.MOST_TRIANGLES];

    private final double[] nearests = new double[Cluster.MOST_TRIANGLES];
    private int largeCount;

    PatchClusters(Projection projection, OpenScreen screen, PatchDepths depths, Counters<FrameWork> work) {
        this.depths = depths;
        shape = new PatchTriangle(vertices, projection.view().depthRange());
        rasteriser = new PatchRasteriser(projection, screen, shape, depths, work);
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
        shape.expect(placed.error(), placed.depthError());
        for (int k = 0; k < cluster.corners.length; k++) {
            if (!rasteriser.drawIfSmall(cluster.triangles[k], cluster.corners[k])) {
                addLarge(k, shape.nearestOf(cluster.corners[k]));
            }
        }
        for (int rank = 0; rank < largeCount; rank++) {
            rasteriser.drawLarge(cluster.triangles[large[rank]], cluster.corners[large[rank]]);
        }
    }

    private void addLarge(int place, double nearest) {
        int rank = largeCount++;
        for (; rank > 0 && nearests[rank - 1] > nearest; rank--) {
            large[rank] = large[rank - 1];
            nearests[rank] = nearests[rank - 1];
        }
        large[rank] = place;
        nearests[rank] = nearest;
    }

    private void drawLoose(LensNode.Loose loose) {
        if (!depths.mayHold(loose.extent) || depths.hide(loose.extent)) {
            return;
        }
        OpenScreen.Corners corners = loose.corners;
        if (corners == null) {
            TriangleForms forms = loose.forms();
            if (forms != null) {
                rasteriser.drawUnplaced(loose.triangle, forms, loose.extent);
            }
            return;
        }
        List<Vector3> points = List.of(corners.a(), corners.b(), corners.c());
        for (int k = 0; k < 3; k++) {
            vertices.set(k, points.get(k).x(), points.get(k).y(), points.get(k).z());
        }
        shape.expect(corners.error(), corners.depthError());
        if (!rasteriser.drawIfSmall(loose.triangle, FIRST_THREE)) {
            rasteriser.drawLarge(loose.triangle, FIRST_THREE);
        }
    }
}
