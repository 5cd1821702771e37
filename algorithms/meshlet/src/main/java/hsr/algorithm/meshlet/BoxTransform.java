package hsr.algorithm.meshlet;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.DepthRange;
import hsr.model.View;
import hsr.model.filter.ExactWork;
import hsr.model.geometry.Box;
import hsr.model.geometry.Extent;
import hsr.model.geometry.SampleBox;
import org.jspecify.annotations.Nullable;

/**
 * Takes a box to the screen with one error bound for all points in it, and then those points with no bound of their
 * own. Immutable.
 */
final class BoxTransform {
    /** Snapped vertices have room for no larger error on screen. */
    static final double WORST_ERROR = 0x1p-24;

    /**
     * A box that lies wholly between the near and far planes. Each point in it is transformed to within {@code error}
     * on screen, which is at least 8u of its position, and to within {@code depthError} in depth.
     */
    record Placed(Extent extent, double error, double depthError) {
        /**
         * The samples between rounded positions of points in it. Doubling the error covers the rounding of these sums.
         */
        SampleBox samplesIn(double left, double right, double top, double bottom) {
            double slack = 2 * error;
            return new SampleBox(
                    (int) Math.ceil(left - slack), (int) Math.ceil(right + slack), (int) Math.ceil(top - slack), (int)
                            Math.ceil(bottom + slack));
        }
    }

    private record Row(double a, double b, double c, double d) {
        static Row of(double[] matrix, int row, int sign) {
            return new Row(
                    sign * matrix[4 * row],
                    sign * matrix[4 * row + 1],
                    sign * matrix[4 * row + 2],
                    sign * matrix[4 * row + 3]);
        }

        double times(double x, double y, double z) {
            return a * x + b * y + (c * z + d);
        }

        /** For any point whose coordinates have at most these sizes. A term is rounded three times, so 5u are ample. */
        double errorWithin(double x, double y, double z) {
            return 5 * UNIT * (Math.abs(a) * x + Math.abs(b) * y + (Math.abs(c) * z + Math.abs(d))) + TINY;
        }
    }

    private final Row xRow;
    private final Row yRow;
    private final Row zRow;
    private final Row wRow;
    private final double halfWidth;
    private final double halfHeight;
    private final DepthRange range;

    BoxTransform(View view) {
        range = view.depthRange();
        xRow = Row.of(view.matrix(), 0, 1);
        yRow = Row.of(view.matrix(), 1, -1);
        zRow = Row.of(view.matrix(), 2, range.direction());
        wRow = Row.of(view.matrix(), 3, 1);
        halfWidth = view.columns() / 2.0;
        halfHeight = view.rows() / 2.0;
    }

    /** Null if the box may reach the near or the far plane, or if the error would be too large. */
    @Nullable
    Placed place(Box box) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double nearest = left;
        double leastW = left;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = right;
        double farthest = right;
        // An edge of the box at a time, whose two ends share most of their sums.
        for (int k = 0; k < 4; k++) {
            double x = k < 2 ? box.lowX() : box.highX();
            double y = (k & 1) == 0 ? box.lowY() : box.highY();
            double lowW = wRow.times(x, y, box.lowZ());
            double highW = wRow.times(x, y, box.highZ());
            double lowAcross = xRow.times(x, y, box.lowZ()) * (1 / lowW);
            double highAcross = xRow.times(x, y, box.highZ()) * (1 / highW);
            double lowDown = yRow.times(x, y, box.lowZ()) * (1 / lowW);
            double highDown = yRow.times(x, y, box.highZ()) * (1 / highW);
            double lowDepth = zRow.times(x, y, box.lowZ()) * (1 / lowW);
            double highDepth = zRow.times(x, y, box.highZ()) * (1 / highW);
            left = Math.min(left, Math.min(lowAcross, highAcross));
            right = Math.max(right, Math.max(lowAcross, highAcross));
            top = Math.min(top, Math.min(lowDown, highDown));
            bottom = Math.max(bottom, Math.max(lowDown, highDown));
            nearest = Math.min(nearest, Math.min(lowDepth, highDepth));
            farthest = Math.max(farthest, Math.max(lowDepth, highDepth));
            leastW = Math.min(leastW, Math.min(lowW, highW));
        }

        // Let ρ be the error of a row's value anywhere in the box, and q = x / w.
        // 1. Where w is positive, q is at its extremes at corners. So `reach` exceeds |q|, by about 1.
        // 2. With leastW over 1024 ρ(w), every w, true or rounded, is over 0.99 leastW.
        // 3. So q is off by at most 1.02 (ρ(x) + reach · ρ(w)) / leastW, which doubling covers.
        // 4. The reciprocal, even a subnormal one, and four more operations round by under 13u of the reach.
        double sizeX = Math.max(-box.lowX(), box.highX());
        double sizeY = Math.max(-box.lowY(), box.highY());
        double sizeZ = Math.max(-box.lowZ(), box.highZ());
        double wError = wRow.errorWithin(sizeX, sizeY, sizeZ);
        double xyError = Math.max(xRow.errorWithin(sizeX, sizeY, sizeZ), yRow.errorWithin(sizeX, sizeY, sizeZ));
        double reach = 1 + Math.max(Math.max(-left, right), Math.max(-top, bottom));
        double error = Math.max(halfWidth, halfHeight) * (2 * (xyError + reach * wError) / leastW + 16 * UNIT * reach);
        // The same for the depth, whose size is at most 1 if the box is placed.
        double depthError = 2 * (zRow.errorWithin(sizeX, sizeY, sizeZ) + wError) / leastW + 16 * UNIT;

        // Each error is at least 8u of its value, so doubling it covers the rounding of these sums.
        Extent extent = new Extent(
                columnOf(left) - 2 * error,
                columnOf(right) + 2 * error,
                rowOf(top) - 2 * error,
                rowOf(bottom) + 2 * error,
                nearest - 2 * depthError,
                farthest + 2 * depthError);
        ExactWork.ask();
        boolean isPlaced = leastW > 1024 * wError
                && error < WORST_ERROR
                && extent.nearest() > range.nearDepth()
                && extent.farthest() < range.farDepth();
        return isPlaced ? new Placed(extent, error, depthError) : null;
    }

    private double columnOf(double across) {
        return across * halfWidth + (halfWidth - 0.5);
    }

    private double rowOf(double down) {
        return down * halfHeight + (halfHeight - 0.5);
    }

    /** Transforms the vertices of a cluster whose box is placed, and returns the extent of their rounded positions. */
    Extent transform(Cluster cluster, ScreenVertices out) {
        for (int vertex = 0; vertex < cluster.vertexCount; vertex++) {
            double x = cluster.coordinate(vertex, 0);
            double y = cluster.coordinate(vertex, 1);
            double z = cluster.coordinate(vertex, 2);
            double inverse = 1 / wRow.times(x, y, z);
            out.set(
                    vertex,
                    columnOf(xRow.times(x, y, z) * inverse),
                    rowOf(yRow.times(x, y, z) * inverse),
                    zRow.times(x, y, z) * inverse);
        }
        return out.extent(cluster.vertexCount, range.farDepth());
    }
}
