package hsr.benchmarks.run;

import hsr.benchmarks.results.PathView;
import hsr.benchmarks.results.Work;
import hsr.checking.Judge;
import hsr.checking.pixels.Allowance;
import hsr.harness.Status;
import hsr.io.Text;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.View;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Checks one cell's images against the exact ones. Of several images of a view, the worst counts. */
final class Inspection {
    private final Stage stage;
    private final Optional<Allowance> allowance;
    private final boolean mustBeExact;
    private final long[] wrongPixels;
    private final String[] images;
    private boolean isWithinAllowance;

    Inspection(Stage stage, Optional<Allowance> allowance, boolean mustBeExact) {
        this.stage = stage;
        this.allowance = allowance;
        this.mustBeExact = mustBeExact;
        wrongPixels = new long[stage.views.size()];
        images = new String[stage.views.size()];
        Arrays.fill(images, "");
        isWithinAllowance = allowance.isPresent();
    }

    /** Goes after a cause; nothing where there is one view. */
    static String inView(int view, int views) {
        return views == 1 ? "" : ", in view " + (view + 1) + " of " + views;
    }

    /** The image is asked for only if it is neither the exact one nor the last. */
    void check(int view, String sha256, Supplier<IdImage> image) throws Forks.Failure {
        boolean isKnown = sha256.equals(images[view]) || sha256.equals(stage.exactSha256s.get(view));
        images[view] = sha256;
        if (isKnown) {
            return;
        }
        IdImage given = image.get();
        View seen = stage.views.get(view);
        if (!given.fits(stage.scene, seen)) {
            throw new Forks.Failure(
                    Status.ERROR, "its image has an id that is no triangle" + inView(view, images.length));
        }
        IdImage exact = stage.exactImage(view);
        Difference difference = Difference.between(exact, given).orElseThrow();
        wrongPixels[view] = Math.max(wrongPixels[view], difference.samples());
        isWithinAllowance = isWithinAllowance
                && !mustBeExact
                && new Judge(stage.scene, any -> exact, allowance.orElseThrow()).passes(seen, given);
        if (mustBeExact) {
            throw new Forks.Failure(
                    Status.WRONG,
                    Text.count(difference.samples(), "wrong pixel") + ", first at column " + difference.column()
                            + ", row " + difference.row() + inView(view, images.length));
        }
    }

    Work work(String device, Map<String, Long> counters, long questions, long exactDecisions, long keptBytes) {
        return new Work(
                device,
                Arrays.stream(wrongPixels).max().orElseThrow(),
                isWithinAllowance,
                images[0],
                counters,
                questions,
                exactDecisions,
                keptBytes);
    }

    List<PathView> path(Timed frames) {
        return IntStream.range(0, frames.viewMillis().size())
                .mapToObj(view -> new PathView(
                        Arrays.stream(stage.views.get(view).matrix()).boxed().toList(),
                        wrongPixels[view],
                        images[view],
                        frames.viewMillis().get(view)))
                .toList();
    }
}
