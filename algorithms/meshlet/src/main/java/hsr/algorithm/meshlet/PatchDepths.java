package hsr.algorithm.meshlet;

import static hsr.model.tile.SamplePatch.BLOCKS;
import static hsr.model.tile.SamplePatch.BLOCKS_ACROSS;
import static hsr.model.tile.SamplePatch.BLOCK_COLUMNS;
import static hsr.model.tile.SamplePatch.BLOCK_ROWS;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Extent;
import hsr.model.geometry.Projection;
import hsr.model.tile.SamplePatch;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The depth buffer of one patch: for each place, a triangle and bounds on its depth; and for each block of cells, a
 * depth that none exceeds. Drawing leaves those true, and tests tighten the ones that they need.
 */
final class PatchDepths {
    private static final double EMPTY = Double.POSITIVE_INFINITY;

    /** One more than a patch has, which stays empty. */
    private static final int PLACES = SamplePatch.SIDE * SamplePatch.SIDE + 1;

    private final int[] ids = new int[PLACES];
    private final double[] nearest = new double[PLACES];
    private final double[] farthest = new double[PLACES];
    private final double[] blocks = new double[BLOCKS];

    /** For each block, the place that last failed a test: the likeliest to fail the next. */
    private final int[] witnesses = new int[BLOCKS];

    private final DepthOrder order;
    private final Counters<FrameWork> work;
    private @Nullable SamplePatch patch;
    private boolean isBlank;

    PatchDepths(Projection projection, Counters<FrameWork> work) {
        order = new DepthOrder(projection);
        this.work = work;
    }

    void moveTo(SamplePatch next) {
        patch = next;
        if (!isBlank) {
            Arrays.fill(ids, IdImage.NOTHING);
            Arrays.fill(nearest, EMPTY);
            Arrays.fill(farthest, EMPTY);
            Arrays.fill(blocks, EMPTY);
            Arrays.fill(witnesses, -1);
            isBlank = true;
        }
    }

    /** The image has to show nothing there so far. */
    void moveInto(IdImage image) {
        if (!isBlank) {
            patch().write(ids, image);
        }
    }

    SamplePatch patch() {
        return Objects.requireNonNull(patch);
    }

    /** Draws a triangle that covers a place in view, at a depth between these finite ones. */
    void draw(int place, int triangle, double near, double far) {
        if (far < nearest[place] || (near <= farthest[place] && winsCloseCall(place, triangle))) {
            ids[place] = triangle;
            nearest[place] = near;
            farthest[place] = far;
            isBlank = false;
        }
    }

    private boolean winsCloseCall(int place, int triangle) {
        work.add(FrameWork.CLOSE_CALLS);
        return order.winsCloseCall(triangle, ids[place], patch().x(place), patch().y(place));
    }

    boolean isNearer(int place, double depth) {
        return farthest[place] < depth;
    }

    boolean mayHold(Extent extent) {
        return mayHold(extent.left(), extent.right(), extent.top(), extent.bottom());
    }

    /** Whether a box on screen meets the bounds of the patch. */
    boolean mayHold(double left, double right, double top, double bottom) {
        SamplePatch.Bounds bounds = patch().bounds();
        return left <= bounds.right() && right >= bounds.left() && top <= bounds.bottom() && bottom >= bounds.top();
    }

    /** Whether each sample in an extent is proven to show something nearer. */
    boolean hide(Extent extent) {
        if (isBlank) {
            return false;
        }
        int left = patch().cellColumnOf(extent.left());
        int right = patch().cellColumnOf(extent.right()) + 1;
        int top = patch().cellRowOf(extent.top());
        int bottom = patch().cellRowOf(extent.bottom()) + 1;
        for (int y = top & -BLOCK_ROWS; y < bottom; y += BLOCK_ROWS) {
            for (int x = left & -BLOCK_COLUMNS; x < right; x += BLOCK_COLUMNS) {
                if (!isBlockNearer(x, y, extent.nearest())
                        && !areCellsNearer(
                                Math.max(left, x),
                                Math.min(right, x + BLOCK_COLUMNS),
                                Math.max(top, y),
                                Math.min(bottom, y + BLOCK_ROWS),
                                extent.nearest())) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean areCellsNearer(int left, int right, int top, int bottom, double depth) {
        SamplePatch cells = patch();
        for (int row = top; row < bottom; row++) {
            for (int place = cells.start(left, row), end = cells.start(right, row); place < end; place++) {
                if (farthest[place] >= depth) {
                    return false;
                }
            }
        }
        return true;
    }

    static int blockAt(int cellColumn, int cellRow) {
        return cellRow / BLOCK_ROWS * BLOCKS_ACROSS + cellColumn / BLOCK_COLUMNS;
    }

    /** No sample of a block is farther than this. */
    double boundOf(int block) {
        return blocks[block];
    }

    /** Whether all samples are nearer than a depth in the block that starts at a cell. */
    boolean isBlockNearer(int x, int y, double depth) {
        int block = blockAt(x, y);
        int witness = witnesses[block];
        return blocks[block] < depth
                || (!isBlank && (witness < 0 || farthest[witness] < depth) && tighten(block, x, y, depth));
    }

    private boolean tighten(int block, int x, int y, double depth) {
        SamplePatch cells = patch();
        double most = Double.NEGATIVE_INFINITY;
        for (int row = y; row < y + BLOCK_ROWS; row++) {
            for (int place = cells.start(x, row), end = cells.start(x + BLOCK_COLUMNS, row); place < end; place++) {
                if (farthest[place] >= depth) {
                    witnesses[block] = place;
                    return false;
                }
                most = Math.max(most, farthest[place]);
            }
        }
        blocks[block] = most;
        return true;
    }
}
