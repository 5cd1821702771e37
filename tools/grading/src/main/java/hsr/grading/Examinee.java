package hsr.grading;

import hsr.checking.pixels.Convention;
import hsr.checking.pixels.GivenIds;
import hsr.checking.pixels.Submission;
import hsr.grading.pack.Exercise;
import hsr.harness.Entrant;
import hsr.harness.Outcome;
import hsr.harness.RunFailure;
import hsr.harness.Runner;
import hsr.io.FileFaults;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.programs.Images;
import hsr.programs.Program;
import hsr.programs.worker.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A renderer that is to be graded. */
public final class Examinee {
    /** When it drops back faces. */
    enum Culls {
        NEVER,
        WHEN_ASKED,
        ALWAYS
    }

    private final String name;
    private final Supplier<Culls> culls;
    private final BooleanSupplier takesAnyRange;
    private final Function<Exercise, IdImage> renderer;
    private final @Nullable Worker worker;

    private Examinee(
            String name,
            Supplier<Culls> culls,
            BooleanSupplier takesAnyRange,
            Function<Exercise, IdImage> renderer,
            @Nullable Worker worker) {
        this.name = name;
        this.culls = culls;
        this.takesAnyRange = takesAnyRange;
        this.renderer = renderer;
        this.worker = worker;
    }

    /** A command cannot be told whether to cull, so it does in every view or in none. */
    public static Examinee of(
            String name, Program program, Convention convention, boolean culls, double timeoutSeconds) {
        if (!program.uses("ids")) {
            throw new BadInputException("grading goes by ids, so the command must have {ids} among its arguments");
        }
        return new Examinee(
                name,
                () -> culls ? Culls.ALWAYS : Culls.NEVER,
                () -> false,
                exercise ->
                        idsIn(program.render(exercise.scene(), exercise.view(), timeoutSeconds), convention, exercise),
                null);
    }

    public static Examinee of(Worker worker) {
        return new Examinee(
                worker.name(),
                () -> {
                    try (worker) {
                        return worker.claimsIfAny().culls() ? Culls.WHEN_ASKED : Culls.NEVER;
                    }
                },
                () -> worker.claimsIfAny().takesAnyRange(),
                exercise -> worker.prepare(exercise.scene(), new Job()).render(exercise.view(), new Job()),
                worker);
    }

    public static Examinee of(Entrant entrant, double timeoutSeconds) {
        return new Examinee(
                entrant.label(),
                () -> Culls.WHEN_ASKED,
                () -> true,
                exercise -> {
                    Outcome<IdImage> outcome = new Runner(1, timeoutSeconds, 1)
                            .run(entrant.algorithm(), exercise.scene(), exercise.view());
                    if (outcome instanceof Outcome.Failed<IdImage> failed) {
                        throw new RunFailure(
                                failed.failure() == Outcome.Failure.TIMEOUT
                                        ? RunFailure.Kind.HANG
                                        : RunFailure.Kind.CRASH,
                                FileFaults.withoutControls(failed.cause()));
                    }
                    return outcome.result().orElseThrow();
                },
                null);
    }

    private static IdImage idsIn(Images images, Convention convention, Exercise exercise) {
        try {
            return new GivenIds(
                            Submission.of(images.ids(), null, convention, exercise.view())
                                    .ids()
                                    .orElseThrow(),
                            convention,
                            exercise.scene())
                    .toImage(exercise.view());
        } catch (BadInputException e) {
            throw Program.unusable(e);
        }
    }

    public String name() {
        return name;
    }

    /** A command is never told a depth range, and an algorithm in Java always heeds it. */
    boolean takesAnyRange() {
        return takesAnyRange.getAsBoolean();
    }

    Culls culls() {
        return culls.get();
    }

    /** Renders one skill's scenes. A worker gets a fresh process for them, so that no skill spoils another. */
    List<Answer> answer(List<Exercise> exercises) {
        if (worker == null) {
            return answerInTurn(exercises);
        }
        synchronized (this) {
            try {
                return answerInTurn(exercises);
            } finally {
                worker.close();
            }
        }
    }

    private boolean isRightAfresh(Exercise exercise) {
        if (worker == null) {
            return false;
        }
        worker.close();
        return renderer.apply(exercise).equals(exercise.answer());
    }

    /** Stops at a hang, since each takes the whole time limit. */
    private List<Answer> answerInTurn(List<Exercise> exercises) {
        List<Answer> answers = new ArrayList<>();
        for (Exercise exercise : exercises) {
            try {
                IdImage image = renderer.apply(exercise);
                answers.add(
                        new Answer(exercise, image, null, !image.equals(exercise.answer()) && isRightAfresh(exercise)));
            } catch (RunFailure e) {
                answers.add(new Answer(exercise, null, e, false));
                if (e.kind() == RunFailure.Kind.HANG) {
                    break;
                }
            }
        }
        return answers;
    }
}
