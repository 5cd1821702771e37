package hsr.algorithm.meshlet;

import static hsr.model.filter.Rounding.UNIT;

import hsr.model.filter.ExactWork;
import hsr.model.filter.Rounding;
import hsr.model.geometry.SampleBox;

/**
 * A triangle's edges in fixed point, and its depth plane, ready to be stepped down the rows of a tile. A row runs from
 * the long edge to the upper one, or from the middle row on to the lower one.
 */
final class TriangleSetUp {
    private static final int FRACTION_BITS = 32;
    private static final long ONE = 1L << FRACTION_BITS;

    /** An edge that moves by more than this from one row to the next is too flat for the margin. */
    private static final long FLATTEST = ONE << 12;

    /** Past this error in a sample's weights, the triangle is too nearly edge-on for a plane through its corners. */
    private static final double WORST_WEIGHT = 0x1p-20;

    /** The plane's value and slopes together have to stay below this, to fit in fixed point. */
    private static final double STEEPEST = 16;

    int top;
    int middle;
    int bottom;

    // Where each edge's line crosses the top row, and its change from row to row.
    long onLong;
    long onUpper;
    long onLower;
    long longStep;
    long upperStep;
    long lowerStep;

    // The depth plane: its value at the box's first sample, its slopes, and its error at each covered sample.
    int left;
    double depth;
    double perColumn;
    double perRow;
    double depthError;

    // What all triangles of the cluster share.
    private final double tileLeft;
    private final double tileTop;
    private final double error;
    private final double cornersDepthError;
    private final double bias;
    private final long certainBits;

    /** For triangles of one cluster in one tile. */
    TriangleSetUp(BoxTransform.Placed placed, SampleBox tile) {
        tileLeft = tile.left();
        tileTop = tile.top();
        error = placed.error();
        cornersDepthError = placed.depthError() + 64 * UNIT;
        // Let s be an edge's columns a row, e the error of its ends, and R the triangle's reach, for which uR ≤ e.
        // 1. Where the true edge crosses a row, the rounded one has a point within e each way: e(1 + |s|) in the row.
        // 2. Rounding the slope and the first crossing costs under 9u|s| over a way of R + 1, and 4u of a position.
        // 3. So 16e(1 + |s|) is ample. In fixed point, the first crossing and each step lose under 1 more.
        long margin = 2 * Long.highestOneBit((long) (16 * error * (ONE + FLATTEST)) + KeyTile.SIDE + 2);
        // With this added, the whole part is the first column to the right, unless the fraction is below two margins.
        bias = 1 + (double) margin / ONE - tileLeft;
        certainBits = ONE - 2 * margin;
    }

    /** The first column to the right of a crossing that is not in doubt. */
    static int columnAt(long crossing) {
        return (int) (crossing >> FRACTION_BITS);
    }

    /** Picks with no branch: the first if the sign is negative, and else the second. */
    static long pick(long sign, long first, long second) {
        return second ^ ((first ^ second) & (sign >> 63));
    }

    boolean isInDoubt(long crossing) {
        return (crossing & certainBits) == 0;
    }

    /** Takes up a triangle with its {@link PackedBox} in the tile. Returns false if it is for the exact rasteriser. */
    boolean set(ScreenVertices vertices, SnappedVertices snapped, int corners, long box) {
        long atFirst = snapped.box(corners, 0);
        long atSecond = snapped.box(corners, 1);
        long atThird = snapped.box(corners, 2);
        ExactWork.ask();
        if ((PackedBox.rows(atFirst) | PackedBox.rows(atSecond) | PackedBox.rows(atThird)) != 0) {
            return false;
        }
        // Each corner is the first row below it, and then its vertex. Sorting those takes no branch.
        int first = PackedBox.top(atFirst) << Byte.SIZE | Cluster.vertexOf(corners, 0);
        int second = PackedBox.top(atSecond) << Byte.SIZE | Cluster.vertexOf(corners, 1);
        int third = PackedBox.top(atThird) << Byte.SIZE | Cluster.vertexOf(corners, 2);
        int a = Math.min(first, Math.min(second, third));
        int c = Math.max(first, Math.max(second, third));
        int b = first ^ second ^ third ^ a ^ c;
        left = PackedBox.left(box);
        top = PackedBox.top(box);
        bottom = top + PackedBox.rows(box);
        middle = Math.max(top, Math.min(bottom, b >> Byte.SIZE));
        ScreenTriangle shape = vertices.triangle(a, b, c);
        setEdges(shape, vertices.x(c) - vertices.x(b), vertices.y(c) - vertices.y(b));
        return setPlane(shape)
                && (((longStep + FLATTEST) | (upperStep + FLATTEST) | (lowerStep + FLATTEST)) & (-2 * FLATTEST)) == 0;
    }

    private void setEdges(ScreenTriangle shape, double lowerRun, double lowerRise) {
        double longSlope = shape.cx() / shape.cy();
        double upperSlope = shape.bx() / shape.by();
        double lowerSlope = lowerRun / lowerRise;
        double x = shape.x() + bias;
        double down = top + tileTop - shape.y();
        onLong = fixed(x + longSlope * down);
        onUpper = fixed(x + upperSlope * down);
        onLower = fixed(x + shape.bx() + lowerSlope * (down - shape.by()));
        longStep = fixed(longSlope);
        // An edge with no rows may have any slope.
        upperStep = fixed(upperSlope) & ((top - middle) >> 31);
        lowerStep = fixed(lowerSlope) & ((middle - bottom) >> 31);
    }

    private static long fixed(double columns) {
        return (long) (columns * ONE);
    }

    /** If it returns true, the triangle's winding is certain too. */
    private boolean setPlane(ScreenTriangle shape) {
        double inverse = 1 / shape.area();
        perColumn = (shape.bDepth() * shape.cy() - shape.cDepth() * shape.by()) * inverse;
        perRow = (shape.cDepth() * shape.bx() - shape.bDepth() * shape.cx()) * inverse;
        depth = shape.depth() + perColumn * (left + tileLeft - shape.x()) + perRow * (top + tileTop - shape.y());
        // Let D = |bDepth| + |cDepth|, and W = areaError / |area|.
        // 1. As derived in the model's Raster, the plane is within 1.5WD and the corners' error at a covered sample.
        // 2. The slopes sum to at most DR / |area|, and the box's first sample is within R + 2 of the first corner.
        //    So the roundings of that way, 5u of each term, cost under 2WD. 64u cover those of sums below 16.
        double weightError = Rounding.areaError(error, shape.reach()) * Math.abs(inverse);
        depthError = 5 * weightError * (Math.abs(shape.bDepth()) + Math.abs(shape.cDepth())) + cornersDepthError;
        return weightError < WORST_WEIGHT && Math.abs(depth) + Math.abs(perColumn) + Math.abs(perRow) < STEEPEST;
    }

    /** The key that it would have in column 0 of its top row. That may wrap round, and steps bring it back. */
    long firstKey(int triangle, long lift, KeyTile tile) {
        return tile.keyOf(triangle, KeyTile.fixed(depth) + lift) - left * tile.stepOf(perColumn);
    }
}
