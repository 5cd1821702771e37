package hsr.algorithm.meshlet;

import static hsr.model.filter.Rounding.UNIT;

import hsr.model.filter.Rounding;

/**
 * The plane of a triangle's depths on screen.
 *
 * @param error at each sample that the triangle covers
 */
record DepthSlope(double x, double y, double depth, double perColumn, double perRow, double weightError, double error) {
    /** Past this error in a sample's weights, the triangle is too nearly edge-on for a plane through its corners. */
    private static final double WORST_WEIGHT = 0x1p-20;

    /** With a steeper plane, the depth at a window's corner might not fit in fixed point. */
    private static final double STEEPEST = 0.125;

    static DepthSlope of(ScreenTriangle triangle, BoxTransform.Placed placed) {
        double inverse = 1 / triangle.area();
        // Let D = |bDepth| + |cDepth|, and W = areaError / |area|.
        // 1. As derived in the model's Raster, the plane is within 5WD and the corners' own error at a covered sample.
        // 2. It is evaluated up to 7 samples away each way, where it is below 3 in size, and stepped from there in
        // fixed
        //    point. 48u cover those sums.
        double weightError = Rounding.areaError(placed.error(), triangle.reach()) * Math.abs(inverse);
        return new DepthSlope(
                triangle.x(),
                triangle.y(),
                triangle.depth(),
                (triangle.bDepth() * triangle.cy() - triangle.cDepth() * triangle.by()) * inverse,
                (triangle.cDepth() * triangle.bx() - triangle.bDepth() * triangle.cx()) * inverse,
                weightError,
                5 * weightError * (Math.abs(triangle.bDepth()) + Math.abs(triangle.cDepth()))
                        + placed.depthError()
                        + 48 * UNIT);
    }

    /** If it is, the triangle's winding is certain too. */
    boolean isFitForUse() {
        return weightError < WORST_WEIGHT && Math.abs(perColumn) + Math.abs(perRow) < STEEPEST;
    }

    double at(int column, int row) {
        return depth + perColumn * (column - x) + perRow * (row - y);
    }
}
