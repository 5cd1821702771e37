package hsr.model.geometry;

import hsr.model.exact.ExactVector;
import hsr.model.filter.ExactWork;
import hsr.model.index.KnownTies;
import hsr.model.index.RecentPairs;
import hsr.model.screen.ScreenLine;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says exactly which of two triangles is nearer at a sample that both cover. Each thread needs its own.
 *
 * <p>At any one sample this is a strict total order: only triangles in the same plane tie, and then the earlier is the
 * nearer. Along a row the order of two triangles changes at most once.
 */
public final class DepthOrder {
    private final Projection projection;

    /** A close pair is mostly close at many samples, so recent pairs are kept. */
    private final RecentPairs<Pair> pairs = new RecentPairs<>(Pair::new);

    // One for each argument, so that neither triangle can push the other out.
    private final RecentDepthPlanes firstPlanes;
    private final RecentDepthPlanes secondPlanes;

    public DepthOrder(Projection projection) {
        this.projection = projection;
        firstPlanes = new RecentDepthPlanes(projection);
        secondPlanes = new RecentDepthPlanes(projection);
    }

    /**
     * Whether triangle {@code a} is the nearer. It compares certified depths first, and goes on only if they overlap.
     */
    public boolean isNearer(int a, int b, int column, int row) {
        return isNearer(a, firstPlanes.of(a), b, secondPlanes.of(b), column, row);
    }

    /** The same, for a caller that has the outlines at hand. */
    public boolean isNearer(Outline a, Outline b, int column, int row) {
        return isNearer(a.triangle(), a.depth(), b.triangle(), b.depth(), column, row);
    }

    private boolean isNearer(int a, DepthPlane ofA, int b, DepthPlane ofB, int column, int row) {
        double lead = ofB.at(column, row) - ofA.at(column, row);
        ExactWork.ask();
        return Math.abs(lead) > ofA.error() + ofB.error() ? lead > 0 : winsCloseCall(a, b, column, row);
    }

    /** The same answer at any position, with no filter: for a caller that has found that the depths overlap. */
    public boolean winsCloseCall(int a, int b, double column, double row) {
        Pair pair = pair(a, b);
        int sign = pair.everywhere != 0 ? pair.everywhere : pair.crossing().signAt(column, row);
        return (sign > 0) == (a < b);
    }

    /** True only if {@code a} is the nearer at every sample that both cover: depths or a plane keep them apart. */
    public boolean isNearerThroughout(Outline a, Outline b) {
        if (a.depth().farthest() < b.depth().nearest()) {
            return true;
        }
        return pair(a.triangle(), b.triangle()).everywhere == (a.triangle() < b.triangle() ? 1 : -1);
    }

    /**
     * True only if {@code a} is the nearer at every sample of a box that both cover. The box has to lie within the
     * {@link Projection#samplesAround boxes} of both.
     */
    public boolean isNearerThroughout(Outline a, Outline b, SampleBox box) {
        // The lead is linear, so it is least at a corner. Within the outlines' boxes, the errors cover its rounding
        // there too.
        double lead = Double.POSITIVE_INFINITY;
        for (int k = 0; k < 4; k++) {
            int column = k % 2 == 0 ? box.left() : box.right() - 1;
            int row = k < 2 ? box.top() : box.bottom() - 1;
            lead = Math.min(lead, b.depth().at(column, row) - a.depth().at(column, row));
        }
        double doubt = 2 * (a.depth().error() + b.depth().error());
        return lead > doubt
                || a.depth().farthest() < b.depth().nearest()
                || (lead >= -doubt && isNearerThroughout(a, b));
    }

    /**
     * The first column at which {@code rising} is nearer than {@code front}, given that both cover the columns from
     * {@code behind} to {@code ahead}, and that it is not nearer at the first of those but is at the last.
     */
    public int crossingColumn(Outline rising, Outline front, int row, int behind, int ahead) {
        double gap = rising.depth().at(behind, row) - front.depth().at(behind, row);
        double crossing = behind + gap / (front.depth().step() - rising.depth().step());
        int guess = Math.max(behind + 1, Math.min(ahead, (int) Math.ceil(crossing)));
        if (isNearer(rising, front, guess, row) && !isNearer(rising, front, guess - 1, row)) {
            return guess;
        }
        return pair(rising.triangle(), front.triangle()).crossing().columnAt(row, ahead);
    }

    private Pair pair(int a, int b) {
        return pairs.get(Math.min(a, b), Math.max(a, b));
    }

    private final class Pair {
        final int earlier;
        final int later;

        /**
         * 1 if the earlier is nearer wherever both are seen, -1 if the later is, 0 if each crosses the other's plane.
         */
        final int everywhere;

        private @Nullable ScreenLine crossing;

        Pair(int earlier, int later) {
            this.earlier = earlier;
            this.later = later;
            if (KnownTies.areCoplanar(projection.scene(), earlier, later)) {
                everywhere = 1;
                return;
            }
            Fragment first = Objects.requireNonNull(Fragment.of(projection.scene(), earlier));
            Fragment second = Objects.requireNonNull(Fragment.of(projection.scene(), later));
            Placement placement = second.against(first.plane());
            everywhere = switch (placement) {
                case WITHIN -> 1;
                case ABOVE, BELOW -> -nearness(placement, first.plane());
                case ACROSS -> nearness(first.against(second.plane()), second.plane());
            };
        }

        /** 1 for the eye's side of the plane, -1 for the far side, 0 for both. */
        private int nearness(Placement placement, Plane plane) {
            if (placement == Placement.ACROSS) {
                return 0;
            }
            return placement.isOn(projection.frustum().sideOfEye(plane)) ? 1 : -1;
        }

        /** The form that is positive where the earlier is nearer. */
        ScreenLine crossing() {
            if (crossing == null) {
                ExactWork.count();
                crossing = ScreenLine.whereNearer(screenPlane(earlier), screenPlane(later));
            }
            return crossing;
        }

        private ExactVector screenPlane(int triangle) {
            return ExactVector.cross(
                    projection.exactCorner(triangle, 0),
                    projection.exactCorner(triangle, 1),
                    projection.exactCorner(triangle, 2));
        }
    }
}
