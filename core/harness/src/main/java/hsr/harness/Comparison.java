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
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Several algorithms' images of one view, each compared with an exact one.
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

    /** A run that takes longer spends little of that on compiling. */
    private static final double WARM_BY_ITSELF_MILLIS = 5000;

    /**
     * Runs each entrant in turn. The baseline is the reference if that is among them, else the first exact one to
     * finish.
     *
     * @param judge run first, to make the baseline, if no entrant is exact
     * @param warmUpSeconds if positive, each first runs for this long, so that none is timed while Java compiles what
     *     all share
     * @param starting is told of each one before it runs
     */
    public static Comparison of(
            List<Entrant> entrants,
            Entrant judge,
            Scene scene,
            View view,
            IdKind idKind,
            Runner runner,
            double warmUpSeconds,
            Consumer<Entrant> starting) {
        List<Entrant> field = new ArrayList<>(entrants);
        if (field.stream().noneMatch(Comparison::mayBeBaseline)) {
            field.add(0, judge);
        }
        // Equal images are kept once, since a large one can take much of the heap.
        Map<String, Image> images = new HashMap<>();
        BiFunction<Entrant, Runner, Outcome<Image>> run = (entrant, with) -> {
            starting.accept(entrant);
            // One algorithm's garbage is not to be collected in the next one's time.
            System.gc();
            return with.run(entrant.algorithm(), scene, view).map(triangles -> {
                IdImage ids = idKind.idsOf(triangles, scene);
                return images.computeIfAbsent(ids.sha256(), sha256 -> new Image(ids, sha256));
            });
        };
        Runner first = warmUpSeconds > 0 ? runner.repeatingFor(warmUpSeconds) : runner;
        List<Outcome<Image>> outcomes =
                field.stream().map(entrant -> run.apply(entrant, first)).toList();
        List<Result> results = new ArrayList<>();
        for (int k = 0; k < field.size(); k++) {
            Entrant entrant = field.get(k);
            Outcome<Image> outcome = outcomes.get(k);
            if (warmUpSeconds > 0 && needsTiming(outcome, runner)) {
                outcome = later(entrant, outcome, run.apply(entrant, runner));
            }
            results.add(new Result(entrant, outcome, Optional.empty()));
        }
        return heldAgainstBaseline(results);
    }

    /** Another process's claim to be exact is what a comparison tests. */
    private static boolean mayBeBaseline(Entrant entrant) {
        return !(entrant.algorithm() instanceof SelfTimed)
                && entrant.algorithm().isExact();
    }

    /** Frames that were asked for by number are rendered however long they take. */
    private static boolean needsTiming(Outcome<Image> warmUp, Runner runner) {
        return warmUp instanceof Outcome.Finished<Image> finished
                && (Double.isInfinite(runner.repeatSeconds())
                        || finished.cost().prepareMillis() + finished.cost().renderMillis() < WARM_BY_ITSELF_MILLIS);
    }

    /** An image from the warm-up counts as much as any. */
    private static Outcome<Image> later(Entrant entrant, Outcome<Image> earlier, Outcome<Image> later) {
        boolean differ = later.result().isPresent()
                && !later.result().map(Image::sha256).equals(earlier.result().map(Image::sha256));
        return differ && entrant.algorithm().isExact() ? Runner.framesDiffer() : later;
    }

    private static Comparison heldAgainstBaseline(List<Result> results) {
        Optional<Result> baseline = results.stream()
                .filter(result ->
                        mayBeBaseline(result.entrant) && result.outcome.result().isPresent())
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
