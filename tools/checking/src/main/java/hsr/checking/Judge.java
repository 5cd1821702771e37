package hsr.checking;

import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Check;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.DepthError;
import hsr.checking.pixels.ExactImages;
import hsr.checking.pixels.Hints;
import hsr.checking.pixels.Submission;
import hsr.checking.pixels.Verdict;
import hsr.harness.IdKind;
import hsr.harness.Shot;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;

/** Gives every verdict on a renderer's images of one scene, so that all commands give the same. */
public record Judge(Scene scene, ExactImages exactImages, Allowance allowance) {
    /** How an algorithm's own image is read. */
    static final Convention OF_TRIANGLES = Convention.OURS.withIds(IdKind.TRIANGLE, 0, OptionalDouble.empty(), false);

    private static final double UNUSABLE_SHARE = 0.01;

    /** For views with no lens. The function gives the exact image of the scene's triangles in any of them. */
    public Judge(Scene scene, Function<View, IdImage> exactImages, Allowance allowance) {
        this(
                scene,
                (view, positions) -> {
                    if (!positions.isGrid()) {
                        throw new IllegalArgumentException("this judge has no exact images through a lens");
                    }
                    return exactImages.apply(view);
                },
                allowance);
    }

    /** On an algorithm's image of triangles, where only the outcome matters. It stops at the first failure. */
    public boolean passes(View view, IdImage triangles) {
        return new Check(scene, view, exactImages.of(view, SamplePositions.GRID), triangles).isWithin(allowance);
    }

    /** Refuses images that a wrong renderer could have given too. */
    public Ruling rule(Shot shot, Submission submission) {
        return rule(shot, submission, refusal -> {
            throw refusal;
        });
    }

    /** For one of many images, where the caller decides what such a refusal means for them all. */
    public Ruling rule(Shot shot, Submission submission, Consumer<BadInputException> ifTooCoarse) {
        IdImage exact = exactImages.of(shot.view(), shot.positions());
        Check check = new Check(scene, shot.view(), shot.positions(), shot.planes(), exact, submission);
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
        return new Ruling(this, shot, submission, exact, verdict, coarse);
    }

    /** A mix-up of conventions that would explain a wrong image. Looking for one takes several frames. */
    public Optional<String> mixUpIn(Shot shot, Submission submission, IdImage exact) {
        return Hints.find(scene, shot, exact, submission, exactImages);
    }
}
