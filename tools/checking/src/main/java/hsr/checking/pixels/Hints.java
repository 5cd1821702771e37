package hsr.checking.pixels;

import hsr.harness.Planes;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Optional;
import java.util.function.Function;

/** Looks for one mistake in the set-up that would explain a failed check. */
public final class Hints {
    private Hints() {}

    /**
     * A sentence or two that end in a full stop, if there is such a mistake.
     *
     * @param exact the exact image of triangles in this view
     * @param exactImages gives that image in any other view of the scene
     */
    public static Optional<String> find(
            Scene scene,
            View view,
            Planes planes,
            IdImage exact,
            Submission submission,
            Function<View, IdImage> exactImages) {
        Convention convention = submission.convention();
        return submission
                .ids()
                .flatMap(ids -> new IdHints(scene, view, ids, convention, exactImages).find(exact))
                .or(() -> submission
                        .depths()
                        .flatMap(depths -> new UnitHint(scene, view, planes, exact).find(depths, convention)))
                .or(() -> new SampledHints(scene, view, planes, exact, submission).find(exactImages));
    }
}
