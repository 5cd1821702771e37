package hsr.checking.fuzz;

import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.fuzz.Violation.Symptom;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Cause;
import hsr.checking.pixels.Miss;
import hsr.checking.pixels.Verdict;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.harness.IdKind;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Judges renderers' images of each draw as {@code hsr check} does, under an allowance. */
public final class AllowanceExamination implements Hunt.Examination {
    /** A try may start a process, so shrinking gets fewer than for an exact algorithm. */
    private static final int MOST_TRIES = 400;

    private static final double IMPATIENT_SECONDS = 3;

    /** Moderate numbers are multiples of the first, and no larger than the second. Floats hold nearly all of them. */
    private static final double FINEST = 0x1p-20;

    private static final double LARGEST = 0x1p10;

    /** In a larger picture, rounding stays within a pixel and a real fault does not. An odd factor keeps the ties. */
    private static final int ENLARGEMENT = 7;

    private final List<Candidate> candidates;
    private final Allowance allowance;
    private final Algorithm judge;
    private final double timeoutSeconds;

    /** The judge is an exact algorithm. */
    public AllowanceExamination(
            List<Candidate> candidates, Allowance allowance, Algorithm judge, double timeoutSeconds) {
        this.candidates = candidates;
        this.allowance = allowance;
        this.judge = judge;
        this.timeoutSeconds = timeoutSeconds;
    }

    @Override
    public Optional<Lead> of(Draw draw) {
        return candidates.stream()
                .flatMap(candidate -> examine(candidate, draw).stream())
                .findFirst();
    }

    private Optional<Lead> examine(Candidate candidate, Draw draw) {
        Trial trial = trial(candidate, timeoutSeconds, true);
        return admit(candidate, draw, draw.specimen())
                .flatMap(specimen -> trial.violationOn(specimen).map(violation -> new Failure(specimen, violation)))
                .map(failure -> enlargedIfGraver(failure, trial))
                .map(failure -> new Lead(failure.violation(), () -> follow(candidate, draw, failure)));
    }

    private static Failure enlargedIfGraver(Failure failure, Trial trial) {
        Gravity gravity = failure.violation().gravity();
        if (!gravity.isBelow(Gravity.GRAVEST)) {
            return failure;
        }
        Specimen large = failure.specimen().enlarged(ENLARGEMENT);
        // A program that is slow or fixed in size is not at fault for that.
        return trial.violationOn(large)
                .filter(violation -> violation.evidence().isPresent()
                        && !violation.gravity().isRounding()
                        && gravity.isBelow(violation.gravity()))
                .map(violation -> new Failure(large, violation))
                .orElse(failure);
    }

    private static Optional<Specimen> admit(Candidate candidate, Draw draw, Specimen specimen) {
        return candidate
                .inKnownView(specimen)
                .flatMap(known -> (draw.kind().needsDoubles() || candidate.takesDoubles())
                        ? Optional.of(new Specimen(known.scene().asTriangles(), known.view()))
                        : inModerateFloats(known));
    }

    private static Optional<Specimen> inModerateFloats(Specimen specimen) {
        Sketch sketch = Sketch.of(specimen.scene().asTriangles())
                .map(at -> new Vector3(moderate(at.x()), moderate(at.y()), moderate(at.z())));
        return Specimen.of(
                sketch,
                specimen.view(),
                Arrays.stream(specimen.view().matrix())
                        .map(AllowanceExamination::moderate)
                        .toArray());
    }

    private static double moderate(double value) {
        return Math.abs(value) > LARGEST ? Double.NaN : (float) (Math.rint(value / FINEST) * FINEST) + 0.0;
    }

    private Finding follow(Candidate candidate, Draw draw, Failure first) {
        Symptom symptom = first.violation().symptom();
        double patience = symptom == Symptom.HANG ? Math.min(timeoutSeconds, IMPATIENT_SECONDS) : timeoutSeconds;
        Reducer reducer =
                new Reducer(trial(candidate, patience, false), smaller -> admit(candidate, draw, smaller), MOST_TRIES);
        // What is reported has to fail in a fresh process too.
        Trial afresh = specimen -> {
            candidate.reset();
            trial(candidate, timeoutSeconds, false).run(specimen);
        };
        // A mix-up of conventions shows best in the scene as it is.
        FollowUp followUp =
                FollowUp.of(first, afresh, symptom == Symptom.MIX_UP ? UnaryOperator.identity() : reducer::shrink);
        Finding finding = new Finding(
                candidate.label(),
                Law.EQUALS_REFERENCE,
                draw,
                followUp,
                scene -> candidate.command(scene, draw, followUp.failure(), timeoutSeconds),
                candidate.checkOptions());
        candidate.inputFor(followUp.failure().specimen()).ifPresent(finding::attachInput);
        return finding;
    }

    private Trial trial(Candidate candidate, double seconds, boolean givesHints) {
        return specimen -> {
            Renderer exact = judge.prepare(specimen.scene(), new Job());
            Attempt attempt = candidate.attempt(specimen, view -> exact.render(view, new Job()), seconds);
            Verdict verdict = attempt.check().judge(allowance);
            if (!verdict.passed()) {
                throw violation(
                        verdict, attempt.evidence(), givesHints ? attempt.hint().get() : Optional.empty());
            }
        };
    }

    private Violation violation(Verdict verdict, Evidence evidence, Optional<String> hint) {
        Miss gravest = verdict.misses().stream()
                .filter(miss -> !miss.allowed())
                .max(Comparator.comparing(Miss::cause).thenComparingDouble(Miss::distance))
                .orElseThrow();
        // Other scenes have other planes, so a depth that is offered for all of them has its cap.
        Optional<Allowance> remedy = verdict.smallestAllowance()
                .filter(least -> !least.isBeyondRounding())
                .map(least -> allowance.joinedWith(least.with("capped")));
        IdImage exact = evidence.expected();
        String cause = (verdict.misses().size() - verdict.allowed()) + " of " + exact.columns() * exact.rows()
                + " samples are wrong; " + gravest.describe(IdKind.TRIANGLE) + " ("
                + gravest.cause().meaning()
                + (remedy.isEmpty() && gravest.cause() != Cause.WRONG ? ", and more than rounding)" : ")");
        return hint.map(sentence -> new Violation(
                        Symptom.MIX_UP,
                        cause + ". " + sentence.substring(0, sentence.length() - 1),
                        Gravity.GRAVEST,
                        evidence))
                .orElseGet(() -> new Violation(
                        Symptom.WRONG_IMAGE,
                        cause,
                        new Gravity(remedy.isPresent(), gravest.cause(), remedy),
                        evidence));
    }
}
