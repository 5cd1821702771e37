package hsr.checking;

import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Check;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.DepthError;
import hsr.checking.pixels.Hints;
import hsr.checking.pixels.Submission;
import hsr.checking.pixels.Verdict;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Gives every verdict on a renderer's images of one scene, so that all commands give the same.
 *
 * @param exactImages gives the exact image of the scene's triangles in any view
 */
public record Judge(Scene scene, Function<View, IdImage> exactImages, Allowance allowance) {
    /** How an algorithm's own image is read. */
    static final Convention OF_TRIANGLES = Convention.OURS.withIds(IdKind.TRIANGLE, 0, OptionalDouble.empty(), false);

    private static final double UNUSABLE_SHARE = 0.01;

    /** On an algorithm's image of triangles, where only the outcome matters. It stops at the first failure. */
    public boolean passes(View view, IdImage triangles) {
        return new Check(scene, view, exactImages.apply(view), triangles).isWithin(allowance);
    }

    /** Refuses images that a wrong renderer could have given too. */
    public Ruling rule(View view, Planes planes, Submission submission) {
        return rule(view, planes, submission, refusal -> {
            throw refusal;
        });
    }

    /** For one of many images, where the caller decides what such a refusal means for them all. */
    public Ruling rule(View view, Planes planes, Submission submission, Consumer<BadInputException> ifTooCoarse) {
        IdImage exact = exactImages.apply(view);
        Check check = new Check(scene, view, planes, exact, submission);
        Verdict verdict = check.judge(allowance);
        long coarse = verdict.passed() ? check.samplesCoarserThan(DepthError.MOST_SHARE) : 0;
        if (coarse > 0 && 2 * check.samplesCoarserThan(UNUSABLE_SHARE) > exact.covered()) {
            ifTooCoarse.accept(new BadInputException(
                            submission.ids().isPresent()
                                    ? "these depths are too coarse to judge: a step of 1 is over a hundredth of the distance, so wrong ones would pass too. Store them with a larger --depth-scale, or leave out --depth"
                                    : "these depths are too coarse to judge alone: their last place is over a hundredth of the distance, so a wrong image would pass too."
                                            + " Add --ids, or store distances (--depth-kind z) or wider floats")
                    .in(submission.depths().orElseThrow().array().source()));
        }
        return new Ruling(this, view, planes, submission, exact, verdict, coarse);
    }

    /** A mix-up of conventions that would explain a wrong image. Looking for one takes several frames. */
    public Optional<String> mixUpIn(View view, Planes planes, Submission submission, IdImage exact) {
        return Hints.find(scene, view, planes, exact, submission, exactImages);
    }
}
