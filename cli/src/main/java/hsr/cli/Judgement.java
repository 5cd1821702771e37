package hsr.cli;

import hsr.checking.mistakes.LikelyMistake;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Check;
import hsr.checking.pixels.DepthError;
import hsr.checking.pixels.GivenIds;
import hsr.checking.pixels.Hints;
import hsr.checking.pixels.Submission;
import hsr.checking.pixels.UnitHint;
import hsr.checking.pixels.Verdict;
import hsr.harness.NamedScene;
import hsr.harness.Planes;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.View;
import java.util.Optional;
import java.util.function.Function;

/**
 * One submission that is to be judged.
 *
 * @param exactImages gives the exact image of the scene's triangles in any view
 */
record Judgement(
        NamedScene scene, View view, Planes planes, Submission submission, Function<View, IdImage> exactImages) {
    private static final double UNUSABLE_SHARE = 0.01;

    /** Refuses a view to which there is an objection, and images that a wrong renderer could have given too. */
    CheckReport report(Allowance allowance, boolean allowsEmpty, Optional<String> objectionToView) {
        IdImage exact = exactImages.apply(view);
        Optional<String> objection = objectionToView.or(() -> exact.covered() == 0 && !allowsEmpty
                ? Optional.of(scene.name() + ": nothing is in view, so the exact image is empty and no image can pass")
                : Optional.empty());
        if (objection.isPresent()) {
            throw new BadInputException(objection.get()
                    + hint(exact).map(sentence -> ". " + sentence).orElse(""));
        }
        Check check = new Check(scene.scene(), view, planes, exact, submission);
        Verdict verdict = check.judge(allowance);
        long coarse = verdict.passed() ? check.samplesCoarserThan(DepthError.MOST_SHARE) : 0;
        if (coarse > 0 && 2 * check.samplesCoarserThan(UNUSABLE_SHARE) > exact.covered()) {
            throw new BadInputException(
                            submission.ids().isPresent()
                                    ? "these depths are too coarse to judge: a step of 1 is over a hundredth of the distance, so wrong ones would pass too. Store them with a larger --depth-scale, or leave out --depth"
                                    : "these depths are too coarse to judge alone: their last place is over a hundredth of the distance, so a wrong image would pass too."
                                            + " Add --ids, or store distances (--depth-kind z) or wider floats")
                    .in(submission.depths().orElseThrow().array().source());
        }
        return new CheckReport(
                scene,
                view,
                submission.convention().idKind(),
                planes,
                exact,
                coarse,
                allowance,
                verdict,
                verdict.passed() ? Optional.empty() : hint(exact));
    }

    private Optional<String> hint(IdImage exact) {
        return submission
                .ids()
                .flatMap(image ->
                        new Hints(scene.scene(), view, image, submission.convention(), exactImages).find(exact))
                .or(() -> submission
                        .depths()
                        .flatMap(image ->
                                new UnitHint(scene.scene(), view, planes, exact).find(image, submission.convention())))
                .or(() -> submission
                        .ids()
                        .flatMap(image -> LikelyMistake.in(
                                scene.scene(),
                                view,
                                exact,
                                new GivenIds(image, submission.convention(), scene.scene()).toImage(view),
                                submission.convention().idKind())));
    }
}
