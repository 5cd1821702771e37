package hsr.checking.pixels;

import hsr.checking.pixels.GivenDepths.Reading;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Footprints;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a renderer's ids and depths against the exact image, and gives each wrong sample a cause. */
public final class Check {
    /** In samples: the coarsest snapping of vertices. Hints look past that much. */
    private static final double SNAP = 1.0 / 16;

    private final GroundTruth truth;
    private final @Nullable IntBinaryOperator ids;
    private final @Nullable GivenDepths depths;
    private final boolean mayHaveAreaBias;

    /** The exact image holds triangles. */
    public Check(Scene scene, View view, Planes planes, IdImage exact, Submission submission) {
        this(scene, view, SamplePositions.GRID, planes, exact, submission);
    }

    /** The same, for samples that a lens may have moved. */
    public Check(
            Scene scene, View view, SamplePositions positions, Planes planes, IdImage exact, Submission submission) {
        Convention convention = submission.convention();
        truth = GroundTruth.of(scene, view, positions, planes, exact, convention.idKind());
        ids = submission
                .ids()
                .<IntBinaryOperator>map(image -> new GivenIds(image, convention, scene)::at)
                .orElse(null);
        depths = submission
                .depths()
                .map(image -> new GivenDepths(image, convention, truth, ids))
                .orElse(null);
        mayHaveAreaBias = convention.isOf(KnownRenderer.PYTORCH3D)
                && truth.scale().lines().isParallel();
    }

    /** Of an algorithm's image of triangles. */
    public Check(Scene scene, View view, IdImage exact, IdImage given) {
        truth = GroundTruth.of(scene, view, SamplePositions.GRID, Planes.OF_MATRIX, exact, IdKind.TRIANGLE);
        ids = given::get;
        depths = null;
        mayHaveAreaBias = false;
    }

    public Verdict judge(Allowance allowance) {
        List<Miss> misses = new ArrayList<>();
        for (int row = 0; row < truth.view().rows(); row++) {
            for (int column = 0; column < truth.view().columns(); column++) {
                if (!isRight(column, row)) {
                    RenderedSample sample = sampleAt(column, row);
                    Diagnosis diagnosis = diagnose(sample);
                    boolean allowed = isAllowed(sample, diagnosis.cause(), allowance);
                    misses.add(new Miss(
                            column,
                            row,
                            diagnosis.cause(),
                            expectedAt(column, row),
                            sample.id,
                            diagnosis.distance(),
                            diagnosis.depth(),
                            allowed));
                }
            }
        }
        return new Verdict(misses, smallestAllowance(misses));
    }

    /** Whether it would pass. This stops at the first sample that fails. */
    public boolean isWithin(Allowance allowance) {
        int columns = truth.view().columns();
        return IntStream.range(0, columns * truth.view().rows())
                .filter(k -> !isRight(k % columns, k / columns))
                .mapToObj(k -> sampleAt(k % columns, k / columns))
                .allMatch(sample -> isAllowed(sample, diagnose(sample).cause(), allowance));
    }

    /**
     * How many covered samples have only a depth, whose last place is more than this share of its distance. Another
     * surface could have given the same value there. Whole numbers count beside ids too, since their scale can be any.
     */
    public long samplesCoarserThan(double share) {
        if (depths == null || (ids != null && !depths.areWhole())) {
            return 0;
        }
        int columns = truth.view().columns();
        return IntStream.range(0, columns * truth.view().rows())
                .filter(k -> isCoarserThan(share, k % columns, k / columns))
                .count();
    }

    /** A mark of nothing where a face was missed is a wrong sample, and says nothing of how fine the depths are. */
    private boolean isCoarserThan(double share, int column, int row) {
        if (expectedAt(column, row) == IdImage.NOTHING) {
            return false;
        }
        Reading depth = Objects.requireNonNull(depths).at(column, row);
        DepthError step = truth.scale().between(column, row, (depth.least() + depth.most()) / 2, depth.most());
        return !(step.share() <= share) && (!depth.mayBeBackground() || isRight(column, row));
    }

    /** Whether the depth is that of the exact image, but for a usual rasteriser's rounding. */
    boolean hasCloseDepth(int column, int row) {
        RenderedSample sample = sampleAt(column, row);
        if (sample.winner == null) {
            return sample.depth == null || sample.depth.mayBeBackground();
        }
        return Stream.of(sample, mayHaveAreaBias ? sample.withAreaBias() : sample)
                .map(either -> either.depthErrorOn(Objects.requireNonNull(either.winner), SNAP))
                .anyMatch(error -> error.isRoundingOf(Diagnosis.FLOAT_NOISE) || error.share() <= Diagnosis.FLOAT_NOISE);
    }

    /** Whether something other than the exact image's face shows: by the id, or else by a depth that is far off. */
    boolean showsAnother(int column, int row) {
        if (ids != null) {
            return ids.applyAsInt(column, row) != expectedAt(column, row);
        }
        RenderedSample sample = sampleAt(column, row);
        return sample.winner == null
                ? !sample.mayBeBackground()
                : !sample.depthErrorOn(sample.winner, SNAP).isUnderCap();
    }

    OptionalDouble unknownBackgroundDepth() {
        return depths == null ? OptionalDouble.empty() : depths.unknownClearValue();
    }

    private int expectedAt(int column, int row) {
        return truth.idOf(truth.exact().get(column, row));
    }

    private boolean isRight(int column, int row) {
        if (ids != null && ids.applyAsInt(column, row) != expectedAt(column, row)) {
            return false;
        }
        if (depths == null) {
            return true;
        }
        RenderedSample sample = sampleAt(column, row);
        return sample.winner == null
                ? sample.mayBeBackground()
                : sample.depthErrorOn(sample.winner, 0).amount() == 0;
    }

    private RenderedSample sampleAt(int column, int row) {
        OptionalInt id = ids == null ? OptionalInt.empty() : OptionalInt.of(ids.applyAsInt(column, row));
        Reading depth = depths == null ? null : depths.at(column, row);
        return new RenderedSample(truth, column, row, id, depth);
    }

    private Diagnosis diagnose(RenderedSample sample) {
        return mayHaveAreaBias ? Diagnosis.withAreaBias(sample) : Diagnosis.of(sample);
    }

    private boolean isAllowed(RenderedSample sample, Cause cause, Allowance allowance) {
        // Without this, doubles that cannot tell two depths apart could pass a sample when nothing is allowed.
        return allowance.allowsRounding()
                ? depthNeeded(sample, allowance) <= allowance.depth()
                : allowance.coplanar()
                        && cause == Cause.COPLANAR
                        && new RoundingCause(sample, allowance).isWithinAllowance();
    }

    /** A sample has all of the area bias or none, as when PyTorch3D is told to clip its barycentric coordinates. */
    private double depthNeeded(RenderedSample sample, Allowance allowance) {
        double biased = mayHaveAreaBias
                ? new RoundingCause(sample.withAreaBias(), allowance).depthNeeded()
                : Double.POSITIVE_INFINITY;
        return biased <= allowance.depth()
                ? biased
                : Math.min(biased, new RoundingCause(sample, allowance).depthNeeded());
    }

    /** Takes the distances that edges and cracks need, and then the least depth error that explains the rest. */
    private Optional<Allowance> smallestAllowance(List<Miss> misses) {
        Allowance least = Allowance.NONE.withCap(true);
        for (Miss miss : misses) {
            if (miss.cause() == Cause.WRONG || miss.distance() > Footprints.REACH) {
                return Optional.empty();
            }
            least = least.withEdge(Math.max(least.edge(), Allowance.roundedUpDistance(miss.distance())))
                    .withCrack(Math.max(
                            least.crack(),
                            miss.cause() == Cause.CRACK ? Allowance.roundedUpDistance(miss.distance()) : 0))
                    .withCoplanar(least.coplanar() || miss.cause() == Cause.COPLANAR);
        }
        Optional<Allowance> mixed = withEnoughDepth(least, misses, Diagnosis.COARSE_TIE);
        Allowance depthAlone = least.withEdge(0).withCrack(0);
        // Among many errors in depth, a few lie near an edge by chance.
        return mixed.flatMap(
                        found -> withEnoughDepth(depthAlone, misses, Math.min(Diagnosis.COARSE_TIE, 2 * found.depth())))
                .or(() -> mixed)
                .map(found -> found.withCap(found.depth() > 0 && !truth.scale().isAlwaysUnderCap(2 * found.depth())));
    }

    private Optional<Allowance> withEnoughDepth(Allowance start, List<Miss> misses, double most) {
        Allowance least = start;
        for (Miss miss : misses) {
            RenderedSample sample = sampleAt(miss.column(), miss.row());
            if (!isAllowed(sample, miss.cause(), least)) {
                double needed = Math.max(RoundingCause.ANY, depthNeeded(sample, least));
                if (needed > most) {
                    return Optional.empty();
                }
                least = least.withDepth(Allowance.roundedUpDepth(needed));
            }
        }
        return Optional.of(least);
    }
}
