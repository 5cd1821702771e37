package hsr.checking.pixels;

import hsr.harness.Shot;
import hsr.model.IdImage;
import hsr.model.Scene;
import java.util.Optional;

/** Looks for one mistake in the set-up that would explain a failed check. */
public final class Hints {
    private Hints() {}

    /**
     * A sentence or two that end in a full stop, if there is such a mistake.
     *
     * @param exact the exact image of triangles in this view
     */
    public static Optional<String> find(
            Scene scene, Shot shot, IdImage exact, Submission submission, ExactImages exactImages) {
        Convention convention = submission.convention();
        return submission
                .ids()
                .flatMap(ids -> new IdHints(scene, shot, ids, convention, exactImages).find(exact))
                .or(() -> submission
                        .depths()
                        .flatMap(depths -> new UnitHint(scene, shot, exact).find(depths, convention)))
                .or(() -> new SampledHints(scene, shot, exact, submission).find(exactImages));
    }
}
