package hsr.checking.fuzz;

import hsr.checking.fuzz.FollowUp.Course;
import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.fuzz.Subject.Answer;
import hsr.checking.fuzz.Violation.Symptom;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.Entrant;
import hsr.model.IdImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Holds one algorithm to the laws. */
public final class Examiner {
    /** Shrinking a hang waits this long for each try, and not the full time. */
    private static final double IMPATIENT_SECONDS = 0.5;

    /** A crowd is large enough to be shared out, and only then can threads race. */
    private static final int THREADS_FOR_A_CROWD = 3;

    private static final List<String> CHECK_OPTIONS = List.of("--id-kind", "triangle");

    private final Entrant entrant;
    private final Oracle oracle;
    private final double timeoutSeconds;

    /** One law, on one draw. */
    private record Question(Law law, Draw draw, int threads) {}

    public Examiner(Entrant entrant, Oracle oracle, double timeoutSeconds) {
        this.entrant = entrant;
        this.oracle = oracle;
        this.timeoutSeconds = timeoutSeconds;
    }

    /** Checks a law on the draw's specimen. */
    public Optional<Lead> examine(Law law, Draw draw, Specimen specimen) {
        Question question = new Question(law, draw, 1);
        Subject subject = subject(question, timeoutSeconds);
        try {
            ask(question, subject, specimen);
            return Optional.empty();
        } catch (Violation violation) {
            if (law != Law.EQUALS_REFERENCE) {
                // Most laws are broken by one plain wrong image, which is easier to shrink and to repeat.
                for (Specimen asked : subject.asked()) {
                    Optional<Lead> plain = examine(Law.EQUALS_REFERENCE, draw, asked);
                    // A file cannot hold a scene of no faces.
                    if (plain.isPresent() && asked.scene().faceCount() > 0) {
                        return plain;
                    }
                }
            }
            return Optional.of(lead(question, new Failure(specimen, violation), subject.answers()));
        }
    }

    /**
     * Checks that all algorithms agree on a specimen that is too large for the reference, which is asked only if not.
     * The images that disagreed are the ones that it judges, since a race may never show again.
     */
    public static Optional<Lead> examineTogether(List<Examiner> examiners, Draw draw, Specimen specimen) {
        Question question = new Question(Law.EQUALS_REFERENCE, draw, THREADS_FOR_A_CROWD);
        List<IdImage> images = new ArrayList<>();
        for (Examiner examiner : examiners) {
            try {
                images.add(examiner.subject(question, examiner.timeoutSeconds).render(specimen));
            } catch (Violation violation) {
                return Optional.of(examiner.lead(question, new Failure(specimen, violation), List.of()));
            }
        }
        if (images.stream().allMatch(images.get(0)::equals)) {
            return Optional.empty();
        }
        return IntStream.range(0, examiners.size())
                .boxed()
                .flatMap(k -> examiners.get(k).faultIn(specimen, images.get(k)).stream()
                        .map(failure -> examiners.get(k).lead(question, failure, List.of())))
                .findFirst();
    }

    private Subject subject(Question question, double seconds) {
        return new Subject(entrant.algorithm(), seconds, question.threads);
    }

    private void ask(Question question, Subject subject, Specimen specimen) throws Violation {
        question.law.check(subject, specimen, question.draw.kind().level(), new Dice(~question.draw.seed()), oracle);
    }

    private Optional<Failure> faultIn(Specimen specimen, IdImage image) {
        Trial trial = same -> ReferenceLaws.requireRight(same, image, oracle);
        return trial.violationOn(specimen).map(violation -> new Failure(specimen, violation));
    }

    private Lead lead(Question question, Failure failure, List<Answer> answers) {
        return new Lead(failure.violation(), () -> {
            FollowUp followUp = FollowUp.of(failure, trial(question, timeoutSeconds), first -> shrink(question, first));
            // Of a fault that does not repeat, the wrong image itself is the best that can be kept.
            for (Answer answer : followUp.course() == Course.NOT_REPEATING ? answers : List.<Answer>of()) {
                Optional<Failure> plain = faultIn(answer.specimen(), answer.image());
                if (plain.isPresent()) {
                    return finding(
                            new Question(Law.EQUALS_REFERENCE, question.draw, answer.threads()),
                            new FollowUp(plain.get(), Course.NOT_REPEATING));
                }
            }
            return finding(question, followUp);
        });
    }

    private Trial trial(Question question, double seconds) {
        return specimen -> ask(question, subject(question, seconds), specimen);
    }

    private Failure shrink(Question question, Failure failure) {
        boolean hangs = failure.violation().symptom() == Symptom.HANG;
        Trial trial = trial(question, hangs ? Math.min(timeoutSeconds, IMPATIENT_SECONDS) : timeoutSeconds);
        // A smaller scene would no longer be one of solids.
        return question.law == Law.CULLING_SOLIDS ? failure : new Reducer(trial, Optional::of).shrink(failure);
    }

    private Finding finding(Question question, FollowUp followUp) {
        return new Finding(
                entrant.label(),
                question.law,
                question.draw,
                followUp,
                scene -> command(question, followUp.failure(), scene),
                CHECK_OPTIONS);
    }

    private String command(Question question, Failure failure, Path scene) {
        if (question.law != Law.EQUALS_REFERENCE) {
            List<String> subject = new ArrayList<>(List.of("--algorithms", entrant.label()));
            subject.addAll(Commands.originOptions(entrant.algorithm()));
            return Commands.replay(question.draw, timeoutSeconds, subject);
        }
        // A comparison only counts the errors of an algorithm that does not claim to be exact.
        return entrant.algorithm().isExact()
                ? Commands.run(
                        List.of(
                                "hsr",
                                "compare",
                                scene.toString(),
                                "--repeat",
                                "1",
                                "--algorithms",
                                "reference," + entrant.label()),
                        failure.specimen(),
                        entrant,
                        question.threads,
                        timeoutSeconds)
                : Commands.renderAndCheck(scene, failure, entrant, question.threads, timeoutSeconds, CHECK_OPTIONS);
    }
}
