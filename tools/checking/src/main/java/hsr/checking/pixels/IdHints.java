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
import hsr.model.Scene;
import hsr.model.View;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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

    IdHints(Scene scene, Shot shot, ArrayImage ids, Convention assumed, ExactImages exactImages) {
        this.scene = scene;
        view = shot.view();
        positions = shot.positions();
        this.ids = ids;
        this.assumed = assumed;
        this.exactImages = exactImages;
        samples = SampledHints.samplesOf(view);
    }

    /** One sentence, if there is such a mix-up. */
    Optional<String> find(IdImage exact) {
        long errors = errors(exact, assumed);
        if (errors < SampledHints.FEWEST_ERRORS) {
            return Optional.empty();
        }
        return best(guesses(exact, List.of()), errors)
                .or(() -> best(
                        guesses(mirrored(exact), List.of("a mirror in x (the columns run from the right)")), errors))
                .or(() -> best(
                        guesses(exactImages.of(transposed(), positions), List.of("the matrix transposed")), errors))
                .or(() -> best(OtherSampling.all(view, positions).flatMap(this::sampledBy), errors))
                .or(() -> best(asPytorch3d(), errors))
                .or(() -> best(
                        rescaled(1000, "the camera's translation divided by 1000: it seems to be in millimetres"),
                        errors))
                .or(() -> best(
                        rescaled(0.001, "the camera's translation times 1000: the scene seems to be in millimetres"),
                        errors))
                .map(guess -> START + String.join(" and ", guess.changes) + ".");
    }

    private static Optional<Guess> best(Stream<Guess> guesses, long errors) {
        return guesses.filter(guess -> guess.errors <= SampledHints.MOST_LEFT_UNEXPLAINED * errors)
                .min(Comparator.comparingLong(Guess::errors).thenComparingInt(guess -> guess.changes.size()));
    }

    private Stream<Guess> guesses(IdImage exact, List<String> changesOfView) {
        List<Guess> guesses = new ArrayList<>();
        for (boolean flipY : List.of(false, true)) {
            for (IdKind idKind : IdKind.values()) {
                for (int idBase : new LinkedHashSet<>(List.of(assumed.idBase(), 0, 1, baseInBatch(idKind)))) {
                    for (OptionalDouble background : backgrounds(exact, flipY)) {
                        Convention other = assumed.withIds(idKind, idBase, background, flipY);
                        guesses.add(new Guess(
                                Stream.concat(changesOfView.stream(), optionsFor(other).stream())
                                        .toList(),
                                errors(exact, other)));
                    }
                }
            }
        }
        return guesses.stream();
    }

    /** The base that would put the largest id in the scene, if ids count on through copies of it. */
    private int baseInBatch(IdKind idKind) {
        double count = Math.max(1, idKind.count(scene));
        double largest = Arrays.stream(samples)
                .mapToDouble(sample -> ids.get(sample % view.columns(), sample / view.columns(), false))
                .filter(id -> Double.isFinite(id)
                        && id != assumed.backgroundId()
                        && id != ids.array().minusOne())
                .max()
                .orElse(assumed.idBase());
        return (int) (assumed.idBase() + count * Math.floor((largest - assumed.idBase()) / count));
    }

    /** The assumed one, and the value that is most often where the exact image is empty. */
    private Set<OptionalDouble> backgrounds(IdImage exact, boolean flipY) {
        Set<OptionalDouble> backgrounds = new LinkedHashSet<>(List.of(assumed.background()));
        Arrays.stream(samples)
                .filter(sample -> exact.get(sample % view.columns(), sample / view.columns()) == IdImage.NOTHING)
                .mapToObj(sample -> ids.get(sample % view.columns(), sample / view.columns(), flipY))
                .filter(Double::isFinite)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .entrySet()
                .stream()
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

    private long errors(IdImage exact, Convention convention) {
        GivenIds given = new GivenIds(ids, convention, scene);
        long errors = 0;
        long seen = 0;
        try {
            for (int sample : samples) {
                int triangle = exact.get(sample % view.columns(), sample / view.columns());
                int expected = triangle == IdImage.NOTHING
                        ? triangle
                        : convention.idKind().idOf(triangle, scene);
                errors += given.at(sample % view.columns(), sample / view.columns()) == expected ? 0 : 1;
                seen += triangle == IdImage.NOTHING ? 0 : 1;
            }
        } catch (BadInputException e) {
            // The background is no whole number, and this convention takes it for an id.
            return samples.length;
        }
        // An empty image agrees with every blank one, and explains nothing.
        return seen == 0 ? samples.length : errors;
    }

    private static IdImage mirrored(IdImage image) {
        IdImage mirror = new IdImage(image.columns(), image.rows());
        for (int row = 0; row < image.rows(); row++) {
            for (int column = 0; column < image.columns(); column++) {
                mirror.set(image.columns() - 1 - column, row, image.get(column, row));
            }
        }
        return mirror;
    }

    private Stream<Guess> asPytorch3d() {
        return guessesIn("--clip pytorch3d", () -> {
            Pytorch3dMatrix camera = new Pytorch3dMatrix(view.matrix());
            return camera.fittedTo(
                            scene, new Size(view.width(), view.height()), Pytorch3dMatrix.clipOf(List.of(camera)))
                    .view()
                    .matrix();
        });
    }

    /** Guesses for a scene so many times as large. The view's planes would cut that, so it gets others. */
    private Stream<Guess> rescaled(double factor, String change) {
        return guessesIn(change, () -> {
            double[] matrix = view.matrix();
            Arrays.setAll(matrix, k -> k % 4 == 3 ? matrix[k] / factor : matrix[k]);
            System.arraycopy(matrix, 12, matrix, 8, 4);
            matrix[11] -= CLOSE_NEAR * Math.abs(matrix[15]);
            return matrix;
        });
    }

    /** None if that makes no view. The matrix is in OpenGL's depth range. */
    private Stream<Guess> guessesIn(String change, Supplier<double[]> matrix) {
        View other;
        try {
            other = view.withMatrix(matrix.get()).withDepthRange(DepthRange.OPENGL);
        } catch (BadInputException e) {
            return Stream.empty();
        }
        return guesses(exactImages.of(other, positions), List.of(change));
    }

    private View transposed() {
        double[] matrix = view.matrix();
        return view.withMatrix(IntStream.range(0, 16)
                .mapToDouble(k -> matrix[k % 4 * 4 + k / 4])
                .toArray());
    }

    private Stream<Guess> sampledBy(OtherSampling other) {
        return guesses(exactImages.of(other.view(), other.positions()), List.of(other.description()));
    }
}
