package hsr.model.geometry;

import hsr.model.Scene;
import hsr.model.filter.Rounding;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;

/** A triangle's corners on screen in doubles, and what is certain from those alone. A sign of 0 leaves it open. */
public final class PlacedTriangle {
    /** Far more than a depth in view is off by when it is rounded from exact numbers. */
    private static final double DEPTH_MARGIN = 0x1p-40;

    final ScreenPoint a = new ScreenPoint();
    final ScreenPoint b = new ScreenPoint();
    final ScreenPoint c = new ScreenPoint();

    /** If not, the corners' doubles are of no use. */
    final boolean isPlaced;

    final boolean isOffScreen;

    /** True only if all of it is between the near and far planes, by the margin. */
    final boolean isWellInView;

    private final ScreenTransform transform;
    private final double error;
    private final double nearest;
    private final double farthest;

    public PlacedTriangle(Projection projection, int triangle) {
        int ofA = place(projection, triangle, 0, a);
        int ofB = place(projection, triangle, 1, b);
        int ofC = place(projection, triangle, 2, c);
        isPlaced = ((ofA | ofB | ofC) & ScreenTransform.UNPLACED) == 0;
        isOffScreen = (ofA & ofB & ofC & ScreenTransform.OFF_SCREEN) != 0;
        error = isPlaced ? Rounding.largest(a.error, b.error, c.error) : Double.POSITIVE_INFINITY;
        double doubt = Rounding.largest(a.depthError, b.depthError, c.depthError) + DEPTH_MARGIN;
        nearest = Math.min(a.depth, Math.min(b.depth, c.depth)) - doubt;
        farthest = Math.max(a.depth, Math.max(b.depth, c.depth)) + doubt;
        transform = projection.transform();
        isWellInView = isPlaced && nearest > transform.nearDepth && farthest < transform.farDepth;
    }

    private static int place(Projection projection, int triangle, int corner, ScreenPoint out) {
        Scene scene = projection.scene();
        int vertex = scene.vertex(triangle, corner);
        return projection.transform().project(scene.x(vertex), scene.y(vertex), scene.z(vertex), 0, out);
    }

    /** 1 if it appears anticlockwise, -1 if clockwise. */
    int certainWinding() {
        return -side(a, b, c.x, c.y);
    }

    /** 1 if the sight line through a position meets it, at any depth, and -1 if it does not. */
    public int certainCover(double column, double row) {
        if (isOffScreen && column >= 0 && row >= 0 && column <= transform.columns - 1 && row <= transform.rows - 1) {
            return -1;
        }
        int first = side(a, b, column, row);
        int second = side(b, c, column, row);
        int third = side(c, a, column, row);
        return Math.abs(first + second + third) == 3
                ? 1
                : first * second < 0 || second * third < 0 || third * first < 0 ? -1 : 0;
    }

    /** True only if it is more than so far to one side of a sample, across or down. */
    boolean isBeside(Neighbourhood sample, double reach) {
        return isBeside(a.x, b.x, c.x, sample.column(), sample.wide(reach) + error)
                || isBeside(a.y, b.y, c.y, sample.row(), sample.high(reach) + error);
    }

    private static boolean isBeside(double first, double second, double third, double place, double room) {
        return (first > place + room && second > place + room && third > place + room)
                || (first < place - room && second < place - room && third < place - room);
    }

    boolean isWellBehind(PlacedTriangle other) {
        return isWellInView && other.isWellInView && nearest > other.farthest;
    }

    private int side(ScreenPoint from, ScreenPoint to, double column, double row) {
        double alongX = to.x - from.x;
        double alongY = to.y - from.y;
        double wayX = column - from.x;
        double wayY = row - from.y;
        double area = alongX * wayY - alongY * wayX;
        double reach = Math.abs(alongX) + Math.abs(alongY) + Math.abs(wayX) + Math.abs(wayY);
        return Math.abs(area) > Rounding.areaError(error, reach) ? (area > 0 ? 1 : -1) : 0;
    }
}
