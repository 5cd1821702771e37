package hsr.algorithm.meshlet;

import static hsr.model.tile.SamplePatch.BLOCK_COLUMNS;
import static hsr.model.tile.SamplePatch.BLOCK_ROWS;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.Culling;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Extent;
import hsr.model.geometry.OpenScreen;
import hsr.model.geometry.Projection;
import hsr.model.geometry.TriangleForms;
import hsr.model.tile.SamplePatch;
import org.jspecify.annotations.Nullable;

/**
 * Draws triangles on a patch. Three edge functions and a depth plane are evaluated at the position of each sample in
 * the cells under a triangle's box. What their error bounds leave in doubt goes to the model's exact forms.
 */
final class PatchRasteriser {
    /** The most columns and rows of cells under a small triangle. */
    private static final int SMALL_COLUMNS = 2 * BLOCK_COLUMNS;

    private static final int SMALL_ROWS = 2 * BLOCK_ROWS;

    private final Scene scene;
    private final View view;
    private final boolean mayCull;
    private final OpenScreen screen;
    private final PatchDepths depths;
    private final Counters<FrameWork> work;
    private final PatchTriangle shape;
    private final int[] candidates = new int[SamplePatch.SIDE * SamplePatch.SIDE];
    private final double[] leastEdges = new double[candidates.length];

    private int triangle;
    private int exactTriangle = IdImage.NOTHING;
    private @Nullable TriangleForms exact;

    PatchRasteriser(
            Projection projection,
            OpenScreen screen,
            PatchTriangle shape,
            PatchDepths depths,
            Counters<FrameWork> work) {
        scene = projection.scene();
        view = projection.view();
        mayCull = view.culling() != Culling.NONE;
        this.screen = screen;
        this.shape = shape;
        this.depths = depths;
        this.work = work;
    }

    /** The corners are three vertices' numbers, a byte each. Returns false, and draws nothing, if it is large. */
    boolean drawIfSmall(int id, int corners) {
        shape.setBox(corners);
        if (!depths.mayHold(shape.left, shape.right, shape.top, shape.bottom)) {
            return true;
        }
        SamplePatch patch = depths.patch();
        int fromColumn = patch.cellColumnOf(shape.left);
        int toColumn = patch.cellColumnOf(shape.right) + 1;
        int fromRow = patch.cellRowOf(shape.top);
        int toRow = patch.cellRowOf(shape.bottom) + 1;
        if (toColumn - fromColumn > SMALL_COLUMNS || toRow - fromRow > SMALL_ROWS) {
            return false;
        }
        int count = setUpEdges(id, corners) ? findCandidates(fromColumn, toColumn, fromRow, toRow) : 0;
        if (count > 0) {
            shape.setUpDepth(corners);
            drawCandidates(count);
        }
        return true;
    }

    void drawLarge(int id, int corners) {
        shape.setBox(corners);
        if (setUpEdges(id, corners)) {
            shape.setUpDepth(corners);
            drawBlocks(shape.nearestOf(corners));
        }
    }

    /** For a triangle that may need clipping, whose extent meets the patch. */
    void drawUnplaced(int id, TriangleForms forms, Extent extent) {
        triangle = id;
        exactTriangle = id;
        exact = forms;
        shape.setUp(forms, extent, depths.patch().bounds());
        drawBlocks(extent.nearest());
    }

    /** Returns false if it is certainly culled. */
    private boolean setUpEdges(int id, int corners) {
        triangle = id;
        boolean isClockwise = shape.setUpEdges(corners);
        return !(mayCull && isClockwise && view.cullsBackOf(scene, id));
    }

    private void drawBlocks(double nearest) {
        SamplePatch patch = depths.patch();
        if (shape.missesAllOf(patch.bounds())) {
            return;
        }
        int fromColumn = patch.cellColumnOf(shape.left);
        int toColumn = patch.cellColumnOf(shape.right) + 1;
        int fromRow = patch.cellRowOf(shape.top);
        int toRow = patch.cellRowOf(shape.bottom) + 1;
        for (int y = fromRow & -BLOCK_ROWS; y < toRow; y += BLOCK_ROWS) {
            for (int x = fromColumn & -BLOCK_COLUMNS; x < toColumn; x += BLOCK_COLUMNS) {
                int block = PatchDepths.blockAt(x, y);
                SamplePatch.Bounds bounds = patch.boundsOf(block);
                if (depths.boundOf(block) < nearest
                        || shape.missesAllOf(bounds)
                        || depths.isBlockNearer(x, y, Math.max(nearest, shape.nearestIn(bounds)))) {
                    continue;
                }
                if (shape.coversAllOf(bounds)) {
                    drawWholeBlock(x, y);
                } else {
                    drawCandidates(findCandidates(
                            Math.max(fromColumn, x),
                            Math.min(toColumn, x + BLOCK_COLUMNS),
                            Math.max(fromRow, y),
                            Math.min(toRow, y + BLOCK_ROWS)));
                }
            }
        }
    }

    private void drawWholeBlock(int x, int y) {
        SamplePatch patch = depths.patch();
        for (int row = y; row < y + BLOCK_ROWS; row++) {
            int start = patch.start(x, row);
            int end = patch.start(x + BLOCK_COLUMNS, row);
            work.add(FrameWork.DEPTH_TESTS, end - start);
            for (int place = start; place < end; place++) {
                double there = shape.depthAt(patch.x(place), patch.y(place));
                depths.draw(place, triangle, there - shape.depthError, there + shape.depthError);
            }
        }
    }

    /** Lists the places in these cells that the triangle may cover, with no branch on any, and returns their count. */
    private int findCandidates(int fromColumn, int toColumn, int fromRow, int toRow) {
        SamplePatch patch = depths.patch();
        int count = 0;
        for (int row = fromRow; row < toRow; row++) {
            int end = patch.start(toColumn, row);
            for (int place = patch.start(fromColumn, row); place < end; place++) {
                double least = shape.leastEdgeAt(patch.x(place), patch.y(place));
                candidates[count] = place;
                leastEdges[count] = least;
                count += (int) (~Double.doubleToRawLongBits(least + shape.edgeError) >>> 63);
            }
        }
        return count;
    }

    private void drawCandidates(int count) {
        SamplePatch patch = depths.patch();
        work.add(FrameWork.DEPTH_TESTS, count);
        for (int k = 0; k < count; k++) {
            int place = candidates[k];
            double x = patch.x(place);
            double y = patch.y(place);
            double there = shape.depthAt(x, y);
            double near = there - shape.depthError;
            double far = there + shape.depthError;
            // A cell may reach far out of the box, where no bound holds.
            if (depths.isNearer(place, near) || !shape.boxHolds(x, y)) {
                continue;
            }
            boolean isCertain = leastEdges[k] > shape.edgeError && shape.isInView(near, far);
            if (isCertain || (!shape.isOutOfView(near, far) && coversExactly(x, y))) {
                depths.draw(place, triangle, near, far);
            }
        }
    }

    private boolean coversExactly(double x, double y) {
        if (exactTriangle != triangle) {
            work.add(FrameWork.FALLBACKS);
            exactTriangle = triangle;
            exact = screen.formsOf(triangle);
        }
        return exact != null && exact.coversInView(x, y);
    }
}
