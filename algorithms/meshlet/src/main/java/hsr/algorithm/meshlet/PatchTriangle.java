package hsr.algorithm.meshlet;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.DepthRange;
import hsr.model.filter.Rounding;
import hsr.model.geometry.Extent;
import hsr.model.geometry.TriangleForms;
import hsr.model.tile.SamplePatch;
import java.util.stream.Stream;

/**
 * The triangle that a {@link PatchRasteriser} has in hand: a box, three edge functions and a depth plane, with error
 * bounds. It covers nothing outside its box. In the box, it covers a position where all edges exceed their error, and
 * none where one is below minus that. Where it covers, the depth is within its error.
 */
final class PatchTriangle {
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

    double left;
    double right;
    double top;
    double bottom;
    double edgeError;
    double depthError;

    private final Form first = new Form();
    private final Form second = new Form();
    private final Form third = new Form();
    private final Form depth = new Form();
    private double originX;
    private double originY;

    private final double nearPlane;
    private final double farPlane;
    private final ScreenVertices vertices;
    private double cornerError;
    private double cornerDepthError;

    /** Corners are three of these vertices' numbers, a byte each. */
    PatchTriangle(ScreenVertices vertices, DepthRange range) {
        this.vertices = vertices;
        nearPlane = range.nearDepth();
        farPlane = range.farDepth();
    }

    /** The corners of the triangles to come are within these errors. */
    void expect(double error, double depthError) {
        cornerError = error;
        cornerDepthError = depthError;
    }

    /** The error is at least 8u of each position, so doubling it covers the rounding of these sums. */
    void setBox(int corners) {
        double ax = vertices.x(corners);
        double ay = vertices.y(corners);
        double bx = vertices.x(corners >> 8);
        double by = vertices.y(corners >> 8);
        double cx = vertices.x(corners >> 16);
        double cy = vertices.y(corners >> 16);
        left = Math.min(ax, Math.min(bx, cx)) - 2 * cornerError;
        right = Math.max(ax, Math.max(bx, cx)) + 2 * cornerError;
        top = Math.min(ay, Math.min(by, cy)) - 2 * cornerError;
        bottom = Math.max(ay, Math.max(by, cy)) + 2 * cornerError;
    }

    /** Returns whether it certainly appears clockwise. */
    boolean setUpEdges(int corners) {
        originX = vertices.x(corners);
        originY = vertices.y(corners);
        double bx = vertices.x(corners >> 8) - originX;
        double by = vertices.y(corners >> 8) - originY;
        double cx = vertices.x(corners >> 16) - originX;
        double cy = vertices.y(corners >> 16) - originY;
        // An edge function is twice the area between an edge and a position in the box. Let R be `reach`.
        // 1. The way to that position is at most R + 5e, so the second and the third are within E, as is the area.
        // 2. The first is the area less those two, and its own roundings are under 2E: 5E in all.
        // 3. An area that has the wrong sign is within E of 0, and so are all three where it covers.
        // 4. All three exceed their error only where the area's sign is certain.
        double area = bx * cy - by * cx;
        double reach = Math.abs(bx) + Math.abs(by) + Math.abs(cx) + Math.abs(cy);
        edgeError = 6 * Rounding.areaError(cornerError, 2 * reach + 5 * cornerError);
        double sign = Math.copySign(1, area);
        second.set(sign * cy, -sign * cx, 0);
        third.set(-sign * by, sign * bx, 0);
        first.set(-second.perX - third.perX, -second.perY - third.perY, Math.abs(area));
        return area > edgeError;
    }

    /** The second and third edge functions, over the area, are the weights of those corners. */
    void setUpDepth(int corners) {
        double start = vertices.depth(corners);
        double toB = vertices.depth(corners >> 8) - start;
        double toC = vertices.depth(corners >> 16) - start;
        // Any plane through the first corner will do, so a sliver gets a level one. With S its summed slopes:
        // 1. A covered position is a mean of the true corners, and so within e of the same mean of the rounded ones.
        // 2. There the plane is off by no more than at those corners, which is measured here.
        // 3. A way is at most twice a position, so each rounding of a way, of a product or of a sum costs eS / 4. With
        //    the e of step 1, that is under 6eS. Depths are at most 1 in size, and 24u cover their sums.
        double inverse = first.atOrigin > edgeError ? 1 / first.atOrigin : 0;
        depth.set(
                (toB * second.perX + toC * third.perX) * inverse,
                (toB * second.perY + toC * third.perY) * inverse,
                start);
        depthError = Math.max(missAt(corners >> 8), missAt(corners >> 16))
                + 6 * cornerError * (Math.abs(depth.perX) + Math.abs(depth.perY))
                + (cornerDepthError + 24 * UNIT);
    }

    private double missAt(int corner) {
        return Math.abs(depth.at(vertices.x(corner) - originX, vertices.y(corner) - originY) - vertices.depth(corner));
    }

    /** All at once, for a triangle that may need clipping, within the bounds of a patch. */
    void setUp(TriangleForms forms, Extent extent, SamplePatch.Bounds bounds) {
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
        if (!(edgeError < Double.POSITIVE_INFINITY)) {
            Stream.of(first, second, third).forEach(edge -> edge.set(0, 0, 0));
            edgeError = 1;
        }
        depthError = depth.set(forms.depth(), sizeX, sizeY);
        if (!(depthError < 1)) {
            depth.set(0, 0, 0);
            depthError = 2;
        }
    }

    /** None of it is nearer than this. */
    double nearestOf(int corners) {
        return Math.min(vertices.depth(corners), Math.min(vertices.depth(corners >> 8), vertices.depth(corners >> 16)))
                - 2 * cornerDepthError;
    }

    double leastEdgeAt(double column, double row) {
        double x = column - originX;
        double y = row - originY;
        return Math.min(first.at(x, y), Math.min(second.at(x, y), third.at(x, y)));
    }

    double depthAt(double column, double row) {
        return depth.at(column - originX, row - originY);
    }

    boolean boxHolds(double column, double row) {
        return column >= left && column <= right && row >= top && row <= bottom;
    }

    /** Whether all depths from one to another lie between the near and far planes. */
    boolean isInView(double near, double far) {
        return near > nearPlane && far < farPlane;
    }

    boolean isOutOfView(double near, double far) {
        return far < nearPlane || near > farPlane;
    }

    /** Whether it certainly does, between the near and far planes. */
    boolean coversAllOf(SamplePatch.Bounds bounds) {
        double fromX = bounds.left() - originX;
        double toX = bounds.right() - originX;
        double fromY = bounds.top() - originY;
        double toY = bounds.bottom() - originY;
        double least = Math.min(
                first.leastIn(fromX, toX, fromY, toY),
                Math.min(second.leastIn(fromX, toX, fromY, toY), third.leastIn(fromX, toX, fromY, toY)));
        return least > edgeError
                && boxHolds(bounds.left(), bounds.top())
                && boxHolds(bounds.right(), bounds.bottom())
                && isInView(
                        depth.leastIn(fromX, toX, fromY, toY) - depthError,
                        depth.mostIn(fromX, toX, fromY, toY) + depthError);
    }

    boolean missesAllOf(SamplePatch.Bounds bounds) {
        double fromX = Math.max(left, bounds.left()) - originX;
        double toX = Math.min(right, bounds.right()) - originX;
        double fromY = Math.max(top, bounds.top()) - originY;
        double toY = Math.min(bottom, bounds.bottom()) - originY;
        double least = Math.min(
                first.mostIn(fromX, toX, fromY, toY),
                Math.min(second.mostIn(fromX, toX, fromY, toY), third.mostIn(fromX, toX, fromY, toY)));
        return least < -edgeError || fromX > toX || fromY > toY;
    }

    double nearestIn(SamplePatch.Bounds bounds) {
        return depth.leastIn(
                        Math.max(left, bounds.left()) - originX,
                        Math.min(right, bounds.right()) - originX,
                        Math.max(top, bounds.top()) - originY,
                        Math.min(bottom, bounds.bottom()) - originY)
                - depthError;
    }
}
