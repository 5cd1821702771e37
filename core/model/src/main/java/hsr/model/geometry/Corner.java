package hsr.model.geometry;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.exact.ExactVector;
import hsr.model.filter.ExactWork;
import hsr.model.filter.Rounding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a plane cuts a side of a fragment. It is defined by that plane, that side and the source triangle, so its exact
 * numbers are the same size however often the triangle has been cut. Its doubles only feed the filters.
 */
final class Corner extends Point {
    /** Interpolated doubles inherit their neighbours' errors. Past this relative error they are made afresh. */
    private static final double WORST_ERROR = 0x1p-36;

    private final SourceTriangle source;
    private final Side side;
    private final Plane cut;

    private Corner(
            double x,
            double y,
            double z,
            double error,
            @Nullable ExactVector exact,
            SourceTriangle source,
            Side side,
            Plane cut) {
        super(x, y, z, error, exact);
        this.source = source;
        this.side = side;
        this.cut = cut;
    }

    /** The corner on the side from {@code p} to {@code q}, which lie strictly on opposite sides of the cut. */
    static Corner between(Point p, Point q, SourceTriangle source, Side side, Plane cut) {
        // The ends of a whole edge carry no error.
        return side instanceof Side.SourceEdge edge
                ? interpolated(edge.from(), edge.to(), source, side, cut)
                : interpolated(p, q, source, side, cut);
    }

    private static Corner interpolated(Point p, Point q, SourceTriangle source, Side side, Plane cut) {
        ExactWork.ask();
        double atP = cut.valueAt(p);
        double gap = atP - cut.valueAt(q);
        double share = Math.max(0, Math.min(1, atP / gap));
        // The true plane function is within e of zero at `share`, and changes by at least |gap| - 2e along the side.
        // With e below |gap| / 1024, that puts `share` within 1.01 e / |gap| of the truth, plus 2u for computing it.
        double doubt = Math.max(cut.errorAt(p), cut.errorAt(q)) / Math.abs(gap);
        double dx = q.x - p.x;
        double dy = q.y - p.y;
        double dz = q.z - p.z;
        double size = Math.max(Rounding.largest(p.x, p.y, p.z), Rounding.largest(q.x, q.y, q.z));
        // Interpolation rounds a difference, a product and a sum: at most 5u of the size.
        double error = Math.max(p.error, q.error)
                + (1.01 * doubt + 2 * UNIT) * Rounding.largest(dx, dy, dz)
                + 6 * UNIT * size
                + TINY;
        if (doubt < 0x1p-10 && Double.isFinite(gap) && error <= WORST_ERROR * size) {
            return new Corner(p.x + share * dx, p.y + share * dy, p.z + share * dz, error, null, source, side, cut);
        }
        ExactWork.count();
        ExactVector exact = meet(source, side, cut);
        double x = exact.x().over(exact.w());
        double y = exact.y().over(exact.w());
        double z = exact.z().over(exact.w());
        return new Corner(x, y, z, Rounding.quotientError(Rounding.largest(x, y, z)), exact, source, side, cut);
    }

    private static ExactVector meet(SourceTriangle source, Side side, Plane cut) {
        ExactVector point = side instanceof Side.SourceEdge edge
                ? edge.from().exact().blendToMeet(edge.to().exact(), cut.exact())
                : ExactVector.cross(
                        source.plane().exact(), ((Side.Cut) side).plane().exact(), cut.exact());
        return point.times(point.w().signum());
    }

    @Override
    ExactVector computeExact() {
        return meet(source, side, cut);
    }

    @Override
    int closeSideOf(Plane plane) {
        if (plane.isByConstruction(cut) || plane.wasDrawnThrough(this)) {
            return 0;
        }
        if (side instanceof Side.Cut other
                && (plane.isByConstruction(other.plane()) || plane.sharesSightLineWith(cut, other.plane()))) {
            return 0;
        }
        // The corner is strictly inside a source edge or triangle, so it is on their side unless they straddle the
        // plane.
        List<Vertex> around = side instanceof Side.SourceEdge edge
                ? List.of(edge.from(), edge.to())
                : List.of(source.a(), source.b(), source.c());
        int common = 0;
        for (Vertex vertex : around) {
            int sign = plane.sideOf(vertex);
            if (sign * common < 0) {
                return exactSideOf(plane);
            }
            common = sign == 0 ? common : sign;
        }
        return common;
    }
}
