package hsr.model.geometry;

import hsr.model.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A triangle on screen, before culling and before the near and far planes cut it: for measuring how far a wrong answer
 * is from a right one. Distances and depths are rounded; what is returned as a boolean or a sign is exact.
 */
public final class Footprint {
    private static final int NO_SOURCE_EDGE = -1;

    private final Projection projection;
    private final int triangle;

    /** The corners of the part in front of the eye; none if there is no such part near the picture. */
    private final List<ScreenPoint> corners = new ArrayList<>();

    /** For the side from each corner to the next, the triangle's edge that it lies on. */
    private int[] sourceEdges = {0, 1, 2};

    private boolean reachesBehindEye;
    private double nearest = Double.POSITIVE_INFINITY;
    private double farthest = Double.NEGATIVE_INFINITY;
    private @Nullable Exact exact;
    private @Nullable LinearOnScreen depth;

    private record Exact(List<ScreenLine> edges, ExactVector plane) {}

    Footprint(Projection projection, int triangle) {
        this.projection = projection;
        this.triangle = triangle;
        Scene scene = projection.scene();
        for (int k = 0; k < 3; k++) {
            int vertex = scene.vertex(triangle, k);
            corners.add(new ScreenPoint());
            int flags = projection.lens().project(scene.x(vertex), scene.y(vertex), scene.z(vertex), 0, corners.get(k));
            reachesBehindEye |= (flags & Lens.UNPLACED) != 0;
        }
        if (reachesBehindEye) {
            clipToPicture();
        }
        for (ScreenPoint corner : corners) {
            nearest = Math.min(nearest, corner.depth);
            farthest = Math.max(farthest, corner.depth);
        }
    }

    private void clipToPicture() {
        corners.clear();
        Fragment whole = Fragment.of(projection.scene(), triangle);
        Fragment part =
                whole == null || winding() == 0 ? null : projection.frustum().clipToPicture(whole);
        if (whole == null || part == null) {
            return;
        }
        List<Side> edges = List.of(whole.side(0), whole.side(1), whole.side(2));
        sourceEdges = new int[part.cornerCount()];
        for (int k = 0; k < part.cornerCount(); k++) {
            corners.add(new ScreenPoint());
            projection.lens().place(part.corner(k), corners.get(k));
            sourceEdges[k] = edges.contains(part.side(k)) ? edges.indexOf(part.side(k)) : NO_SOURCE_EDGE;
        }
    }

    public int triangle() {
        return triangle;
    }

    /** 1 if it appears anticlockwise, -1 if clockwise, 0 if it is edge-on or has no area. */
    public int winding() {
        // This is the determinant of the corners' (column, row, w), and rows run downwards.
        return -exact().plane.z().signum();
    }

    /** Whether it has area on screen and is not culled. */
    public boolean isShown() {
        return projection.shows(triangle, winding());
    }

    /** Whether the sample's sight line meets it in front of the eye, at any depth. */
    public boolean covers(int column, int row) {
        int sign = -winding();
        return sign != 0 && exact().edges.stream().allMatch(edge -> edge.signAt(column, row) == sign);
    }

    /** Whether the pixel's very centre lies on its border, so that the contract's offset decides. */
    public boolean hasCentreOnBorder(int column, int row) {
        int[] signs = exact().edges.stream()
                .mapToInt(edge -> edge.signAtCentre(column, row) * -winding())
                .toArray();
        return winding() != 0 && Arrays.stream(signs).min().orElseThrow() == 0;
    }

    /** Whether both planes are exactly equally deep at the pixel's very centre. Neither may be edge-on. */
    public boolean meetsAtCentre(Footprint other, int column, int row) {
        return ScreenLine.whereNearer(exact().plane, other.exact().plane).signAtCentre(column, row) == 0;
    }

    /** Whether both have area and lie in exactly one plane. */
    public boolean isCoplanarWith(Footprint other) {
        Fragment own = Fragment.of(projection.scene(), triangle);
        Fragment others = Fragment.of(projection.scene(), other.triangle);
        return own != null && others != null && own.against(others.plane()) == Placement.WITHIN;
    }

    /** Whether the other has this edge too, by position, and lies on its other side on screen. */
    public boolean continuesAcross(int edge, Footprint other) {
        for (int k = 0; k < 3; k++) {
            boolean along = sharesCorner(edge, other, k) && sharesCorner(edge + 1, other, k + 1);
            boolean against = sharesCorner(edge, other, k + 1) && sharesCorner(edge + 1, other, k);
            if (along || against) {
                return winding() * other.winding() == (against ? 1 : -1);
            }
        }
        return false;
    }

    private boolean sharesCorner(int corner, Footprint other, int otherCorner) {
        Scene scene = projection.scene();
        return Vertex.of(scene, scene.vertex(triangle, corner % 3))
                .isAt(Vertex.of(scene, scene.vertex(other.triangle, otherCorner % 3)));
    }

    /** In samples; 0 inside, and infinite if no part of it is in front of the eye. */
    public double distanceTo(int column, int row) {
        double least = Double.POSITIVE_INFINITY;
        int turns = 0;
        for (int k = 0; k < corners.size(); k++) {
            ScreenPoint from = corners.get(k);
            ScreenPoint to = corners.get((k + 1) % corners.size());
            least = Math.min(least, distanceToSide(k, column, row));
            turns += (int) Math.signum((to.x - from.x) * (row - from.y) - (to.y - from.y) * (column - from.x));
        }
        return turns != 0 && Math.abs(turns) == corners.size() ? 0 : least;
    }

    /** In samples, to the edge from corner {@code edge} to the next; infinite if none of that is near the picture. */
    public double distanceToEdge(int edge, int column, int row) {
        for (int k = 0; k < corners.size(); k++) {
            if (sourceEdges[k] == edge) {
                return distanceToSide(k, column, row);
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** In samples, to the nearest of its edges, from inside or outside. */
    public double distanceToBorder(int column, int row) {
        return Math.min(
                distanceToEdge(0, column, row),
                Math.min(distanceToEdge(1, column, row), distanceToEdge(2, column, row)));
    }

    private double distanceToSide(int side, double column, double row) {
        ScreenPoint from = corners.get(side);
        ScreenPoint to = corners.get((side + 1) % corners.size());
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double along = ((column - from.x) * dx + (row - from.y) * dy) / (dx * dx + dy * dy);
        double share = along > 0 ? Math.min(along, 1) : 0;
        double offX = from.x + share * dx - column;
        double offY = from.y + share * dy - row;
        return Math.sqrt(offX * offX + offY * offY);
    }

    /** Its least width, in samples. Moving its corners half as far can turn it over. */
    public double thickness() {
        double least = Double.POSITIVE_INFINITY;
        for (int side = 0; side < corners.size(); side++) {
            double most = 0;
            for (ScreenPoint corner : corners) {
                most = Math.max(most, distanceToSide(side, corner.x, corner.y));
            }
            least = Math.min(least, most);
        }
        return least;
    }

    /** The least depth that it has within {@code reach} of a sample, judged by its slope and its corners. */
    public double nearestAround(int column, int row, double reach) {
        return depthAround(column, row, -reach, nearest);
    }

    public double farthestAround(int column, int row, double reach) {
        return depthAround(column, row, reach, farthest);
    }

    private double depthAround(int column, int row, double reach, double ifEdgeOn) {
        if (winding() == 0) {
            return ifEdgeOn;
        }
        if (depth == null) {
            depth = LinearOnScreen.of(exact().plane, column, row);
        }
        double value = depth.at(column, row) + (reach == 0 ? 0 : reach * depth.slope());
        return Double.isNaN(value) ? ifEdgeOn : Math.max(nearest, Math.min(farthest, value));
    }

    /** Whether some of it lies behind the eye, before the near plane or beyond the far one. */
    public boolean needsClipping() {
        return reachesBehindEye || nearest < projection.lens().nearDepth || farthest > projection.lens().farDepth;
    }

    /** The samples within one of it. */
    SampleBox box() {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = right;
        for (ScreenPoint corner : corners) {
            left = Math.min(left, corner.x);
            right = Math.max(right, corner.x);
            top = Math.min(top, corner.y);
            bottom = Math.max(bottom, corner.y);
        }
        Lens lens = projection.lens();
        return new SampleBox(
                (int) Math.max(0, left), (int) Math.min(lens.columns, right + 2), (int) Math.max(0, top), (int)
                        Math.min(lens.rows, bottom + 2));
    }

    private Exact exact() {
        if (exact == null) {
            ExactVector a = projection.exactCorner(triangle, 0);
            ExactVector b = projection.exactCorner(triangle, 1);
            ExactVector c = projection.exactCorner(triangle, 2);
            List<ScreenLine> edges =
                    List.of(ScreenLine.through(a, b), ScreenLine.through(b, c), ScreenLine.through(c, a));
            exact = new Exact(edges, ExactVector.cross(a, b, c));
        }
        return exact;
    }
}
