package hsr.checking.pixels;

import hsr.model.geometry.Footprint;
import hsr.model.geometry.Footprints;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** Why a sample is wrong, and by how much, as in {@link Miss}. It does not depend on what is allowed. */
record Diagnosis(Cause cause, double distance, DepthError depth) {
    /** Depths this close are a near tie: one step of a 16-bit depth buffer. */
    static final double NEAR_TIE = 0x1p-15;

    /** A depth error beyond this is no rounding. */
    static final double COARSE_TIE = 0x1p-10;

    /** What floats lose of a depth in a few operations. */
    static final double FLOAT_NOISE = 0x1p-20;

    private static final Allowance NOISY =
            Allowance.NONE.withDepth(FLOAT_NOISE).withCap(true).withCoplanar(true);

    private static final double COARSEST_SNAP = 1.0 / 16;
    private static final double LEAST_DISTANCE = 0x1p-20;
    private static final int BISECTIONS = 11;

    static Diagnosis of(RenderedSample sample) {
        if (!sample.truth.hasSightLine(sample.column, sample.row)) {
            return new Diagnosis(Cause.WRONG, 0, DepthError.NONE);
        }
        return inDepthAlone(sample, NEAR_TIE)
                .or(() -> clipped(sample))
                .or(() -> {
                    Optional<Diagnosis> moved = byMovingVertices(sample);
                    // A coarse depth buffer is likelier than vertices that are far out of place.
                    return moved.filter(diagnosis -> diagnosis.distance <= COARSEST_SNAP)
                            .or(() -> inDepthAlone(sample, COARSE_TIE))
                            .or(() -> moved);
                })
                .orElseGet(() -> unexplained(sample));
    }

    /** For a renderer whose depths may have the {@link AreaBias}: with it or without, whichever needs less. */
    static Diagnosis withAreaBias(RenderedSample sample) {
        Diagnosis biased = of(sample.withAreaBias());
        if (!biased.isRounding() || biased.distance > LEAST_DISTANCE) {
            Diagnosis plain = of(sample);
            if (!biased.isRounding() || (plain.isRounding() && plain.distance <= biased.distance)) {
                return plain;
            }
        }
        // The amount counts from the true depth.
        Footprint winner = sample.winner;
        return biased.cause == Cause.DEPTH && winner != null
                ? new Diagnosis(Cause.DEPTH, biased.distance, biased.depth.orLarger(sample.depthErrorOn(winner, 0)))
                : biased;
    }

    private boolean isRounding() {
        return cause != Cause.CLIPPING && cause != Cause.WRONG;
    }

    /** The triangles that the renderer may have meant, and that are over the sample. */
    private static List<Footprint> covering(RenderedSample sample) {
        return sample.candidates().stream()
                .filter(candidate -> sample.depthErrorOn(candidate, 0).isRoundingOf(NEAR_TIE)
                        && candidate.isShown()
                        && sample.isCoveredBy(candidate))
                .toList();
    }

    private static Optional<Diagnosis> inDepthAlone(RenderedSample sample, double widestGap) {
        Footprint winner = sample.winner;
        if (winner == null) {
            return Optional.empty();
        }
        if (sample.mayShow(winner) && sample.depthErrorOn(winner, 0).isRoundingOf(widestGap)) {
            return Optional.of(new Diagnosis(Cause.DEPTH, 0, sample.depthErrorOn(winner, 0)));
        }
        return covering(sample).stream()
                .map(shown -> shown.isCoplanarWith(winner)
                        ? new Diagnosis(Cause.COPLANAR, 0, DepthError.NONE)
                        : new Diagnosis(Cause.DEPTH, 0, sample.gap(winner, shown)))
                .filter(diagnosis -> diagnosis.depth.isRoundingOf(widestGap))
                .findFirst();
    }

    /** The rendered triangle is on the sight line, but where the view does not reach. */
    private static Optional<Diagnosis> clipped(RenderedSample sample) {
        GroundTruth truth = sample.truth;
        for (Footprint shown : covering(sample)) {
            double depth = sample.nearest(shown, 0);
            boolean isBeforeNear = depth <= truth.nearPlane();
            if (isBeforeNear || (sample.winner == null && depth >= truth.farPlane())) {
                double plane = isBeforeNear ? truth.nearPlane() : truth.farPlane();
                DepthError beyond = sample.error(depth, plane);
                // A steep face passes far beyond the plane when its vertices move a little.
                double moved =
                        beyond.isRoundingOf(NEAR_TIE) ? 0 : leastDistance(sample, Footprints.REACH, NOISY::withEdge);
                return Optional.of(new Diagnosis(Cause.CLIPPING, Double.isFinite(moved) ? moved : 0, beyond));
            }
        }
        return Optional.empty();
    }

    private static Optional<Diagnosis> byMovingVertices(RenderedSample sample) {
        double moved = leastDistance(sample, Footprints.REACH, NOISY::withEdge);
        double crack = leastDistance(
                sample,
                Math.min(COARSEST_SNAP, moved / 2),
                distance -> NOISY.withEdge(distance).withCrack(distance));
        if (crack < moved) {
            return Optional.of(new Diagnosis(Cause.CRACK, crack, DepthError.NONE));
        }
        if (Double.isInfinite(moved)) {
            return Optional.empty();
        }
        // Where a little more movement does it alone, say that, and blame no depth.
        double alone = leastDistance(sample, Math.min(Footprints.REACH, 2 * moved), NOISY.withDepth(0)::withEdge);
        double distance = Double.isFinite(alone) ? alone : moved;
        Footprint winner = sample.winner;
        Footprint shown =
                new RoundingCause(sample, NOISY.withEdge(distance)).likeliest().orElse(null);
        if (winner == null
                || winner.distanceToBorder(sample.column, sample.row) <= distance
                || (shown != null && !sample.isCoveredBy(shown))) {
            boolean isOwnDepth = winner != null && shown != null && shown.triangle() == winner.triangle();
            return Optional.of(new Diagnosis(isOwnDepth ? Cause.DEPTH : Cause.EDGE, distance, DepthError.NONE));
        }
        GroundTruth truth = sample.truth;
        double nearest = sample.nearest(winner, distance);
        boolean isCut = truth.scale().planes().nearIsGiven()
                && (nearest <= truth.nearPlane()
                        || sample.error(nearest, truth.nearPlane()).isRoundingOf(FLOAT_NOISE));
        return Optional.of(
                (isCut || shown == null)
                        ? new Diagnosis(Cause.CLIPPING, distance, DepthError.NONE)
                        : new Diagnosis(
                                Cause.DEPTH,
                                distance,
                                sample.gap(winner, shown).orLarger(sample.depthErrorOn(shown, 0))));
    }

    /** The least distance up to {@code most} whose allowance explains the sample, to within 1%; else infinity. */
    private static double leastDistance(RenderedSample sample, double most, DoubleFunction<Allowance> allowance) {
        if (most < LEAST_DISTANCE || !new RoundingCause(sample, allowance.apply(most)).isWithinAllowance()) {
            return Double.POSITIVE_INFINITY;
        }
        if (new RoundingCause(sample, allowance.apply(LEAST_DISTANCE)).isWithinAllowance()) {
            return LEAST_DISTANCE;
        }
        double low = LEAST_DISTANCE;
        double high = most;
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = Math.sqrt(low * high);
            if (new RoundingCause(sample, allowance.apply(middle)).isWithinAllowance()) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    private static Diagnosis unexplained(RenderedSample sample) {
        GroundTruth truth = sample.truth;
        Footprint winner = sample.winner;
        List<Footprint> named = truth.idKind()
                .trianglesOf(sample.id.orElse(-1), truth.scene())
                .mapToObj(truth.footprints()::of)
                .toList();
        Optional<Footprint> hidden = covering(sample).stream().findFirst();
        boolean lacksWinner = winner != null && (sample.mayBeBackground() || hidden.isPresent());
        boolean isMisclipped = (lacksWinner && winner != null && winner.needsClipping())
                || named.stream().anyMatch(shown -> shown.needsClipping() && !sample.isCoveredBy(shown));
        double distance = named.stream()
                .mapToDouble(shown -> shown.distanceTo(sample.column, sample.row))
                .min()
                .orElse(lacksWinner && winner != null ? winner.distanceToBorder(sample.column, sample.row) : 0);
        DepthError depth = winner == null || sample.mayBeBackground()
                ? DepthError.NONE
                : hidden.map(shown -> sample.gap(winner, shown)).orElse(sample.depthErrorOn(winner, 0));
        return new Diagnosis(isMisclipped ? Cause.CLIPPING : Cause.WRONG, distance, depth);
    }
}
