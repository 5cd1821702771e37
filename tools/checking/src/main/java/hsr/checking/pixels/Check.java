package hsr.checking.pixels;

import hsr.checking.pixels.GivenDepths.Reading;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.io.SurfaceImage;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Footprints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a renderer's ids and depths against the exact image, and gives each wrong sample a cause. */
public final class Check {
    /** In samples: the coarsest snapping of vertices. Hints look past that much. */
    private static final double SNAP = 1.0 / 16;

    /** Fewer samples are not worth a thread's while. */
    private static final int SHORTEST_STRETCH = 64;

    private static final int STRETCHES_A_THREAD = 8;
    private static final int STRIP_COLUMNS = 32;

    /**
     * Consecutive doubtful samples, for one thread.
     *
     * @param misses null for those that are right
     * @param enoughDepths for each, a depth allowance that passes it even when capped; infinite if none is known
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Stretch(@Nullable Miss[] misses, double[] enoughDepths) {}

    private final GroundTruth truth;
    private final Map<Thread, GroundTruth> truthOfThread = new ConcurrentHashMap<>();
    private final int threads;
    private final @Nullable IntBinaryOperator ids;
    private final @Nullable GivenDepths depths;
    private final boolean mayHaveAreaBias;
    private final Sieve sieve;

    private final Supplier<IntStream> doubtful;

    /** The exact image holds triangles. */
    public Check(Scene scene, View view, Planes planes, IdImage exact, Submission submission) {
        this(new SurfaceImage(scene, view, SamplePositions.GRID, exact, 1), planes, submission);
    }

    /** The same, on any threads, and for samples that a lens may have moved. */
    public Check(SurfaceImage exact, Planes planes, Submission submission) {
        Convention convention = submission.convention();
        truth = GroundTruth.of(exact, planes, convention.idKind());
        threads = exact.threads();
        GivenIds given = submission
                .ids()
                .map(image -> new GivenIds(image, convention, exact.scene()))
                .orElse(null);
        ids = given == null ? null : given::at;
        depths = submission
                .depths()
                .map(image -> new GivenDepths(image, convention, truth, ids))
                .orElse(null);
        mayHaveAreaBias = convention.isOf(KnownRenderer.PYTORCH3D)
                && truth.scale().lines().isParallel();
        sieve = new Sieve(exact);
        doubtful = () -> sieve.doubtful(given, depths);
    }

    /** Of an algorithm's image of triangles. */
    public Check(Scene scene, View view, IdImage exact, IdImage given) {
        SurfaceImage surface = new SurfaceImage(scene, view, SamplePositions.GRID, exact, 1);
        truth = GroundTruth.of(surface, Planes.OF_MATRIX, IdKind.TRIANGLE);
        threads = 1;
        ids = given::get;
        depths = null;
        mayHaveAreaBias = false;
        sieve = new Sieve(surface);
        doubtful = () -> IntStream.range(0, view.columns() * view.rows());
    }

    /** The verdict does not depend on the number of threads. */
    public Verdict judge(Allowance allowance) {
        int[] samples = doubtfulSamples().toArray();
        int columns = truth.view().columns();
        for (int k = 0; ids != null && k < samples.length; k++) {
            // Of several ids that cannot be read, the first is to be named.
            int unused = ids.applyAsInt(samples[k] % columns, samples[k] / columns);
        }
        int length = Math.max(SHORTEST_STRETCH, samples.length / (STRETCHES_A_THREAD * threads) + 1);
        List<Stretch> stretches = inParallel(
                (samples.length + length - 1) / length,
                (own, k) -> stretchOf(
                        own,
                        Arrays.copyOfRange(samples, k * length, Math.min(samples.length, (k + 1) * length)),
                        allowance));
        List<Miss> misses = new ArrayList<>(samples.length);
        for (Stretch stretch : stretches) {
            for (Miss miss : stretch.misses) {
                if (miss != null) {
                    misses.add(miss);
                }
            }
        }
        return new Verdict(Collections.unmodifiableList(misses), smallestAllowance(misses, stretches));
    }

    private <T> List<T> inParallel(int tasks, BiFunction<GroundTruth, Integer, T> task) {
        Map<Integer, T> results = new ConcurrentSkipListMap<>();
        truthOfThread.put(Thread.currentThread(), truth);
        new Job(threads).inParallel(tasks, () -> {
            GroundTruth own = truthOfThread.computeIfAbsent(Thread.currentThread(), any -> truth.copy());
            return k -> results.put(k, task.apply(own, k));
        });
        return List.copyOf(results.values());
    }

    private Stretch stretchOf(GroundTruth own, int[] samples, Allowance allowance) {
        int columns = own.view().columns();
        @Nullable Miss[] misses = new Miss[samples.length];
        double[] enoughDepths = new double[samples.length];
        for (int k : stripByStrip(samples, columns)) {
            RenderedSample sample = sampleAt(own, samples[k] % columns, samples[k] / columns);
            if (!sample.isRight()) {
                misses[k] = missOf(sample, allowance);
                enoughDepths[k] = sample.depthToShowWinner();
            }
        }
        return new Stretch(misses, enoughDepths);
    }

    /** The places of the samples, in an order that keeps few triangles in hand at a time. */
    private static int[] stripByStrip(int[] samples, int columns) {
        int[] starts = new int[columns / STRIP_COLUMNS + 2];
        for (int sample : samples) {
            starts[sample % columns / STRIP_COLUMNS + 1]++;
        }
        for (int strip = 1; strip < starts.length; strip++) {
            starts[strip] += starts[strip - 1];
        }
        int[] order = new int[samples.length];
        for (int k = 0; k < samples.length; k++) {
            order[starts[samples[k] % columns / STRIP_COLUMNS]++] = k;
        }
        return order;
    }

    private Miss missOf(RenderedSample sample, Allowance allowance) {
        Diagnosis diagnosis = diagnose(sample);
        return new Miss(
                sample.column,
                sample.row,
                diagnosis.cause(),
                expectedAt(sample.column, sample.row),
                sample.id,
                diagnosis.distance(),
                diagnosis.depth(),
                isAllowed(sample, diagnosis.cause(), allowance));
    }

    /** Whether it would pass. This stops at the first sample that fails. */
    public boolean isWithin(Allowance allowance) {
        int columns = truth.view().columns();
        return doubtfulSamples()
                .filter(k -> !isRight(k % columns, k / columns))
                .mapToObj(k -> sampleAt(truth, k % columns, k / columns))
                .allMatch(sample -> isAllowed(sample, diagnose(sample).cause(), allowance));
    }

    /** All others are right. */
    IntStream doubtfulSamples() {
        return doubtful.get();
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
        GivenDepths given = depths;
        // A mark of nothing where a face was missed is a wrong sample, and says nothing of how fine the depths are.
        return sieve.where(k -> isCoarserThan(share, k % columns, k / columns))
                .filter(k -> !given.at(k % columns, k / columns).mayBeBackground() || isRight(k % columns, k / columns))
                .count();
    }

    private boolean isCoarserThan(double share, int column, int row) {
        if (truth.exact().get(column, row) == IdImage.NOTHING) {
            return false;
        }
        Reading depth = Objects.requireNonNull(depths).at(column, row);
        DepthError step = truth.scale().between(column, row, (depth.least() + depth.most()) / 2, depth.most());
        return !(step.share() <= share);
    }

    /** Whether the depth is that of the exact image, but for a usual rasteriser's rounding. */
    boolean hasCloseDepth(int column, int row) {
        RenderedSample sample = sampleAt(truth, column, row);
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
        RenderedSample sample = sampleAt(truth, column, row);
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

    boolean isRight(int column, int row) {
        if (ids != null && ids.applyAsInt(column, row) != expectedAt(column, row)) {
            return false;
        }
        return depths == null || sampleAt(truth, column, row).isRight();
    }

    private RenderedSample sampleAt(GroundTruth own, int column, int row) {
        OptionalInt id = ids == null ? OptionalInt.empty() : OptionalInt.of(ids.applyAsInt(column, row));
        Reading depth = depths == null ? null : depths.at(column, row);
        return new RenderedSample(own, column, row, id, depth);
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
    private Optional<Allowance> smallestAllowance(List<Miss> misses, List<Stretch> stretches) {
        double edge = 0;
        double crack = 0;
        boolean coplanar = false;
        for (Miss miss : misses) {
            if (miss.cause() == Cause.WRONG || miss.distance() > Footprints.REACH) {
                return Optional.empty();
            }
            edge = Math.max(edge, miss.distance());
            crack = Math.max(crack, miss.cause() == Cause.CRACK ? miss.distance() : 0);
            coplanar |= miss.cause() == Cause.COPLANAR;
        }
        Allowance least =
                new Allowance(Allowance.roundedUpDistance(edge), 0, true, Allowance.roundedUpDistance(crack), coplanar);
        Optional<Allowance> mixed = withEnoughDepth(least, stretches, Diagnosis.COARSE_TIE);
        Allowance depthAlone = least.withEdge(0).withCrack(0);
        // Among many errors in depth, a few lie near an edge by chance.
        return mixed.flatMap(found ->
                        withEnoughDepth(depthAlone, stretches, Math.min(Diagnosis.COARSE_TIE, 2 * found.depth())))
                .or(() -> mixed)
                .map(found -> found.withCap(found.depth() > 0 && !truth.scale().isAlwaysUnderCap(2 * found.depth())));
    }

    private Optional<Allowance> withEnoughDepth(Allowance start, List<Stretch> stretches, double most) {
        AtomicBoolean isHopeless = new AtomicBoolean();
        List<List<Double>> needs =
                inParallel(stretches.size(), (own, k) -> risingNeeds(own, stretches.get(k), start, most, isHopeless));
        double depth = 0;
        for (double needed : needs.stream().flatMap(List::stream).toList()) {
            if (needed > depth) {
                if (needed > most) {
                    return Optional.empty();
                }
                depth = Allowance.roundedUpDepth(needed);
            }
        }
        return Optional.of(start.withDepth(depth));
    }

    /** The depths that a stretch needs, each more than those before. All stop once one is plainly over the most. */
    private List<Double> risingNeeds(
            GroundTruth own, Stretch stretch, Allowance start, double most, AtomicBoolean isHopeless) {
        List<Double> needs = new ArrayList<>();
        Allowance least = start;
        for (int k = 0; k < stretch.misses.length && !isHopeless.get(); k++) {
            Miss miss = stretch.misses[k];
            if (miss == null || stretch.enoughDepths[k] <= least.depth()) {
                continue;
            }
            RenderedSample sample = sampleAt(own, miss.column(), miss.row());
            if (!isAllowed(sample, miss.cause(), least)) {
                least = least.withDepth(Math.max(RoundingCause.ANY, depthNeeded(sample, least)));
                needs.add(least.depth());
                // Rounding up lets a little more than the most through, but never twice as much.
                if (least.depth() > 2 * most) {
                    isHopeless.set(true);
                }
            }
        }
        return needs;
    }
}
