package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.Culling;
import hsr.model.filter.Rounding;
import hsr.model.geometry.Extent;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;

/**
 * Draws clusters on a tile: small triangles through one coverage mask, and then large ones block by block, from the
 * front. Whatever the masks cannot decide goes to the model's exact rasteriser.
 */
final class ClusterRasteriser {
    private final Projection projection;
    private final boolean mayCull;
    private final BoxTransform transform;
    private final KeyTile tile;
    private final DepthPyramid pyramid;
    private final Counters<FrameWork> work;
    private final ScreenVertices vertices = new ScreenVertices();

    private final ExactRasteriser exact;
    private final SampleRasteriser samples;
    private final MaskRasteriser masks;
    private final BlockRasteriser blocks;

    /**
     * The large triangles from the front: the sum of each one's depths, with its place in the cluster in the lowest
     * byte.
     */
    private final long[] large = new long[Cluster.MOST_TRIANGLES];

    private int largeCount;

    ClusterRasteriser(
            Projection projection,
            BoxTransform transform,
            KeyTile tile,
            DepthPyramid pyramid,
            Counters<FrameWork> work) {
        this.projection = projection;
        mayCull = projection.view().culling() != Culling.NONE;
        this.transform = transform;
        this.tile = tile;
        this.pyramid = pyramid;
        this.work = work;
        exact = new ExactRasteriser(projection, tile, work);
        masks = new MaskRasteriser(vertices, tile, exact, work);
        samples = new SampleRasteriser(vertices, tile, exact, work);
        blocks = new BlockRasteriser(tile, pyramid, exact, work);
    }

    /** For a cluster that may need clipping. */
    void drawUnplaced(Cluster cluster, SeenNode.Triangles seen) {
        for (int k = 0; k < cluster.triangles.length; k++) {
            SampleBox box = seen.boxes().get(k).within(tile.box());
            if (!box.isEmpty() && !pyramid.hides(box, seen.nearest().get(k))) {
                exact.draw(cluster.triangles[k], box);
            }
        }
    }

    void draw(Cluster cluster, BoxTransform.Placed placed) {
        work.add(FrameWork.VERTICES_TRANSFORMED, cluster.vertexCount);
        Extent tight = transform.transform(cluster, vertices);
        SampleBox box = placed.samplesIn(tight.left(), tight.right(), tight.top(), tight.bottom())
                .within(tile.box());
        if (box.isEmpty() || pyramid.hides(box, tight.nearest() - 2 * placed.depthError())) {
            return;
        }
        work.add(FrameWork.CLUSTERS_DRAWN);
        largeCount = 0;
        for (int k = 0; k < cluster.corners.length; k++) {
            sortOut(cluster, k, placed);
        }

        for (int rank = 0; rank < largeCount; rank++) {
            drawLarge(cluster, (int) large[rank] & 0xFF, placed);
        }
    }

    private void sortOut(Cluster cluster, int place, BoxTransform.Placed placed) {
        int corners = cluster.corners[place];
        SampleBox whole = vertices.samplesAround(corners, placed);
        SampleBox part = whole.within(tile.box());
        if (((part.left() - part.right()) & (part.top() - part.bottom())) >= 0
                || (mayCull && isCulled(cluster, place, placed))) {
            return;
        }
        int side = Math.max(whole.right() - whole.left(), whole.bottom() - whole.top());
        if (side <= SampleRasteriser.LARGEST) {
            samples.draw(
                    cluster.triangles[place],
                    corners,
                    part.left(),
                    part.top(),
                    part.right() - part.left(),
                    part.bottom() - part.top(),
                    placed);
        } else if (side <= MaskRasteriser.LARGEST) {
            masks.draw(cluster.triangles[place], corners, placed);
        } else {
            addLarge(place, vertices.depth(corners, 0) + vertices.depth(corners, 1) + vertices.depth(corners, 2));
        }
    }

    /** Where the winding is in doubt, so is the depth plane, and the exact rasteriser culls. */
    private boolean isCulled(Cluster cluster, int place, BoxTransform.Placed placed) {
        ScreenTriangle triangle = vertices.triangle(cluster.corners[place]);
        return triangle.area() > Rounding.areaError(placed.error(), triangle.reach())
                && projection.view().cullsBackOf(projection.scene(), cluster.triangles[place]);
    }

    private void addLarge(int place, double depths) {
        long entry = (KeyTile.fixed(depths) & ~0xFF) | place;
        int rank = largeCount++;
        for (; rank > 0 && large[rank - 1] > entry; rank--) {
            large[rank] = large[rank - 1];
        }
        large[rank] = entry;
    }

    private void drawLarge(Cluster cluster, int place, BoxTransform.Placed placed) {
        int corners = cluster.corners[place];
        SampleBox box = vertices.samplesAround(corners, placed).within(tile.box());
        double nearest =
                Math.min(vertices.depth(corners, 0), Math.min(vertices.depth(corners, 1), vertices.depth(corners, 2)))
                        - 2 * placed.depthError();
        if (!pyramid.hides(box, nearest)) {
            blocks.draw(cluster.triangles[place], vertices.triangle(corners), box, nearest, placed);
        }
    }
}
