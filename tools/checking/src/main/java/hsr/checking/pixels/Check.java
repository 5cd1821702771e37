package hsr.checking.pixels;

import hsr.checking.pixels.GivenDepths.Reading;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Footprints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds a renderer's ids and depths against the exact image, and gives each wrong sample a cause. */
public final class Check {

    private final Surroundings surroundings;
    private final @Nullable IntBinaryOperator ids;
    private final @Nullable GivenDepths depths;

    /** The exact image holds triangles. */
    public Check(Scene scene, View view, Planes planes, IdImage exact, Submission submission) {
        Convention convention = submission.convention();
        surroundings = Surroundings.of(scene, view, planes, exact, convention.idKind());
        ids = submission
                .ids()
                .<IntBinaryOperator>map(image -> new GivenIds(image, convention, scene)::at)
                .orElse(null);
        depths = submission
                .depths()
                .map(image -> new GivenDepths(image, convention, surroundings))
                .orElse(null);
    }

    /** Of an algorithm's image of triangles. */
    public Check(Scene scene, View view, IdImage exact, IdImage given) {
        surroundings = Surroundings.of(scene, view, Planes.OF_MATRIX, exact, IdKind.TRIANGLE);
        ids = given::get;
        depths = null;
    }

    public Verdict judge(Allowance allowance) {
        List<Miss> misses = new ArrayList<>();
        for (int row = 0; row < surroundings.view().rows(); row++) {
            for (int column = 0; column < surroundings.view().columns(); column++) {
                if (!isRight(column, row)) {
                    Claim claim = claimAt(column, row);
                    Diagnosis diagnosis = Diagnosis.of(claim);
                    boolean allowed = isAllowed(claim, diagnosis.cause(), allowance);
                    misses.add(new Miss(
                            column,
                            row,
                            diagnosis.cause(),
                            expectedAt(column, row),
                            claim.id,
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
        int columns = surroundings.view().columns();
        return IntStream.range(0, columns * surroundings.view().rows())
                .filter(sample -> !isRight(sample % columns, sample / columns))
                .mapToObj(sample -> claimAt(sample % columns, sample / columns))
                .allMatch(claim -> isAllowed(claim, Diagnosis.of(claim).cause(), allowance));
    }

    /**
     * How many covered samples have only a depth, whose last place is more than this share of its distance. Another
     * surface could have given the same value there. Whole numbers count beside ids too, since their scale can be any.
     */
    public long samplesCoarserThan(double share) {
        if (depths == null || (ids != null && !depths.areWhole())) {
            return 0;
        }
        long count = 0;
        for (int row = 0; row < surroundings.view().rows(); row++) {
            for (int column = 0; column < surroundings.view().columns(); column++) {
                if (expectedAt(column, row) != IdImage.NOTHING) {
                    Reading depth = depths.at(column, row);
                    double middle = (depth.least() + depth.most()) / 2;
                    count += surroundings
                                            .scale()
                                            .between(column, row, middle, depth.most())
                                            .share()
                                    <= share
                            ? 0
                            : 1;
                }
            }
        }
        return count;
    }

    private int expectedAt(int column, int row) {
        return surroundings.idOf(surroundings.exact().get(column, row));
    }

    private boolean isRight(int column, int row) {
        if (ids != null && ids.applyAsInt(column, row) != expectedAt(column, row)) {
            return false;
        }
        if (depths == null) {
            return true;
        }
        Claim claim = claimAt(column, row);
        return claim.winner == null
                ? claim.mayBeBackground()
                : claim.depthErrorOn(claim.winner, 0).amount() == 0;
    }

    private Claim claimAt(int column, int row) {
        OptionalInt id = ids == null ? OptionalInt.empty() : OptionalInt.of(ids.applyAsInt(column, row));
        Reading depth = depths == null ? null : depths.at(column, row);
        return new Claim(surroundings, column, row, id, depth);
    }

    private static boolean isAllowed(Claim claim, Cause cause, Allowance allowance) {
        // Without this, doubles that cannot tell two depths apart could excuse a sample when nothing is allowed.
        boolean mayBeAllowed = allowance.allowsRounding() || (allowance.coplanar() && cause == Cause.COPLANAR);
        return mayBeAllowed && new Excuse(claim, allowance).holds();
    }

    /** Takes the distances that edges and cracks need, and then the least depth error that explains the rest. */
    private Optional<Allowance> smallestAllowance(List<Miss> misses) {
        Allowance least = Allowance.NONE.withCap(true);
        for (Miss miss : misses) {
            if (miss.cause() == Cause.WRONG || miss.distance() > Footprints.REACH) {
                return Optional.empty();
            }
            least = least.withEdge(Math.max(least.edge(), Allowance.tidyDistance(miss.distance())))
                    .withCrack(Math.max(
                            least.crack(), miss.cause() == Cause.CRACK ? Allowance.tidyDistance(miss.distance()) : 0))
                    .withCoplanar(least.coplanar() || miss.cause() == Cause.COPLANAR);
        }
        Optional<Allowance> mixed = withEnoughDepth(least, misses, Diagnosis.COARSE_TIE);
        Allowance depthAlone = least.withEdge(0).withCrack(0);
        // Among many errors in depth, a few lie near an edge by chance.
        return mixed.flatMap(
                        found -> withEnoughDepth(depthAlone, misses, Math.min(Diagnosis.COARSE_TIE, 2 * found.depth())))
                .or(() -> mixed)
                .map(found ->
                        found.withCap(found.depth() > 0 && !surroundings.scale().isAlwaysSmall(2 * found.depth())));
    }

    private Optional<Allowance> withEnoughDepth(Allowance start, List<Miss> misses, double most) {
        Allowance least = start;
        for (Miss miss : misses) {
            Claim claim = claimAt(miss.column(), miss.row());
            if (!isAllowed(claim, miss.cause(), least)) {
                double needed = Math.max(Excuse.ANY, new Excuse(claim, least).depthNeeded());
                if (needed > most) {
                    return Optional.empty();
                }
                least = least.withDepth(Allowance.tidyDepth(needed));
            }
        }
        return Optional.of(least);
    }
}
