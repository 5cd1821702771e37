package hsr.checking.pixels;

import hsr.model.geometry.Footprint;
import hsr.model.geometry.Footprints;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** Why a claim is wrong, and by how much, as in {@link Miss}. It does not depend on what is allowed. */
record Diagnosis(Cause cause, double distance, DepthError depth) {
    /** Depths this close are a near tie: one step of a 16-bit depth buffer. */
    static final double NEAR_TIE = 0x1p-15;

    /** A depth error beyond this is no rounding. */
    static final double COARSE_TIE = 0x1p-10;

    /** What floats lose of a depth in a few operations. */
    private static final double FLOAT_NOISE = 0x1p-20;

    private static final Allowance NOISY =
            Allowance.NONE.withDepth(FLOAT_NOISE).withCap(true).withCoplanar(true);

    private static final double COARSEST_SNAP = 1.0 / 16;
    private static final double LEAST_DISTANCE = 0x1p-20;
    private static final int BISECTIONS = 11;

    static Diagnosis of(Claim claim) {
        return inDepthAlone(claim, NEAR_TIE)
                .or(() -> clipped(claim))
                .or(() -> {
                    Optional<Diagnosis> moved = byMovingVertices(claim);
                    // A coarse depth buffer is likelier than vertices that are far out of place.
                    return moved.filter(diagnosis -> diagnosis.distance <= COARSEST_SNAP)
                            .or(() -> inDepthAlone(claim, COARSE_TIE))
                            .or(() -> moved);
                })
                .orElseGet(() -> unexcused(claim));
    }

    /** The triangles that the renderer may have meant, and that are over the sample. */
    private static List<Footprint> covering(Claim claim) {
        return claim.candidates().stream()
                .filter(candidate -> claim.depthErrorOn(candidate, 0).isRoundingOf(NEAR_TIE)
                        && candidate.isShown()
                        && claim.isCoveredBy(candidate))
                .toList();
    }

    private static Optional<Diagnosis> inDepthAlone(Claim claim, double widestGap) {
        Footprint winner = claim.winner;
        if (winner == null) {
            return Optional.empty();
        }
        if (claim.names(winner) && claim.depthErrorOn(winner, 0).isRoundingOf(widestGap)) {
            return Optional.of(new Diagnosis(Cause.DEPTH, 0, claim.depthErrorOn(winner, 0)));
        }
        return covering(claim).stream()
                .map(shown -> shown.isCoplanarWith(winner)
                        ? new Diagnosis(Cause.COPLANAR, 0, DepthError.NONE)
                        : new Diagnosis(Cause.DEPTH, 0, claim.gap(winner, shown)))
                .filter(diagnosis -> diagnosis.depth.isRoundingOf(widestGap))
                .findFirst();
    }

    /** The claimed triangle is on the sight line, but where the view does not reach. */
    private static Optional<Diagnosis> clipped(Claim claim) {
        Surroundings around = claim.surroundings;
        for (Footprint shown : covering(claim)) {
            double depth = claim.nearest(shown, 0);
            boolean isBeforeNear = depth <= around.nearPlane();
            if (isBeforeNear || (claim.winner == null && depth >= around.farPlane())) {
                double plane = isBeforeNear ? around.nearPlane() : around.farPlane();
                DepthError beyond = claim.error(depth, plane);
                // A steep face passes far beyond the plane when its vertices move a little.
                double moved =
                        beyond.isRoundingOf(NEAR_TIE) ? 0 : leastDistance(claim, Footprints.REACH, NOISY::withEdge);
                return Optional.of(new Diagnosis(Cause.CLIPPING, Double.isFinite(moved) ? moved : 0, beyond));
            }
        }
        return Optional.empty();
    }

    private static Optional<Diagnosis> byMovingVertices(Claim claim) {

        double moved = leastDistance(claim, Footprints.REACH, NOISY::withEdge);
        double crack = leastDistance(
                claim,
                Math.min(COARSEST_SNAP, moved / 2),
                distance -> NOISY.withEdge(distance).withCrack(distance));
        if (crack < moved) {
            return Optional.of(new Diagnosis(Cause.CRACK, crack, DepthError.NONE));
        }
        if (Double.isInfinite(moved)) {
            return Optional.empty();
        }
        // Where a little more movement does it alone, say that, and blame no depth.
        double alone = leastDistance(claim, Math.min(Footprints.REACH, 2 * moved), NOISY.withDepth(0)::withEdge);
        double distance = Double.isFinite(alone) ? alone : moved;
        Footprint winner = claim.winner;
        Footprint shown =
                new Excuse(claim, NOISY.withEdge(distance)).likeliest().orElse(null);
        if (winner == null
                || winner.distanceToBorder(claim.column, claim.row) <= distance
                || (shown != null && !claim.isCoveredBy(shown))) {
            boolean isOwnDepth = winner != null && shown != null && shown.triangle() == winner.triangle();
            return Optional.of(new Diagnosis(isOwnDepth ? Cause.DEPTH : Cause.EDGE, distance, DepthError.NONE));
        }
        Surroundings around = claim.surroundings;
        double nearest = claim.nearest(winner, distance);
        boolean isCut = around.scale().planes().nearIsGiven()
                && (nearest <= around.nearPlane()
                        || claim.error(nearest, around.nearPlane()).isRoundingOf(FLOAT_NOISE));
        return Optional.of(
                (isCut || shown == null)
                        ? new Diagnosis(Cause.CLIPPING, distance, DepthError.NONE)
                        : new Diagnosis(
                                Cause.DEPTH,
                                distance,
                                claim.gap(winner, shown).orLarger(claim.depthErrorOn(shown, 0))));
    }

    /** The least distance up to {@code most} whose allowance excuses the claim, to within 1%; else infinity. */
    private static double leastDistance(Claim claim, double most, DoubleFunction<Allowance> allowance) {
        if (most < LEAST_DISTANCE || !new Excuse(claim, allowance.apply(most)).holds()) {
            return Double.POSITIVE_INFINITY;
        }
        if (new Excuse(claim, allowance.apply(LEAST_DISTANCE)).holds()) {
            return LEAST_DISTANCE;
        }
        double low = LEAST_DISTANCE;
        double high = most;
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = Math.sqrt(low * high);
            if (new Excuse(claim, allowance.apply(middle)).holds()) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    private static Diagnosis unexcused(Claim claim) {
        Surroundings around = claim.surroundings;
        Footprint winner = claim.winner;
        List<Footprint> named = around.idKind()
                .trianglesOf(claim.id.orElse(-1), around.scene())
                .mapToObj(around.footprints()::of)
                .toList();
        Optional<Footprint> hidden = covering(claim).stream().findFirst();
        boolean lacksWinner = winner != null && (claim.mayBeBackground() || hidden.isPresent());
        boolean isMisclipped = (lacksWinner && winner != null && winner.needsClipping())
                || named.stream().anyMatch(shown -> shown.needsClipping() && !claim.isCoveredBy(shown));
        double distance = named.stream()
                .mapToDouble(shown -> shown.distanceTo(claim.column, claim.row))
                .min()
                .orElse(lacksWinner && winner != null ? winner.distanceToBorder(claim.column, claim.row) : 0);
        DepthError depth = winner == null || claim.mayBeBackground()
                ? DepthError.NONE
                : hidden.map(shown -> claim.gap(winner, shown)).orElse(claim.depthErrorOn(winner, 0));
        return new Diagnosis(isMisclipped ? Cause.CLIPPING : Cause.WRONG, distance, depth);
    }
}
