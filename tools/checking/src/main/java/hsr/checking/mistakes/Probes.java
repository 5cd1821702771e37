package hsr.checking.mistakes;

import hsr.harness.IdKind;
import hsr.model.IdImage;
import hsr.model.IntList;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A stratified sample of a given image's pixels, at which imitations are held against it. What rounding could have done
 * counts neither for a mistake nor against it.
 */
public final class Probes {
    private static final int MOST_IN_A_STRATUM = 600;

    /** With fewer, an imitation could pass by chance. */
    private static final int FEWEST_IN_A_STRATUM = 40;

    private static final int FEWEST_WRONG = 8;

    /** Trying so many wrong pixels takes about as long as sampling an image. */
    private static final int MOST_TRIED = 2 * MOST_IN_A_STRATUM;

    /** Where many triangles lie over each pixel there are fewer probes, so that a stratum has about so many. */
    private static final int MOST_TRIANGLES_IN_A_STRATUM = 50_000;

    // A mistake that spoils few pixels would be missed by an even sample, so its usual places are sampled apart.
    private static final int WRONG = 0;
    private static final int BESIDE_A_WRONG_ONE = 1;
    private static final int AT_AN_EDGE = 2;
    private static final int ELSEWHERE = 3;

    /** It stands for {@code weight} pixels. */
    private record Probe(int column, int row, double weight) {}

    private final View view;
    private final IdImage exact;
    private final IdImage given;
    private final IdKind kind;
    private final Imitations imitations;
    private final FaceGrid grid;
    private final RoundingMargin rounding;
    private final List<Probe> wrong;
    private final List<Probe> right;
    private final boolean areDense;

    public Probes(Scene scene, View view, IdImage exactTriangles, IdImage given, IdKind kindOfGiven) {
        this(scene, view, kindOfGiven.idsOf(exactTriangles, scene), given, kindOfGiven, new Imitations(scene, view));
    }

    /** Empty unless one image is enough to go by. That of a sound renderer is told without sampling it. */
    static Optional<Probes> ifTelling(Scene scene, View view, IdImage exactTriangles, IdImage given, IdKind kind) {
        IdImage exact = kind.idsOf(exactTriangles, scene);
        IntList wrong = new IntList();
        for (int row = 0; row < view.rows() && wrong.size() <= MOST_TRIED; row++) {
            for (int column = 0; column < view.columns(); column++) {
                if (exact.get(column, row) != given.get(column, row)) {
                    wrong.add(row * view.columns() + column);
                }
            }
        }
        if (wrong.size() < FEWEST_WRONG) {
            return Optional.empty();
        }
        Imitations imitations = new Imitations(scene, view);
        RoundingMargin rounding = new RoundingMargin(scene, view, imitations.gridOf(view.matrixInOpenGlRange()), kind);
        IntPredicate isBeyondRounding = pixel -> {
            int column = pixel % view.columns();
            int row = pixel / view.columns();
            return !rounding.allows(given.get(column, row), column, row, id -> true);
        };
        if (wrong.size() <= MOST_TRIED
                && Arrays.stream(wrong.toArray())
                                .filter(isBeyondRounding)
                                .limit(FEWEST_WRONG)
                                .count()
                        < FEWEST_WRONG) {
            return Optional.empty();
        }
        return Optional.of(new Probes(scene, view, exact, given, kind, imitations))
                .filter(probes -> probes.areDense && probes.wrong.size() >= FEWEST_WRONG);
    }

    private Probes(Scene scene, View view, IdImage exact, IdImage given, IdKind kindOfGiven, Imitations imitations) {
        this.view = view;
        this.given = given;
        kind = kindOfGiven;
        this.exact = exact;
        this.imitations = imitations;
        grid = imitations.gridOf(view.matrixInOpenGlRange());
        rounding = new RoundingMargin(scene, view, grid, kind);
        List<List<Probe>> strata = sample();
        areDense = strata.stream()
                .allMatch(stratum -> stratum.size() >= FEWEST_IN_A_STRATUM
                        || stratum.stream().allMatch(probe -> probe.weight == 1));
        wrong = strata.get(WRONG).stream()
                .filter(probe -> !rounding.allows(givenAt(probe), probe.column, probe.row, id -> true))
                .toList();
        right = strata.stream().skip(1).flatMap(List::stream).toList();
    }

    private List<List<Probe>> sample() {
        Random random = new Random(1);
        int[] counts = new int[ELSEWHERE + 1];
        int[][] kept = new int[counts.length][MOST_IN_A_STRATUM];
        for (int row = 0; row < view.rows(); row++) {
            for (int column = 0; column < view.columns(); column++) {
                // Reservoir sampling.
                int stratum = stratumOf(column, row);
                int seen = counts[stratum]++;
                int place = seen < MOST_IN_A_STRATUM ? seen : random.nextInt(seen + 1);
                if (place < MOST_IN_A_STRATUM) {
                    kept[stratum][place] = row * view.columns() + column;
                }
            }
        }
        return IntStream.range(0, counts.length)
                .mapToObj(k -> probes(Arrays.copyOf(kept[k], Math.min(counts[k], MOST_IN_A_STRATUM)), counts[k]))
                .toList();
    }

    private List<Probe> probes(int[] pixels, double stratumSize) {
        List<Integer> shuffled = new ArrayList<>(Arrays.stream(pixels).boxed().toList());
        Collections.shuffle(shuffled, new Random(1));
        int count = 0;
        for (long triangles = 0; count < pixels.length && triangles < MOST_TRIANGLES_IN_A_STRATUM; count++) {
            int row = shuffled.get(count) / view.columns();
            triangles += grid.near(new Vector3(shuffled.get(count) % view.columns(), row, 1), false).length;
        }
        double weight = stratumSize / count;
        return shuffled.stream()
                .limit(count)
                .map(pixel -> new Probe(pixel % view.columns(), pixel / view.columns(), weight))
                .toList();
    }

    private int stratumOf(int column, int row) {
        int left = Math.max(0, column - 1);
        int above = Math.max(0, row - 1);
        int next = Math.min(view.columns() - 1, column + 1);
        int below = Math.min(view.rows() - 1, row + 1);
        int id = exact.get(column, row);
        if (isWrong(column, row)) {
            return WRONG;
        }
        if (isWrong(left, row) || isWrong(next, row) || isWrong(column, above) || isWrong(column, below)) {
            return BESIDE_A_WRONG_ONE;
        }
        boolean isInside = exact.get(left, row) == id
                && exact.get(next, row) == id
                && exact.get(column, above) == id
                && exact.get(column, below) == id;
        return isInside ? ELSEWHERE : AT_AN_EDGE;
    }

    private boolean isWrong(int column, int row) {
        return exact.get(column, row) != given.get(column, row);
    }

    private int givenAt(Probe probe) {
        return given.get(probe.column, probe.row);
    }

    /** About how many pixels are wrong by more than rounding. */
    double wrongPixels() {
        return wrong.stream().mapToDouble(Probe::weight).sum();
    }

    /** About how many pixels differ from those of a renderer with this mistake. It stops counting past the limit. */
    double leftBy(Mistake mistake, double limit) {
        if (!mistake.appliesTo(view)) {
            return wrongPixels();
        }
        Imitation imitation = imitations.of(mistake, kind);
        double left = 0;
        for (int k = 0; k < wrong.size() + right.size() && left <= limit; k++) {
            Probe probe = k < wrong.size() ? wrong.get(k) : right.get(k - wrong.size());
            left += agrees(imitation, probe) ? 0 : probe.weight;
        }
        return left;
    }

    private boolean agrees(Imitation imitation, Probe probe) {
        int id = imitation.idAt(probe.column, probe.row);
        if (id == givenAt(probe)) {
            return true;
        }
        return isWrong(probe.column, probe.row)
                ? id != exact.get(probe.column, probe.row)
                        && imitation.nearlyShows(givenAt(probe), probe.column, probe.row)
                : rounding.allows(id, probe.column, probe.row, any -> true);
    }

    /** Whether 9 in 10 wrong pixels would be right for the scene without one run of its faces, such as an object. */
    boolean lacksAnObject() {
        // The run is that round the median of the lost ids, up to the next that are shown.
        int lost = wrong.stream()
                .mapToInt(probe -> exact.get(probe.column, probe.row))
                .sorted()
                .toArray()[wrong.size() / 2];
        int[] shown = Stream.concat(wrong.stream(), right.stream())
                .mapToInt(this::givenAt)
                .toArray();
        int before = Arrays.stream(shown).filter(id -> id <= lost).max().orElse(IdImage.NOTHING);
        int after = Arrays.stream(shown).filter(id -> id >= lost).min().orElse(Integer.MAX_VALUE);
        return wrong.stream()
                        .filter(probe -> rounding.allows(
                                givenAt(probe), probe.column, probe.row, id -> id <= before || id >= after))
                        .count()
                >= 0.9 * wrong.size();
    }
}
