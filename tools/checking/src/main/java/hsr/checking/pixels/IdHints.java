package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.harness.Shot;
import hsr.io.ArrayImage;
import hsr.io.Size;
import hsr.io.camera.Pytorch3dMatrix;
import hsr.model.BadInputException;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.Labels;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.PlacedTriangle;
import hsr.model.geometry.Projection;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a mix-up of conventions, or of views, that would explain nearly all wrong ids. */
final class IdHints {
    private static final String START = "Nearly all wrong ids would be right with ";

    /** A near plane at this share of the way to the world's origin cuts next to nothing. */
    private static final double CLOSE_NEAR = 0x1p-20;

    private record Guess(List<String> changes, long errors) {}

    private final Scene scene;
    private final View view;
    private final SamplePositions positions;
    private final ArrayImage ids;
    private final Convention assumed;
    private final ExactImages exactImages;
    private final int[] samples;

    /** The values at the samples, as they are stored and with the rows reversed. */
    private final double[] upright;

    private final double[] flipped;

    /** The assumed background with each order of rows, kind and base that is worth a try. */
    private final List<Convention> readings = new ArrayList<>();

    IdHints(Scene scene, Shot shot, ArrayImage ids, Convention assumed, ExactImages exactImages, int[] samples) {
        this.scene = scene;
        view = shot.view();
        positions = shot.positions();
        this.ids = ids;
        this.assumed = assumed;
        this.exactImages = exactImages;
        this.samples = samples;
        upright = valuesAtSamples(false);
        flipped = valuesAtSamples(true);
        for (boolean flipY : List.of(false, true)) {
            for (IdKind idKind : IdKind.values()) {
                for (int idBase : new LinkedHashSet<>(List.of(assumed.idBase(), 0, 1, baseInBatch(idKind)))) {
                    readings.add(assumed.withIds(idKind, idBase, assumed.background(), flipY));
                }
            }
        }
    }

    private double[] valuesAtSamples(boolean flipY) {
        double[] values = new double[samples.length];
        Arrays.setAll(values, k -> ids.get(samples[k] % view.columns(), samples[k] / view.columns(), flipY));
        return values;
    }

    private int[] trianglesAtSamples(IdImage image, boolean isMirrored) {
        int[] triangles = new int[samples.length];
        Arrays.setAll(triangles, k -> {
            int column = samples[k] % view.columns();
            return image.get(isMirrored ? view.columns() - 1 - column : column, samples[k] / view.columns());
        });
        return triangles;
    }

    /** One sentence, if there is such a mix-up. */
    Optional<String> find(IdImage exact) {
        int[] triangles = trianglesAtSamples(exact, false);
        long errors = errors(triangles, assumed, samples.length);
        if (errors < SampledHints.FEWEST_ERRORS) {
            return Optional.empty();
        }
        long most = (long) (SampledHints.MOST_LEFT_UNEXPLAINED * errors);
        List<String> mirror = List.of("a mirror in x (the columns run from the right)");
        return best(guesses(triangles, List.of(), most))
                .or(() -> best(guesses(trianglesAtSamples(exact, true), mirror, most)))
                .or(() -> best(guesses(new OtherSampling(transposed(), positions, "the matrix transposed"), most)))
                .or(() -> best(OtherSampling.all(view, positions).flatMap(other -> guesses(other, most))))
                .or(() -> best(asPytorch3d().flatMap(other -> guesses(other, most))))
                .or(() -> best(rescaled(1000, "the camera's translation divided by 1000: it seems to be in millimetres")
                        .flatMap(other -> guesses(other, most))))
                .or(() -> best(
                        rescaled(0.001, "the camera's translation times 1000: the scene seems to be in millimetres")
                                .flatMap(other -> guesses(other, most))))
                .map(guess -> START + String.join(" and ", guess.changes) + ".");
    }

    private static Optional<Guess> best(Stream<Guess> guesses) {
        return guesses.min(Comparator.comparingLong(Guess::errors).thenComparingInt(guess -> guess.changes.size()));
    }

    /** It renders the other view only if some reading of the ids has a chance there. */
    private Stream<Guess> guesses(OtherSampling other, long most) {
        Projection projection = Projection.onDemand(scene, other.view());
        if (readings.stream().allMatch(reading -> leavesMoreThan(most, reading, projection, other.positions()))) {
            return Stream.empty();
        }
        IdImage exact = exactImages.of(other.view(), other.positions());
        return guesses(trianglesAtSamples(exact, false), List.of(other.description()), most);
    }

    /**
     * True only if it does so with any background. An id is wrong where its face is not even on the sight line, unless
     * it is the one value that stands for the background.
     */
    private boolean leavesMoreThan(long most, Convention reading, Projection projection, SamplePositions at) {
        GivenIds given = new GivenIds(ids, reading, scene);
        double[] values = reading.flipY() ? flipped : upright;
        Map<Integer, Integer> misfits = new HashMap<>();
        double background = reading.backgroundId();
        long all = 0;
        long commonest = 0;
        for (int k = 0; k < samples.length && all - commonest <= most; k++) {
            int id = values[k] == background ? IdImage.NOTHING : given.idOf(values[k]);
            if (id != IdImage.NOTHING && !mayCover(id, reading.idKind(), projection, at, samples[k])) {
                all++;
                commonest = Math.max(commonest, misfits.merge(id, 1, Integer::sum));
            }
        }
        return all - commonest > most;
    }

    private boolean mayCover(int id, IdKind kind, Projection projection, SamplePositions at, int sample) {
        Position position = at.of(sample % view.columns(), sample / view.columns());
        if (position == null || id < 0 || id >= kind.count(scene)) {
            return false;
        }
        int first = kind.firstTriangleOf(id, scene);
        int end = kind.firstTriangleOf(id + 1, scene);
        for (int triangle = first; triangle < end; triangle++) {
            if (triangle - first == RenderedSample.MOST_TRIED
                    || new PlacedTriangle(projection, triangle).certainCover(position.column(), position.row()) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Those that leave at most so many errors. */
    private Stream<Guess> guesses(int[] triangles, List<String> changesOfView, long most) {
        Set<OptionalDouble> ifUpright = backgrounds(triangles, upright);
        Set<OptionalDouble> ifFlipped = backgrounds(triangles, flipped);
        List<Guess> guesses = new ArrayList<>();
        for (Convention reading : readings) {
            for (OptionalDouble background : reading.flipY() ? ifFlipped : ifUpright) {
                Convention other = assumed.withIds(reading.idKind(), reading.idBase(), background, reading.flipY());
                long errors = errors(triangles, other, most);
                if (errors <= most) {
                    guesses.add(new Guess(
                            Stream.concat(changesOfView.stream(), optionsFor(other).stream())
                                    .toList(),
                            errors));
                }
            }
        }
        return guesses.stream();
    }

    /** The base that would put the largest id in the scene, if ids count on through copies of it. */
    private int baseInBatch(IdKind idKind) {
        double count = Math.max(1, idKind.count(scene));
        double largest = Arrays.stream(upright)
                .filter(id -> Double.isFinite(id)
                        && id != assumed.backgroundId()
                        && id != ids.array().minusOne())
                .max()
                .orElse(assumed.idBase());
        return (int) (assumed.idBase() + count * Math.floor((largest - assumed.idBase()) / count));
    }

    /** The assumed one, and the value that is most often where the exact image is empty. */
    private Set<OptionalDouble> backgrounds(int[] triangles, double[] values) {
        Set<OptionalDouble> backgrounds = new LinkedHashSet<>(List.of(assumed.background()));
        Map<Double, Long> counts = new HashMap<>();
        long run = 0;
        for (int k = 0; k < values.length; k++) {
            run += triangles[k] == IdImage.NOTHING && Double.isFinite(values[k]) ? 1 : 0;
            if (run > 0 && (k + 1 == values.length || Double.compare(values[k], values[k + 1]) != 0)) {
                counts.merge(values[k], run, Long::sum);
                run = 0;
            }
        }
        counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(commonest -> commonest.getValue() < samples.length)
                .ifPresent(commonest -> backgrounds.add(OptionalDouble.of(commonest.getKey())));
        return backgrounds;
    }

    private List<String> optionsFor(Convention other) {
        List<String> options = new ArrayList<>();
        if (other.flipY() != assumed.flipY()) {
            options.add(other.flipY() ? "--flip-y" : "--no-flip-y");
        }
        if (other.idKind() != assumed.idKind()) {
            options.add("--id-kind " + Labels.of(other.idKind()));
        }
        if (other.idBase() != assumed.idBase()) {
            long shift = (long) other.idBase() - assumed.idBase();
            boolean isOfBatch =
                    Math.abs(shift) > 1 && shift % Math.max(1, other.idKind().count(scene)) == 0;
            options.add(
                    !isOfBatch
                            ? "--id-base " + other.idBase()
                            : other.idBase() == 0 || other.idBase() == 1
                                    ? "no batch offset (--no-batch-offset)"
                                    : "a batch offset (--batch-offset; or for one image, --id-base " + other.idBase()
                                            + ")");
        }
        if (!other.background().equals(assumed.background())) {
            options.add("--background " + new BigDecimal(other.backgroundId()).toPlainString());
        }
        return options;
    }

    /** It stops counting past the most. */
    private long errors(int[] triangles, Convention convention, long most) {
        GivenIds given = new GivenIds(ids, convention, scene);
        double[] values = convention.flipY() ? flipped : upright;
        long errors = 0;
        boolean isAnySeen = false;
        for (int k = 0; k < samples.length && errors <= most; k++) {
            int id = given.idOf(values[k]);
            if (id == GivenIds.NOT_WHOLE) {
                // The background is no whole number, and this convention takes it for an id.
                return samples.length;
            }
            errors += id == convention.idKind().idOf(triangles[k], scene) ? 0 : 1;
            isAnySeen |= triangles[k] != IdImage.NOTHING;
        }
        // An empty image agrees with every blank one, and explains nothing.
        return isAnySeen ? errors : samples.length;
    }

    private Stream<OtherSampling> asPytorch3d() {
        return withMatrix("--clip pytorch3d", () -> {
            Pytorch3dMatrix camera = new Pytorch3dMatrix(view.matrix());
            return camera.fittedTo(
                            scene, new Size(view.width(), view.height()), Pytorch3dMatrix.clipOf(List.of(camera)))
                    .view()
                    .matrix();
        });
    }

    /** For a scene so many times as large. The view's planes would cut that, so it gets others. */
    private Stream<OtherSampling> rescaled(double factor, String change) {
        return withMatrix(change, () -> {
            double[] matrix = view.matrix();
            Arrays.setAll(matrix, k -> k % 4 == 3 ? matrix[k] / factor : matrix[k]);
            System.arraycopy(matrix, 12, matrix, 8, 4);
            matrix[11] -= CLOSE_NEAR * Math.abs(matrix[15]);
            return matrix;
        });
    }

    /** None if that makes no view. The matrix is in OpenGL's depth range. */
    private Stream<OtherSampling> withMatrix(String change, Supplier<double[]> matrix) {
        View other;
        try {
            other = view.withMatrix(matrix.get()).withDepthRange(DepthRange.OPENGL);
        } catch (BadInputException e) {
            return Stream.empty();
        }
        return Stream.of(new OtherSampling(other, positions, change));
    }

    private View transposed() {
        double[] matrix = view.matrix();
        return view.withMatrix(IntStream.range(0, 16)
                .mapToDouble(k -> matrix[k % 4 * 4 + k / 4])
                .toArray());
    }
}
