package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.Culling;
import hsr.model.Job;
import hsr.model.filter.Rounding;
import hsr.model.geometry.Extent;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import java.util.List;

/** Sorts a cluster's triangles by their size in a tile. It draws the tiny and small ones, and queues the large ones. */
final class ClusterRasteriser {
    private static final long NO_SAMPLES = PackedBox.of(0, 0, 0, 0);

    private final Projection projection;
    private final BoxTransform transform;
    private final KeyTile tile;
    private final DepthPyramid pyramid;
    private final Counters<FrameWork> work;
    private final OcclusionMask mask;
    private final TinyRasteriser tinyRasteriser;
    private final SmallRasteriser smallRasteriser;
    private final LargeRasteriser largeRasteriser;
    private final LargeTriangles large;

    // The cluster in hand.
    private final ScreenVertices vertices = new ScreenVertices();
    private final SnappedVertices snapped = new SnappedVertices();
    private final long[] boxes = new long[Cluster.MOST_TRIANGLES];
    private final TriangleList tiny = new TriangleList();
    private final TriangleList others = new TriangleList();

    ClusterRasteriser(
            Projection projection,
            BoxTransform transform,
            KeyTile tile,
            DepthPyramid pyramid,
            Job job,
            Counters<FrameWork> work) {
        this.projection = projection;
        this.transform = transform;
        this.tile = tile;
        this.pyramid = pyramid;
        this.work = work;
        mask = new OcclusionMask(tile);
        tinyRasteriser = new TinyRasteriser(vertices, snapped, tile, work);
        smallRasteriser = new SmallRasteriser(tile, work);
        largeRasteriser = new LargeRasteriser(projection, tile, pyramid, work);
        large = new LargeTriangles(largeRasteriser, pyramid, job, work);
    }

    /** Draws the queued triangles that come before what is at this depth. */
    void drawUpTo(double depth) {
        large.drawUpTo(depth);
    }

    /** For a cluster that may need clipping. */
    void drawUnplaced(List<SeenNode.Triangle> triangles) {
        for (SeenNode.Triangle seen : triangles) {
            if (seen.samples().meets(tile.box())) {
                SampleBox box = seen.samples().within(tile.box());
                double nearest = seen.nearestIn(box);
                if (!pyramid.hides(box, nearest)) {
                    tile.willDrawIn(PackedBox.inTile(box, tile.box()));
                    large.add(new LargeTriangles.Waiting(seen.number(), null, box, nearest), seen.middleOf(box));
                }
            }
        }
    }

    void draw(Cluster cluster, BoxTransform.Placed placed) {
        work.add(FrameWork.VERTICES_TRANSFORMED, cluster.vertexCount);
        Extent tight = transform.transform(cluster, vertices);
        SampleBox box = placed.samplesIn(tight.left(), tight.right(), tight.top(), tight.bottom())
                .within(tile.box());
        double nearest = tight.nearest() - 2 * placed.depthError();
        if (box.isEmpty() || pyramid.hides(box, nearest)) {
            return;
        }
        work.add(FrameWork.CLUSTERS_DRAWN);
        long window = PackedBox.inTile(box, tile.box());
        tile.willDrawIn(window);
        snapped.snap(vertices, cluster.vertexCount, tile.box());
        bound(cluster.corners);
        if (projection.view().culling() != Culling.NONE) {
            cull(cluster, placed);
        }
        sortBySize(cluster.corners, window);
        if (mask.tryToSet(window, nearest, tiny.size + others.size)) {
            mask.removeHidden(tiny);
            mask.removeHidden(others);
        }
        tinyRasteriser.draw(cluster, placed, tiny, others);
        drawOthers(cluster, placed, nearest);
    }

    private void bound(int[] corners) {
        for (int place = 0; place < corners.length; place++) {
            boxes[place] = snapped.boxAround(corners[place]);
        }
    }

    /** Where the winding is in doubt, so is the depth plane, and the exact rasteriser culls. */
    private void cull(Cluster cluster, BoxTransform.Placed placed) {
        for (int place = 0; place < cluster.corners.length; place++) {
            ScreenTriangle shape = vertices.triangle(cluster.corners[place]);
            if (shape.area() > Rounding.areaError(placed.error(), shape.reach())
                    && projection.view().cullsBackOf(projection.scene(), cluster.triangles[place])) {
                boxes[place] = NO_SAMPLES;
            }
        }
    }

    /** Each triangle is written to both lists, and counted in at most one, so that there is no branch. */
    private void sortBySize(int[] corners, long window) {
        int tinyCount = 0;
        int otherCount = 0;
        for (int place = 0; place < corners.length; place++) {
            long part = PackedBox.within(boxes[place], window);
            int count = PackedBox.holdsSample(part);
            int isTiny = PackedBox.fits(boxes[place], TinyRasteriser.LARGEST);
            int entry = TriangleList.withPlace(corners[place], place);
            tiny.corners[tinyCount] = entry;
            tiny.boxes[tinyCount] = part;
            others.corners[otherCount] = entry;
            others.boxes[otherCount] = part;
            tinyCount += count & isTiny;
            otherCount += count & ~isTiny;
        }
        tiny.size = tinyCount;
        others.size = otherCount;
    }

    private void drawOthers(Cluster cluster, BoxTransform.Placed placed, double nearest) {
        if (others.size == 0) {
            return;
        }
        TriangleSetUp setUp = new TriangleSetUp(placed, tile.box());
        for (int k = 0; k < others.size; k++) {
            int corners = others.corners[k];
            int triangle = cluster.triangles[TriangleList.placeOf(corners)];
            long box = others.boxes[k];
            if (PackedBox.fits(box, SmallRasteriser.LARGEST) == 0) {
                addLarge(triangle, corners, box, placed);
            } else if (!setUp.set(vertices, snapped, corners, box) || !smallRasteriser.add(triangle, setUp)) {
                largeRasteriser.drawExactly(triangle, PackedBox.inImage(box, tile.box()), nearest);
            }
        }
        smallRasteriser.flush();
    }

    private void addLarge(int triangle, int corners, long packed, BoxTransform.Placed placed) {
        SampleBox box = PackedBox.inImage(packed, tile.box());
        double nearest = vertices.nearest(corners) - 2 * placed.depthError();
        if (!pyramid.hides(box, nearest)) {
            TriangleSetUp setUp = new TriangleSetUp(placed, tile.box());
            boolean isSet = setUp.set(vertices, snapped, corners, packed);
            large.add(new LargeTriangles.Waiting(triangle, isSet ? setUp : null, box, nearest), nearest);
        }
    }
}
