package hsr.checking.fuzz;

import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.checking.Judge;
import hsr.checking.Ruling;
import hsr.checking.Truth;
import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Cause;
import hsr.checking.pixels.Miss;
import hsr.checking.pixels.Submission;
import hsr.checking.pixels.Verdict;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.io.Pixel;
import hsr.model.IdImage;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.programs.Program;
import hsr.programs.worker.Claims;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Judges renderers' images of each draw as {@code hsr check} does, under an allowance. */
final class AllowanceExamination implements Campaign.Examination {
    /** A try may start a process, so shrinking gets fewer than for an exact algorithm. */
    private static final int MOST_TRIES = 400;

    private static final double IMPATIENT_SECONDS = 3;

    /** Moderate numbers are multiples of the first, and no larger than the second. Floats hold nearly all of them. */
    private static final double FINEST = 0x1p-20;

    private static final double LARGEST = 0x1p10;

    /** Several, since a fault may lie in how they share the work. A worker is told of one. */
    private static final int THREADS = 3;

    /** In a larger picture, rounding stays within a pixel and a real fault does not. An odd factor keeps the ties. */
    private static final int ENLARGEMENT = 7;

    private final List<Entrant> entrants;
    private final Allowance allowance;
    private final Catalogue catalogue;
    private final double timeoutSeconds;
    private final CoarseImages coarse;

    AllowanceExamination(
            List<Entrant> entrants,
            Allowance allowance,
            Catalogue catalogue,
            double timeoutSeconds,
            CoarseImages coarse) {
        this.coarse = coarse;
        this.entrants = entrants;
        this.allowance = allowance;
        this.catalogue = catalogue;
        this.timeoutSeconds = timeoutSeconds;
    }

    @Override
    public Optional<Lead> of(Draw draw) {
        for (Entrant entrant : entrants) {
            for (Specimen specimen : draw.specimens()) {
                Optional<Lead> lead = examine(entrant, draw, specimen);
                if (lead.isPresent()) {
                    return lead;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Lead> examine(Entrant entrant, Draw draw, Specimen drawn) {
        Trial trial = trial(entrant, timeoutSeconds, true);
        return admit(entrant, draw, drawn)
                .flatMap(specimen -> trial.violationOn(specimen).map(violation -> new Failure(specimen, violation)))
                .map(failure -> enlargedIfWorse(failure, trial))
                .map(failure -> new Lead(failure.violation(), () -> follow(entrant, draw, failure)));
    }

    private static Failure enlargedIfWorse(Failure failure, Trial trial) {
        Severity severity = failure.violation().severity();
        if (!severity.isBelow(Severity.WORST)) {
            return failure;
        }
        Specimen large = failure.specimen().enlarged(ENLARGEMENT);
        // A program that is slow or fixed in size is not at fault for that.
        return trial.violationOn(large)
                .filter(violation -> violation.evidence().isPresent()
                        && !violation.severity().isRounding()
                        && severity.isBelow(violation.severity()))
                .map(violation -> new Failure(large, violation))
                .orElse(failure);
    }

    /** The specimen as the renderer can be told of it; empty if it cannot. Only an exact worker gets any doubles. */
    private static Optional<Specimen> admit(Entrant entrant, Draw draw, Specimen specimen) {
        boolean takesDoubles = draw.kind().needsDoubles()
                || (!entrant.isInJava() && entrant.claims().isExact());
        return inClaimedView(entrant, specimen)
                .flatMap(known -> takesDoubles
                        ? Optional.of(new Specimen(known.scene().asTriangles(), known.view()))
                        : inModerateFloats(known));
    }

    private static Optional<Specimen> inClaimedView(Entrant entrant, Specimen specimen) {
        if (entrant.isInJava()) {
            return Optional.of(specimen);
        }
        Claims claims = entrant.claims();
        View view = specimen.view();
        boolean culls = entrant.alwaysCulls() || (claims.culls() && view.cullsBackFaces());
        return (claims.takesAnyRange()
                        ? Optional.of(specimen.with(view.withSamples(1, 1).withSize(view.columns(), view.rows())))
                        : specimen.inPlainView())
                .map(known -> known.with(known.view().withCulling(culls)));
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

    private Finding follow(Entrant entrant, Draw draw, Failure first) {
        double patience = first.violation().isHang() ? Math.min(timeoutSeconds, IMPATIENT_SECONDS) : timeoutSeconds;
        Reducer reducer =
                new Reducer(trial(entrant, patience, false), smaller -> admit(entrant, draw, smaller), MOST_TRIES);
        // What is reported has to fail in a fresh process too.
        Trial afresh = specimen -> {
            entrant.restart();
            trial(entrant, timeoutSeconds, false).run(specimen);
        };
        // A mix-up of conventions shows best in the scene as it is.
        FollowUp followUp =
                FollowUp.of(first, afresh, first.violation().isMixUp() ? UnaryOperator.identity() : reducer::shrink);
        Commands commands = new Commands(entrant, allowance, entrant.isInJava() ? THREADS : 1, timeoutSeconds);
        return new Finding(Law.EQUALS_REFERENCE, draw, followUp, commands);
    }

    private Trial trial(Entrant entrant, double seconds, boolean givesHints) {
        return specimen -> {
            Submission submission = Violation.unlessFailing(
                    () -> entrant.submission(specimen.scene(), specimen.view(), new Runner(THREADS, seconds, 1)));
            Truth truth = new Truth(catalogue, specimen.scene(), 1, Double.POSITIVE_INFINITY);
            IdImage exact = truth.imageOf(specimen.view());
            Judge judge = new Judge(
                    specimen.scene(), view -> view.equals(specimen.view()) ? exact : truth.imageOf(view), allowance);
            Ruling ruling = Violation.unlessFailing(() -> Program.reading(
                    () -> judge.rule(new Shot(specimen.view(), Planes.OF_MATRIX, null), submission, coarse::add)));
            if (exact.covered() > 0) {
                coarse.addDrawn();
            }
            if (!ruling.passed()) {
                throw violation(ruling, givesHints ? mixUpOf(entrant, ruling) : Optional.empty());
            }
        };
    }

    /** A command can be given the options that the hint names. */
    private static Optional<String> mixUpOf(Entrant entrant, Ruling ruling) {
        return entrant.isInJava()
                ? Optional.empty()
                : ruling.mixUp()
                        .map(hint -> hint.replaceFirst(
                                "\\.$", entrant.keepsState() ? ", but a worker has to follow the protocol" : ""));
    }

    private Violation violation(Ruling ruling, Optional<String> hint) {
        Verdict verdict = ruling.verdict();
        Miss worst = verdict.misses().stream()
                .filter(miss -> !miss.allowed())
                .max(Comparator.comparing(Miss::cause).thenComparingDouble(Miss::distance))
                .orElseThrow();
        // Other scenes have other planes, so a depth that is offered for all of them has its cap.
        Optional<Allowance> remedy = verdict.smallestAllowance()
                .filter(least -> !least.isBeyondRounding())
                .map(least -> allowance.joinedWith(least.with("capped")));
        Evidence evidence = Evidence.of(ruling, new Pixel(worst.column(), worst.row()));
        IdImage exact = ruling.exact();
        String cause = (verdict.misses().size() - verdict.allowed()) + " of " + exact.columns() * exact.rows()
                + " samples are wrong; " + worst.describe(IdKind.TRIANGLE) + " ("
                + worst.cause().meaning()
                + (remedy.isEmpty() && worst.cause() != Cause.WRONG ? ", and more than rounding)" : ")");
        return hint.map(clause -> Violation.ofMixUp(cause + ". " + clause, evidence))
                .orElseGet(
                        () -> new Violation(cause, new Severity(remedy.isPresent(), worst.cause(), remedy), evidence));
    }
}
