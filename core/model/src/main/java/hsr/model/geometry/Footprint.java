package hsr.model.geometry;

import hsr.model.Scene;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.screen.LinearOnScreen;
import hsr.model.screen.ScreenLine;
import hsr.model.screen.ScreenTransform;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A triangle on screen, before culling and before the near and far planes cut it: for measuring how far a wrong answer
 * is from a right one. Distances and depths are rounded; what is returned as a boolean or a sign is exact. Through a
 * lens, a sample is taken at its position, and distances are in samples of the distorted image there.
 */
public final class Footprint {
    private static final int BLOCK_SIDE = 32;

    private final Projection projection;
    private final int triangle;
    private final double depthOrigin;
    private final SampledArea area;
    private final FlatShape shape;
    private @Nullable Exact exact;
    private @Nullable LinearOnScreen blockDepth;
    private @Nullable LinearOnScreen sampleDepth;

    /** The plane's depths, and the least and greatest of the shape's corners, count from the origin. */
    private record Exact(TriangleForms forms, ExactVector plane, double nearest, double farthest) {}

    Footprint(Projection projection, int triangle, double depthOrigin, SampledArea area) {
        this.projection = projection;
        this.triangle = triangle;
        this.depthOrigin = depthOrigin;
        this.area = area;
        shape = new FlatShape(projection, triangle, area);
    }

    public int triangle() {
        return triangle;
    }

    /** 1 if it appears anticlockwise, -1 if clockwise, 0 if it is edge-on or has no area. */
    public int winding() {
        return exact().forms.winding();
    }

    /** Whether it has area on screen and is not culled. */
    public boolean isShown() {
        return projection.shows(triangle, winding());
    }

    /** Whether the sample's sight line meets it in front of the eye, at any depth. */
    public boolean covers(int column, int row) {
        Neighbourhood sample = area.around(column, row);
        return sample != null && exact().forms.covers(sample.column(), sample.row());
    }

    /** Whether the pixel's very centre lies on its border, so that the contract's offset decides. */
    public boolean hasCentreOnBorder(int column, int row) {
        Neighbourhood sample = around(column, row);
        int[] signs = exact().forms.edges().stream()
                .mapToInt(edge -> edge.signAtCentre(sample.column(), sample.row()) * -winding())
                .toArray();
        return winding() != 0 && Arrays.stream(signs).min().orElseThrow() == 0;
    }

    /** Whether both planes are exactly equally deep at the pixel's very centre. Neither may be edge-on. */
    public boolean meetsAtCentre(Footprint other, int column, int row) {
        Neighbourhood sample = around(column, row);
        return ScreenLine.whereNearer(exact().plane, other.exact().plane).signAtCentre(sample.column(), sample.row())
                == 0;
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
        Neighbourhood sample = around(column, row);
        return shape.surrounds(sample) && winding() != 0 ? 0 : shape.distanceToOutline(sample);
    }

    /** In samples, to the edge from corner {@code edge} to the next; infinite if none of that is near the picture. */
    public double distanceToEdge(int edge, int column, int row) {
        return shape.distanceToEdge(edge, around(column, row));
    }

    /** In samples, to the nearest of its edges, from inside or outside. */
    public double distanceToBorder(int column, int row) {
        return Math.min(
                distanceToEdge(0, column, row),
                Math.min(distanceToEdge(1, column, row), distanceToEdge(2, column, row)));
    }

    /** Its least width, in samples as they are round this one. Moving its corners half as far can turn it over. */
    public double thicknessAt(int column, int row) {
        return shape.thickness(around(column, row));
    }

    /** The least depth that it has within {@code reach} of a sample, judged by its slope and its corners. */
    public double nearestAround(int column, int row, double reach) {
        return withinCorners(planeDepth(column, row, -reach), exact().nearest);
    }

    public double farthestAround(int column, int row, double reach) {
        return withinCorners(planeDepth(column, row, reach), exact().farthest);
    }

    /** Its plane's depth this many samples uphill from a sample, inside it or not; NaN if it is edge-on. */
    public double planeDepth(int column, int row, double uphill) {
        if (winding() == 0) {
            return Double.NaN;
        }
        // Where it is fitted depends on the sample alone, so that asking again gives the same bits.
        Neighbourhood sample = around(column, row);
        blockDepth = fittedAt(blockOf(sample.column()), blockOf(sample.row()), blockDepth);
        LinearOnScreen depth = blockDepth;
        if (!depth.isSharpAt(sample.column(), sample.row())) {
            sampleDepth = fittedAt(sample.column(), sample.row(), sampleDepth);
            depth = sampleDepth;
        }
        return depth.at(sample.column(), sample.row())
                + (uphill == 0 ? 0 : uphill * sample.steepness(depth.perColumn(), depth.perRow()));
    }

    private static double blockOf(double coordinate) {
        return Math.floor(coordinate / BLOCK_SIDE) * BLOCK_SIDE;
    }

    /** Only {@link #covers} may be asked about a sample that has no sight line. */
    private Neighbourhood around(int column, int row) {
        return Objects.requireNonNull(area.around(column, row));
    }

    private LinearOnScreen fittedAt(double column, double row, @Nullable LinearOnScreen last) {
        return last != null && last.column() == column && last.row() == row
                ? last
                : LinearOnScreen.of(exact().plane, column, row);
    }

    private double withinCorners(double value, double ifEdgeOn) {
        return Double.isNaN(value) ? ifEdgeOn : Math.max(exact().nearest, Math.min(exact().farthest, value));
    }

    /** Whether some of it lies behind the eye, before the near plane or beyond the far one. */
    public boolean needsClipping() {
        ScreenTransform transform = projection.transform();
        return IntStream.range(0, 3)
                .mapToObj(k -> projection.exactCorner(triangle, k))
                .anyMatch(corner -> corner.dot(ExactVector.of(0, 0, 1, -transform.nearDepth))
                                        .signum()
                                < 0
                        || corner.dot(ExactVector.of(0, 0, -1, transform.farDepth))
                                        .signum()
                                < 0);
    }

    private Exact exact() {
        if (exact == null) {
            ExactVector a = projection.exactCorner(triangle, 0);
            ExactVector b = projection.exactCorner(triangle, 1);
            ExactVector c = projection.exactCorner(triangle, 2);
            List<ExactVector> cut = shape.cutCorners();
            // A corner in the eye has an infinite depth.
            DoubleSummaryStatistics depths = (cut == null ? Stream.of(a, b, c) : cut.stream())
                    .map(this::fromOrigin)
                    .mapToDouble(corner -> corner.z().over(corner.w()))
                    .summaryStatistics();
            TriangleForms forms = new TriangleForms(a, b, c, projection.transform());
            ExactVector plane = forms.plane();
            exact = new Exact(
                    forms,
                    new ExactVector(
                            plane.x(),
                            plane.y(),
                            plane.z(),
                            plane.w().plus(plane.z().times(Dyadic.of(depthOrigin)))),
                    depths.getMin(),
                    depths.getMax());
        }
        return exact;
    }

    private ExactVector fromOrigin(ExactVector point) {
        return new ExactVector(
                point.x(), point.y(), point.z().minus(point.w().times(Dyadic.of(depthOrigin))), point.w());
    }
}
