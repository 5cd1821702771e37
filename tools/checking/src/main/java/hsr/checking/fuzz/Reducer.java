package hsr.checking.fuzz;

import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Shrinks a failing specimen: fewer faces, a plainer view, shorter numbers, fewer samples. A change is kept if it
 * lowers the {@link Complexity} and the renderer still fails in the same way.
 */
public final class Reducer {
    /** A specimen, and what went wrong on it. */
    public record Failure(Specimen specimen, Violation violation) {
        /** Of a crash or a hang, the exact image alone. */
        Evidence evidence() {
            return violation
                    .evidence()
                    .orElseGet(() -> new Evidence(new Oracle().imageOf(specimen), null, null, Map.of()));
        }
    }

    private static final int MOST_TRIES = 3000;

    /** Each hang costs a wait, and a thread if the renderer cannot be cancelled. */
    private static final int MOST_HANGS = 16;

    private static final List<Integer> GRID_BITS = List.of(0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 44);

    private final Trial trial;
    private final Function<Specimen, Optional<Specimen>> admission;
    private final int mostTries;

    /** The admission may change a candidate into one that the renderer can be asked, or refuse it. */
    public Reducer(Trial trial, Function<Specimen, Optional<Specimen>> admission) {
        this(trial, admission, MOST_TRIES);
    }

    public Reducer(Trial trial, Function<Specimen, Optional<Specimen>> admission, int mostTries) {
        this.trial = trial;
        this.admission = admission;
        this.mostTries = mostTries;
    }

    public Failure shrink(Failure failure) {
        Search search = new Search(failure);
        Failure before;
        do {
            before = search.best;
            search.removeFaces();
            search.simplifyView();
            search.roundEverything();
            search.roundEachNumber();
            search.reduceSize();
        } while (!search.best.equals(before));
        return search.best;
    }

    private final class Search {
        Failure best;
        private int tries;
        private int hangs;

        Search(Failure first) {
            best = first;
        }

        void removeFaces() {
            for (int pass = 0; pass < 2; pass++) {
                for (int chunk = Integer.highestOneBit(faces().size()); chunk > 0; chunk /= 2) {
                    for (int from = 0; from < faces().size(); ) {
                        List<List<Vector3>> fewer = faces();
                        fewer.subList(from, Math.min(fewer.size(), from + chunk))
                                .clear();
                        from += !fewer.isEmpty() && keeps(new Sketch(fewer), view().matrix()) ? 0 : chunk;
                    }
                }
                keeps(Optional.of(new Specimen(best.specimen.scene().asTriangles(), view())));
            }
        }

        void simplifyView() {
            keeps(Optional.of(best.specimen.with(view().withCulling(false))));
            keeps(best.specimen.inPlainView());
            double[] m = view().matrix();
            // The picture's own coordinates need no matrix; and clip coordinates need only a plain perspective.
            Sketch flat = sketch().map(
                            at -> new Vector3(row(m, 0, at), row(m, 1, at), row(m, 2, at)).times(1 / row(m, 3, at)));
            Sketch deep = sketch().map(at -> new Vector3(row(m, 0, at), row(m, 1, at), -row(m, 3, at)));
            if (!keeps(flat, new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1})) {
                keeps(deep, new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -0.25, 0, 0, -1, 0});
            }
        }

        void roundEverything() {
            roundAsCoarselyAsPossible(round -> keeps(
                    sketch().map(at -> new Vector3(
                            round.applyAsDouble(at.x()), round.applyAsDouble(at.y()), round.applyAsDouble(at.z()))),
                    view().matrix()));
            roundAsCoarselyAsPossible(round ->
                    keeps(sketch(), Arrays.stream(view().matrix()).map(round).toArray()));
        }

        void roundEachNumber() {
            for (int k = 0; k < 16; k++) {
                int entry = k;
                roundAsCoarselyAsPossible(round -> {
                    double[] matrix = view().matrix();
                    matrix[entry] = round.applyAsDouble(matrix[entry]);
                    return keeps(sketch(), matrix);
                });
            }
            for (int k = 0; k < 3 * sketch().corners().size(); k++) {
                Vector3 corner = sketch().corners().get(k / 3);
                int axis = k % 3;
                roundAsCoarselyAsPossible(round -> {
                    double[] to = {corner.x(), corner.y(), corner.z()};
                    to[axis] = round.applyAsDouble(to[axis]);
                    return keeps(
                            sketch().map(at -> at.equals(corner) ? new Vector3(to[0], to[1], to[2]) : at),
                            view().matrix());
                });
            }
        }

        void reduceSize() {
            for (int side : List.of(4, 5, 8, 9, 16, 32, 64)) {
                if (keeps(Optional.of(best.specimen.with(
                        view().withSize(Math.min(side, view().width()), Math.min(side, view().height())))))) {
                    return;
                }
            }
        }

        /** Tries each grid from the coarsest; then, for numbers of extreme size, powers of two. */
        private void roundAsCoarselyAsPossible(Predicate<DoubleUnaryOperator> attempt) {
            for (int bits : GRID_BITS) {
                if (attempt.test(value -> Math.scalb(Math.rint(Math.scalb(value, bits)), -bits) + 0.0)) {
                    return;
                }
            }
            for (int divisor : List.of(2, 1)) {
                if (attempt.test(value -> Math.signum(value) * Math.scalb(1.0, Math.getExponent(value) / divisor))) {
                    return;
                }
            }
        }

        private boolean keeps(Sketch sketch, double[] matrix) {
            return keeps(Specimen.of(sketch, view(), matrix));
        }

        private boolean keeps(Optional<Specimen> proposal) {
            Specimen candidate = proposal.flatMap(admission).orElse(null);
            if (candidate == null
                    || tries == mostTries
                    || hangs == MOST_HANGS
                    || Complexity.of(candidate).compareTo(Complexity.of(best.specimen)) >= 0) {
                return false;
            }
            tries++;
            Violation violation = trial.violationOn(candidate).orElse(null);
            hangs += violation != null && violation.isHang() ? 1 : 0;
            if (violation == null || !violation.isLike(best.violation)) {
                return false;
            }
            best = new Failure(candidate, violation);
            return true;
        }

        private Sketch sketch() {
            return Sketch.of(best.specimen.scene());
        }

        private List<List<Vector3>> faces() {
            return new ArrayList<>(sketch().faces());
        }

        private View view() {
            return best.specimen.view();
        }
    }

    private static double row(double[] matrix, int row, Vector3 at) {
        return at.dot(new Vector3(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2])) + matrix[4 * row + 3];
    }
}
