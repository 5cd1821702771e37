package hsr.algorithm.meshlet;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;
import static hsr.model.tile.SamplePatch.BLOCK_COLUMNS;
import static hsr.model.tile.SamplePatch.BLOCK_ROWS;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.Culling;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.filter.Rounding;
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

    /** Linear in the way from the origin. */
    private static final class Form {
        double perX;
        double perY;
        double atOrigin;

        void set(double perX, double perY, double atOrigin) {
            this.perX = perX;
            this.perY = perY;
            this.atOrigin = atOrigin;
        }

        /**
         * Returns its error where no coordinate exceeds these sizes. A term is rounded as a coefficient (4u), as a
         * product and in two sums; the rest covers adding the error to a value.
         */
        double set(TriangleForms.Rounded form, double sizeX, double sizeY) {
            set(form.perColumn(), form.perRow(), form.offset());
            return 12 * UNIT * (Math.abs(perX) * sizeX + Math.abs(perY) * sizeY + Math.abs(atOrigin))
                    + TINY * (1 + sizeX + sizeY);
        }

        double at(double x, double y) {
            return perX * x + perY * y + atOrigin;
        }

        double leastIn(double left, double right, double top, double bottom) {
            return Math.min(perX * left, perX * right) + Math.min(perY * top, perY * bottom) + atOrigin;
        }

        double mostIn(double left, double right, double top, double bottom) {
            return Math.max(perX * left, perX * right) + Math.max(perY * top, perY * bottom) + atOrigin;
        }
    }

    private final Scene scene;
    private final View view;
    private final boolean mayCull;
    private final double nearPlane;
    private final double farPlane;
    private final OpenScreen screen;
    private final PatchDepths depths;
    private final Counters<FrameWork> work;

    // The triangle in hand. It covers nothing outside its box. In the box, it covers a position where all edges exceed
    // their error, and none where one is below minus that. The depth is within its error where it covers.
    private int triangle;
    private double left;
    private double right;
    private double top;
    private double bottom;
    private double originX;
    private double originY;
    private final Form first = new Form();
    private final Form second = new Form();
    private final Form third = new Form();
    private final Form depth = new Form();
    private double edgeError;
    private double depthError;

    private int exactTriangle = IdImage.NOTHING;
    private @Nullable TriangleForms exact;

    PatchRasteriser(Projection projection, OpenScreen screen, PatchDepths depths, Counters<FrameWork> work) {
        scene = projection.scene();
        view = projection.view();
        mayCull = view.culling() != Culling.NONE;
        nearPlane = view.depthRange().nearDepth();
        farPlane = view.depthRange().farDepth();
        this.screen = screen;
        this.depths = depths;
        this.work = work;
    }

    /** For corners that are within these errors. Returns false, and draws nothing, if it is large on the patch. */
    boolean drawIfSmall(int id, ScreenTriangle shape, double error, double cornerDepthError) {
        setBox(shape, error);
        if (!depths.mayHold(left, right, top, bottom)) {
            return true;
        }
        SamplePatch patch = depths.patch();
        int fromColumn = patch.cellColumnOf(left);
        int toColumn = patch.cellColumnOf(right) + 1;
        int fromRow = patch.cellRowOf(top);
        int toRow = patch.cellRowOf(bottom) + 1;
        if (toColumn - fromColumn > SMALL_COLUMNS || toRow - fromRow > SMALL_ROWS) {
            return false;
        }
        if (setUp(id, shape, error, cornerDepthError)) {
            drawCells(fromColumn, toColumn, fromRow, toRow);
        }
        return true;
    }

    void drawLarge(int id, ScreenTriangle shape, double error, double cornerDepthError) {
        setBox(shape, error);
        if (setUp(id, shape, error, cornerDepthError)) {
            drawBlocks(shape.depth() + Math.min(0, Math.min(shape.bDepth(), shape.cDepth())) - 2 * cornerDepthError);
        }
    }

    /** For a triangle that may need clipping, whose extent meets the patch. */
    void drawUnplaced(int id, TriangleForms forms, Extent extent) {
        triangle = id;
        exactTriangle = id;
        exact = forms;
        SamplePatch.Bounds bounds = depths.patch().bounds();
        left = Math.max(extent.left(), bounds.left());
        right = Math.min(extent.right(), bounds.right());
        top = Math.max(extent.top(), bounds.top());
        bottom = Math.min(extent.bottom(), bounds.bottom());
        originX = 0;
        originY = 0;
        double sizeX = Math.max(-left, right);
        double sizeY = Math.max(-top, bottom);
        edgeError = Math.max(
                first.set(forms.edge(0), sizeX, sizeY),
                Math.max(second.set(forms.edge(1), sizeX, sizeY), third.set(forms.edge(2), sizeX, sizeY)));
        depthError = depth.set(forms.depth(), sizeX, sizeY);
        if (!(depthError < 1)) {
            depth.set(0, 0, 0);
            depthError = 2;
        }
        drawBlocks(extent.nearest());
    }

    /** The error is at least 8u of each position, so doubling it covers the rounding of the ways and of these sums. */
    private void setBox(ScreenTriangle shape, double error) {
        left = shape.x() + Math.min(0, Math.min(shape.bx(), shape.cx())) - 2 * error;
        right = shape.x() + Math.max(0, Math.max(shape.bx(), shape.cx())) + 2 * error;
        top = shape.y() + Math.min(0, Math.min(shape.by(), shape.cy())) - 2 * error;
        bottom = shape.y() + Math.max(0, Math.max(shape.by(), shape.cy())) + 2 * error;
    }

    /** Returns false if it is certainly culled. */
    private boolean setUp(int id, ScreenTriangle shape, double error, double cornerDepthError) {
        // An edge function is twice the area between an edge and a position in the box. With R the shape's reach:
        // 1. The way to that position is at most R + 5e, so the second and the third are within E, as is the area.
        // 2. The first is the area less those two, and its own roundings are under 2E: 5E in all.
        // 3. An area that has the wrong sign is within E of 0, and so are all three where it covers.
        // 4. All three exceed their error only where the area's sign is certain.
        double area = shape.area();
        edgeError = 6 * Rounding.areaError(error, 2 * shape.reach() + 5 * error);
        if (mayCull && area > edgeError && view.cullsBackOf(scene, id)) {
            return false;
        }
        triangle = id;
        originX = shape.x();
        originY = shape.y();
        double sign = Math.copySign(1, area);
        second.set(sign * shape.cy(), -sign * shape.cx(), 0);
        third.set(-sign * shape.by(), sign * shape.bx(), 0);
        first.set(-second.perX - third.perX, -second.perY - third.perY, Math.abs(area));

        // Any plane through the first corner will do, so a sliver gets a level one. With S its summed slopes:
        // 1. A covered position is a mean of the true corners, and so within e of the same mean of the rounded ones.
        // 2. There the plane is off by no more than at those corners, which is measured here.
        // 3. A way is at most twice a position, so each rounding of a way, of a product or of a sum costs eS / 4. With
        //    the e of step 1, that is under 6eS. Depths are at most 1 in size, and 24u cover their sums.
        double inverse = Math.abs(area) > edgeError ? 1 / area : 0;
        double perX = (shape.bDepth() * shape.cy() - shape.cDepth() * shape.by()) * inverse;
        double perY = (shape.cDepth() * shape.bx() - shape.bDepth() * shape.cx()) * inverse;
        depth.set(perX, perY, shape.depth());
        depthError = Math.max(
                        Math.abs(perX * shape.bx() + perY * shape.by() - shape.bDepth()),
                        Math.abs(perX * shape.cx() + perY * shape.cy() - shape.cDepth()))
                + 6 * error * (Math.abs(perX) + Math.abs(perY))
                + (cornerDepthError + 24 * UNIT);
        return true;
    }

    private void drawBlocks(double nearest) {
        SamplePatch patch = depths.patch();
        if (missesAllOf(patch.bounds())) {
            return;
        }
        int fromColumn = patch.cellColumnOf(left);
        int toColumn = patch.cellColumnOf(right) + 1;
        int fromRow = patch.cellRowOf(top);
        int toRow = patch.cellRowOf(bottom) + 1;
        for (int y = fromRow & -BLOCK_ROWS; y < toRow; y += BLOCK_ROWS) {
            for (int x = fromColumn & -BLOCK_COLUMNS; x < toColumn; x += BLOCK_COLUMNS) {
                int block = PatchDepths.blockAt(x, y);
                SamplePatch.Bounds bounds = patch.boundsOf(block);
                if (depths.boundOf(block) >= nearest
                        && !missesAllOf(bounds)
                        && !depths.isBlockNearer(x, y, Math.max(nearest, nearestIn(bounds)))) {
                    drawCells(
                            Math.max(fromColumn, x),
                            Math.min(toColumn, x + BLOCK_COLUMNS),
                            Math.max(fromRow, y),
                            Math.min(toRow, y + BLOCK_ROWS));
                }
            }
        }
    }

    private boolean missesAllOf(SamplePatch.Bounds bounds) {
        double fromX = Math.max(left, bounds.left()) - originX;
        double toX = Math.min(right, bounds.right()) - originX;
        double fromY = Math.max(top, bounds.top()) - originY;
        double toY = Math.min(bottom, bounds.bottom()) - originY;
        double least = Math.min(
                first.mostIn(fromX, toX, fromY, toY),
                Math.min(second.mostIn(fromX, toX, fromY, toY), third.mostIn(fromX, toX, fromY, toY)));
        return least < -edgeError || fromX > toX || fromY > toY;
    }

    private double nearestIn(SamplePatch.Bounds bounds) {
        return depth.leastIn(
                        Math.max(left, bounds.left()) - originX,
                        Math.min(right, bounds.right()) - originX,
                        Math.max(top, bounds.top()) - originY,
                        Math.min(bottom, bounds.bottom()) - originY)
                - depthError;
    }

    private void drawCells(int fromColumn, int toColumn, int fromRow, int toRow) {
        SamplePatch patch = depths.patch();
        for (int row = fromRow; row < toRow; row++) {
            int end = patch.start(toColumn, row);
            for (int place = patch.start(fromColumn, row); place < end; place++) {
                double x = patch.x(place) - originX;
                double y = patch.y(place) - originY;
                double least = Math.min(first.at(x, y), Math.min(second.at(x, y), third.at(x, y)));
                if (!(least < -edgeError)) {
                    drawSample(patch, place, least, depth.at(x, y));
                }
            }
        }
    }

    /** A cell may reach far out of the box, where no bound holds. */
    private void drawSample(SamplePatch patch, int place, double leastEdge, double there) {
        double near = there - depthError;
        double far = there + depthError;
        double x = patch.x(place);
        double y = patch.y(place);
        if (depths.isNearer(place, near) || x < left || x > right || y < top || y > bottom) {
            return;
        }
        boolean isCertain = leastEdge > edgeError && near > nearPlane && far < farPlane;
        if (isCertain || (far >= nearPlane && near <= farPlane && coversExactly(x, y))) {
            work.add(FrameWork.DEPTH_TESTS);
            depths.draw(place, triangle, near, far);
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
