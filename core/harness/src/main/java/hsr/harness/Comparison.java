package hsr.harness;

import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Several algorithms' images of one view, each held against an exact one.
 *
 * @param baseline the label of the algorithm that made the exact image; null if none finished
 */
public record Comparison(@Nullable String baseline, List<Result> results) {
    /**
     * One algorithm's part.
     *
     * @param difference empty if its image is the baseline's, or if either is missing
     */
    public record Result(Entrant entrant, Outcome<Image> outcome, Optional<Difference> difference) {}

    /** An image and its SHA-256. */
    public record Image(IdImage ids, String sha256) {}

    private static final String MOST_TRUSTED = "reference";

    /**
     * Runs each entrant in turn. The baseline is the reference if that is among them, else the first exact one to
     * finish.
     *
     * @param judge run first, to make the baseline, if no entrant is exact
     * @param starting is told of each one before it runs
     */
    public static Comparison of(
            List<Entrant> entrants,
            Entrant judge,
            Scene scene,
            View view,
            IdKind idKind,
            Runner runner,
            Consumer<Entrant> starting) {
        List<Entrant> field = new ArrayList<>(entrants);
        if (field.stream().noneMatch(entrant -> entrant.algorithm().isExact())) {
            field.add(0, judge);
        }
        // Equal images are kept once, since a large one can take much of the heap.
        Map<String, Image> images = new HashMap<>();
        List<Result> results = new ArrayList<>();
        for (Entrant entrant : field) {
            starting.accept(entrant);

            // One algorithm's garbage is not to be collected in the next one's time.
            System.gc();
            Outcome<Image> outcome = runner.run(entrant.algorithm(), scene, view)
                    .map(triangles -> {
                        IdImage ids = idKind.idsOf(triangles, scene);
                        return images.computeIfAbsent(ids.sha256(), sha256 -> new Image(ids, sha256));
                    });
            results.add(new Result(entrant, outcome, Optional.empty()));
        }
        return heldAgainstBaseline(results);
    }

    private static Comparison heldAgainstBaseline(List<Result> results) {
        Optional<Result> baseline = results.stream()
                .filter(result -> result.entrant.algorithm().isExact()
                        && result.outcome.result().isPresent())
                .sorted(Comparator.comparing(result -> !result.entrant.label().equals(MOST_TRUSTED)))
                .findFirst();
        if (baseline.isEmpty()) {
            return new Comparison(null, results);
        }
        Image exact = baseline.get().outcome.result().orElseThrow();
        List<Result> judged = new ArrayList<>();
        for (Result result : results) {
            Optional<Difference> difference = result.outcome
                    .result()
                    .filter(image -> !image.sha256.equals(exact.sha256))
                    .flatMap(image -> Difference.between(exact.ids, image.ids));
            judged.add(new Result(result.entrant, result.outcome, difference));
        }
        return new Comparison(baseline.get().entrant.label(), judged);
    }

    public Optional<IdImage> baselineImage() {
        return results.stream()
                .filter(result -> result.entrant.label().equals(baseline))
                .findFirst()
                .flatMap(result -> result.outcome.result())
                .map(Image::ids);
    }

    /** Whether every exact algorithm finished, and all gave the same image. */
    public boolean agree() {
        return results.stream()
                .filter(result -> result.entrant.algorithm().isExact())
                .allMatch(result -> result.outcome.result().isPresent() && result.difference.isEmpty());
    }

    public boolean allFinished() {
        return results.stream().allMatch(result -> result.outcome.result().isPresent());
    }
}
