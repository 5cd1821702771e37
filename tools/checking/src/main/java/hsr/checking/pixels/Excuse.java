package hsr.checking.pixels;

import hsr.harness.Planes;
import hsr.model.geometry.Footprint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Works out whether a claim could be true if vertices moved on screen and depths were off, as far as an allowance lets
 * them.
 *
 * <p>The claimed triangle has to reach the sample, and every triangle over the sample has to give way to it: by moving
 * off the sample, by falling behind, or by being clipped. Equal vertices move together, so a triangle cannot move off
 * across an edge that it shares with a neighbour; the neighbour then has to give way in its place. That is what makes a
 * crack a fault.
 */
final class Excuse {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** The least depth error that turns an exact tie. */
    static final double ANY = 1e-16;

    /** Depths that are closer than this share of their size may be in either order. */
    private static final double OWN_ROUNDING = 0x1p-50;

    private final Claim claim;
    private final Allowance allowance;
    private final double reach;

    Excuse(Claim claim, Allowance allowance) {
        this.claim = claim;
        this.allowance = allowance;
        reach = allowance.edge();
    }

    boolean holds() {
        return depthNeeded() <= allowance.depth();
    }

    /**
     * The least depth allowance that makes the claim true; or any value within the allowance's own, if that is enough.
     */
    double depthNeeded() {
        Footprint winner = claim.winner;
        double least = winner != null && claim.names(winner) ? toExcuse(claim.depthErrorOn(winner, reach)) : NEVER;
        if (least <= allowance.depth()) {
            return least;
        }
        if (claim.mayBeBackground()) {
            least = Math.min(least, toClearTheWayFor(null, least));
        }
        for (Footprint candidate : claim.candidates()) {
            least = Math.min(least, toShow(candidate, least));
        }
        return least;
    }

    /** The candidate that needs least; empty if it is the background, or there is none. */
    Optional<Footprint> likeliest() {
        double background = claim.mayBeBackground() ? toClearTheWayFor(null, NEVER) : NEVER;
        return claim.candidates().stream()
                .min(Comparator.comparingDouble(candidate -> toShow(candidate, NEVER)))
                .filter(candidate -> toShow(candidate, NEVER) < background);
    }

    /** Gives up, with some value of at least {@code limit}, once it cannot do better than that. */
    private double toShow(Footprint shown, double limit) {
        boolean reaches = reach > 0 ? shown.distanceTo(claim.column, claim.row) <= reach : claim.isCoveredBy(shown);
        if (!reaches || !(shown.isShown() || (reach > 0 && shown.thickness() <= 2 * reach))) {
            return NEVER;
        }
        Surroundings around = claim.surroundings;
        double nearest = claim.nearest(shown, reach);
        double farthest = claim.farthest(shown, reach);
        DepthError outOfView = farthest < around.nearPlane()
                ? claim.error(farthest, around.nearPlane())
                : nearest > around.farPlane() ? claim.error(nearest, around.farPlane()) : DepthError.NONE;
        double own = Math.max(toExcuse(claim.depthErrorOn(shown, reach)), toExcuse(outOfView));
        return own >= limit ? own : Math.max(own, toClearTheWayFor(shown, limit));
    }

    private double toClearTheWayFor(@Nullable Footprint shown, double limit) {
        double most = 0;
        for (int k = 0; k < claim.near().size() && most < limit; k++) {
            Footprint other = claim.near().get(k);
            if (other.isShown() && claim.isCoveredBy(other)) {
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
            least = Math.min(least, toGiveWay(part, shown));
            for (int edge = 0; edge < 3; edge++) {
                double distance = part.distanceToEdge(edge, claim.column, claim.row);
                if (allowance.crack() > 0 && distance <= allowance.crack()) {
                    return 0;
                }
                if (reach > 0 && distance <= reach) {
                    Optional<Footprint> neighbour = mostStubbornAcross(part, edge, shown);
                    if (neighbour.isEmpty()) {
                        return 0;
                    }
                    neighbour.filter(next -> !surface.contains(next)).ifPresent(surface::add);
                }
            }
        }
        return least;
    }

    private Optional<Footprint> mostStubbornAcross(Footprint part, int edge, @Nullable Footprint shown) {
        return claim.near().stream()
                .filter(other ->
                        other.triangle() != part.triangle() && part.continuesAcross(edge, other) && other.isShown())
                .max(Comparator.comparingDouble(other -> toGiveWay(other, shown)));
    }

    private double toGiveWay(Footprint other, @Nullable Footprint shown) {
        if (shown != null && isBehindAlready(other, shown)) {
            return 0;
        }
        Surroundings around = claim.surroundings;
        Planes planes = around.scale().planes();
        double farthest = claim.farthest(other, reach);
        double toBeClipped = Math.min(
                onlyIf(planes.nearIsGiven(), toPass(claim.nearest(other, reach), around.nearPlane(), -1)),
                onlyIf(planes.farIsGiven(), toPass(farthest, around.farPlane(), 1)));
        if (shown == null) {
            return toBeClipped;
        }
        // Both depths may be off, in opposite directions; but together they stay under the cap.
        double toFallBehind = toPass(farthest, claim.nearest(shown, reach), 1);
        boolean isTooFar = toFallBehind > 0 && claim.depth != null && toPass(farthest, claim.depth.least(), 1) == NEVER;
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
        return Math.max(ANY, toExcuse(claim.error(depth, gap > rounding ? other : depth + direction * rounding)));
    }

    private double toExcuse(DepthError error) {
        boolean isOverCap = allowance.capped() && !error.isSmallBesideDistance();
        return isOverCap || Double.isNaN(error.amount()) ? NEVER : error.amount();
    }

    private boolean isBehindAlready(Footprint other, Footprint shown) {
        if (other.triangle() == shown.triangle()) {
            return true;
        }
        // Planes that are plainly apart need no exact test.
        double depth = other.planeDepth(claim.column, claim.row, 0);
        if (Math.abs(depth - shown.planeDepth(claim.column, claim.row, 0)) > 0x1p-30 * Math.abs(depth)) {
            return false;
        }
        if (other.isCoplanarWith(shown)) {
            return allowance.coplanar() || other.triangle() > shown.triangle();
        }
        return claim.isCoveredBy(shown)
                && claim.isCoveredBy(other)
                && claim.surroundings.order().isNearer(shown.triangle(), other.triangle(), claim.column, claim.row);
    }
}
