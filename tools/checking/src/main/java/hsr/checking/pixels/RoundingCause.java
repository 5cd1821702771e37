package hsr.checking.pixels;

import hsr.harness.Planes;
import hsr.model.geometry.Footprint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Works out whether rounding could have caused a rendered sample: vertices that moved on screen and depths that were
 * off, as far as an allowance lets them.
 *
 * <p>The rendered triangle has to reach the sample, and every other triangle over the sample has to be hidden: by
 * moving off the sample, by falling behind, or by being clipped. Equal vertices move together, so a triangle cannot
 * move off across an edge that it shares with a neighbour; the neighbour then has to be hidden in its place. That is
 * what makes a crack a fault.
 */
final class RoundingCause {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** The least depth error that turns an exact tie. */
    static final double ANY = 1e-16;

    /** Depths that are closer than this share of their size may be in either order. */
    private static final double OWN_ROUNDING = 0x1p-50;

    private final RenderedSample sample;
    private final Allowance allowance;
    private final double reach;

    RoundingCause(RenderedSample sample, Allowance allowance) {
        this.sample = sample;
        this.allowance = allowance;
        reach = allowance.edge();
    }

    boolean isWithinAllowance() {
        return depthNeeded() <= allowance.depth();
    }

    /**
     * The least depth allowance that explains the sample; or any value within the allowance's own, if that is enough.
     */
    double depthNeeded() {
        Footprint winner = sample.winner;
        double least = winner != null && sample.mayShow(winner) ? toAllow(sample.depthErrorOn(winner, reach)) : NEVER;
        if (least <= allowance.depth()) {
            return least;
        }
        if (sample.mayBeBackground()) {
            least = Math.min(least, toHideAllBut(null, least));
        }
        for (Footprint candidate : sample.candidates()) {
            least = Math.min(least, toShow(candidate, least));
        }
        return least;
    }

    /** The candidate that needs least; empty if it is the background, or there is none. */
    Optional<Footprint> likeliest() {
        double background = sample.mayBeBackground() ? toHideAllBut(null, NEVER) : NEVER;
        return sample.candidates().stream()
                .min(Comparator.comparingDouble(candidate -> toShow(candidate, NEVER)))
                .filter(candidate -> toShow(candidate, NEVER) < background);
    }

    /** Gives up, with some value of at least {@code limit}, once it cannot do better than that. */
    private double toShow(Footprint shown, double limit) {
        boolean reaches = reach > 0 ? shown.distanceTo(sample.column, sample.row) <= reach : sample.isCoveredBy(shown);
        if (!reaches
                || !(shown.isShown() || (reach > 0 && shown.thicknessAt(sample.column, sample.row) <= 2 * reach))) {
            return NEVER;
        }
        GroundTruth truth = sample.truth;
        double nearest = sample.nearest(shown, reach);
        double farthest = sample.farthest(shown, reach);
        DepthError outOfView = farthest < truth.nearPlane()
                ? sample.error(farthest, truth.nearPlane())
                : nearest > truth.farPlane() ? sample.error(nearest, truth.farPlane()) : DepthError.NONE;
        double own = Math.max(toAllow(sample.depthErrorOn(shown, reach)), toAllow(outOfView));
        return own >= limit ? own : Math.max(own, toHideAllBut(shown, limit));
    }

    private double toHideAllBut(@Nullable Footprint shown, double limit) {
        double most = 0;
        for (int k = 0; k < sample.near().size() && most < limit; k++) {
            Footprint other = sample.near().get(k);
            if (other.isShown() && sample.isCoveredBy(other)) {
                most = Math.max(most, toOpenSurface(other, shown));
            }
        }
        return most;
    }

    /** Follows the surface from a triangle across all edges within reach, and takes the cheapest way through it. */
    private double toOpenSurface(Footprint start, @Nullable Footprint shown) {
        List<Footprint> surface = new ArrayList<>(List.of(start));
        double least = NEVER;
        for (int k = 0; k < surface.size() && least > 0; k++) {
            Footprint part = surface.get(k);
            least = Math.min(least, toHide(part, shown));
            for (int edge = 0; edge < 3; edge++) {
                double distance = part.distanceToEdge(edge, sample.column, sample.row);
                if (allowance.crack() > 0 && distance <= allowance.crack()) {
                    return 0;
                }
                if (reach > 0 && distance <= reach) {
                    Optional<Footprint> neighbour = hardestToHideAcross(part, edge, shown);
                    if (neighbour.isEmpty()) {
                        return 0;
                    }
                    neighbour.filter(next -> !surface.contains(next)).ifPresent(surface::add);
                }
            }
        }
        return least;
    }

    private Optional<Footprint> hardestToHideAcross(Footprint part, int edge, @Nullable Footprint shown) {
        return sample.near().stream()
                .filter(other ->
                        other.triangle() != part.triangle() && part.continuesAcross(edge, other) && other.isShown())
                .max(Comparator.comparingDouble(other -> toHide(other, shown)));
    }

    private double toHide(Footprint other, @Nullable Footprint shown) {
        if (shown != null && isBehindAlready(other, shown)) {
            return 0;
        }
        GroundTruth truth = sample.truth;
        Planes planes = truth.scale().planes();
        double toBeClipped = Math.min(
                onlyIf(planes.nearIsGiven(), toPass(sample.nearest(other, reach), truth.nearPlane(), -1)),
                onlyIf(planes.farIsGiven(), toPass(sample.farthest(other, reach), truth.farPlane(), 1)));
        if (shown == null) {
            return toBeClipped;
        }
        // Both depths may be off, in opposite directions; but together they stay under the cap.
        double farthest = sample.farthestComputed(other, reach);
        double toFallBehind = toPass(farthest, sample.nearestComputed(shown, reach), 1);
        boolean isTooFar =
                toFallBehind > 0 && sample.depth != null && toPass(farthest, sample.depth.least(), 1) == NEVER;
        return Math.min(toBeClipped, isTooFar ? NEVER : toFallBehind > ANY ? toFallBehind / 2 : toFallBehind);
    }

    /** No error in depth takes a face past a plane that the renderer never had. */
    private static double onlyIf(boolean isGiven, double needed) {
        return isGiven || needed == 0 ? needed : NEVER;
    }

    /**
     * What it takes to move a depth just past another: away from the eye for the direction 1, and towards it for -1.
     */
    private double toPass(double depth, double other, int direction) {
        double gap = direction * (other - depth);
        double rounding = OWN_ROUNDING * Math.abs(depth);
        if (gap < -rounding || gap == Double.NEGATIVE_INFINITY) {
            return 0;
        }
        return Math.max(ANY, toAllow(sample.error(depth, gap > rounding ? other : depth + direction * rounding)));
    }

    private double toAllow(DepthError error) {
        boolean isOverCap = allowance.capped() && !error.isUnderCap();
        return isOverCap || Double.isNaN(error.amount()) ? NEVER : error.amount();
    }

    private boolean isBehindAlready(Footprint other, Footprint shown) {
        if (other.triangle() == shown.triangle()) {
            return true;
        }
        // The true order, and a true tie, say nothing of biased depths.
        if (sample.isBiased) {
            return false;
        }
        // Planes that are plainly apart need no exact test.
        double depth = other.planeDepth(sample.column, sample.row, 0);
        if (Math.abs(depth - shown.planeDepth(sample.column, sample.row, 0)) > 0x1p-30 * Math.abs(depth)) {
            return false;
        }
        if (other.isCoplanarWith(shown)) {
            return allowance.coplanar() || other.triangle() > shown.triangle();
        }
        return sample.isCoveredBy(shown)
                && sample.isCoveredBy(other)
                && sample.truth.isNearer(shown.triangle(), other.triangle(), sample.column, sample.row);
    }
}
