package hsr.model.geometry;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.exact.ExactVector;
import hsr.model.screen.ClipPoint;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A scene on a screen that goes on beyond the picture's borders, since a lens may move samples there. Only the near and
 * far planes cut it. Threads may share it.
 */
public final class OpenScreen {
    /**
     * The column, row and depth of each corner of a triangle that lies between the near and far planes.
     *
     * @param error of columns and rows; at least 8u of each
     */
    public record Corners(Vector3 a, Vector3 b, Vector3 c, double error, double depthError) {}

    private final Scene scene;
    private final View view;
    private final ScreenTransform transform;

    public OpenScreen(Scene scene, View view) {
        this.scene = scene;
        this.view = view;
        transform = new ScreenTransform(view);
    }

    /** Null if the triangle may need clipping, or if doubles place it too poorly. */
    public @Nullable Corners cornersOf(int triangle) {
        Vector3[] corners = new Vector3[3];
        ScreenPoint point = new ScreenPoint();
        double error = 0;
        double depthError = 0;
        for (int k = 0; k < 3; k++) {
            int vertex = scene.vertex(triangle, k);
            int flags = transform.project(scene.x(vertex), scene.y(vertex), scene.z(vertex), 0, point);
            if ((flags & Projection.NOT_PLAIN) != 0) {
                return null;
            }
            corners[k] = new Vector3(point.x, point.y, point.depth);
            error = Math.max(error, point.error);
            depthError = Math.max(depthError, point.depthError);
        }
        return new Corners(corners[0], corners[1], corners[2], error, depthError);
    }

    /** Null if the triangle is edge-on or culled. */
    public @Nullable TriangleForms formsOf(int triangle) {
        TriangleForms forms = new TriangleForms(
                exactCorner(triangle, 0), exactCorner(triangle, 1), exactCorner(triangle, 2), transform);
        return forms.winding() > 0 || (forms.winding() < 0 && !view.cullsBackOf(scene, triangle)) ? forms : null;
    }

    private ExactVector exactCorner(int triangle, int corner) {
        return transform.exact(Vertex.exactOf(scene, scene.vertex(triangle, corner)));
    }

    /** An extent round all that is in view of a triangle, whose sides may be infinite; null if that is nothing. */
    public @Nullable Extent extentOf(int triangle) {
        ClipPoint[] corners = new ClipPoint[3];
        Arrays.setAll(corners, k -> {
            int vertex = scene.vertex(triangle, k);
            return transform.clip(scene.x(vertex), scene.y(vertex), scene.z(vertex));
        });
        return extentOfHull(corners);
    }

    /** The same for a box. */
    public @Nullable Extent extentOf(Box box) {
        ClipPoint[] corners = new ClipPoint[8];
        Arrays.setAll(
                corners,
                k -> transform.clip(
                        k < 4 ? box.lowX() : box.highX(),
                        k % 4 < 2 ? box.lowY() : box.highY(),
                        k % 2 == 0 ? box.lowZ() : box.highZ()));
        return extentOfHull(corners);
    }

    private @Nullable Extent extentOfHull(ClipPoint[] points) {
        double nearest = Math.max(transform.nearDepth, leastOverW(points, p -> p.z() - p.zError()));
        double farthest = Math.min(transform.farDepth, -leastOverW(points, p -> -p.z() - p.zError()));
        if (nearest > farthest) {
            return null;
        }
        return new Extent(
                before(leastOverW(points, p -> p.x() - p.xyError()), transform.columns),
                transform.columns - 1 - before(leastOverW(points, p -> -p.x() - p.xyError()), transform.columns),
                before(leastOverW(points, p -> -p.y() - p.xyError()), transform.rows),
                transform.rows - 1 - before(leastOverW(points, p -> p.y() - p.xyError()), transform.rows),
                nearest,
                farthest);
    }

    /**
     * A lower bound L on {@code v / w} in the part of the points' hull where w is positive. It holds if {@code v ≥ L w}
     * at each point: those before the eye hold L from above, and those behind it from below. The errors have enough to
     * spare for the sum and the quotient.
     */
    private static double leastOverW(ClipPoint[] points, ToDoubleFunction<ClipPoint> leastValue) {
        double least = Double.POSITIVE_INFINITY;
        double floor = Double.NEGATIVE_INFINITY;
        for (ClipPoint point : points) {
            double value = leastValue.applyAsDouble(point);
            for (int side = -1; side <= 1; side += 2) {
                double w = point.w() + side * point.wError();
                if (w == 0 || !Double.isFinite(w + value)) {
                    return Double.NEGATIVE_INFINITY;
                }
                if (w > 0) {
                    least = Math.min(least, Math.min(Double.MAX_VALUE, value / w - TINY));
                } else {
                    floor = Math.max(floor, value / w + TINY);
                }
            }
        }
        return least >= floor ? least : Double.NEGATIVE_INFINITY;
    }

    /** Before the coordinate in samples of a value from -1 to 1, also once it has been mirrored. */
    private static double before(double overW, int samples) {
        double held = Math.min(overW, 0x1p900);
        return (held + 1 - 16 * UNIT * (Math.abs(held) + 1)) * (samples / 2.0) - 0.5;
    }
}
