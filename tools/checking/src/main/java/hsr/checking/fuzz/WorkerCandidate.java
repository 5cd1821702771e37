package hsr.checking.fuzz;

import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Check;
import hsr.checking.pixels.Convention;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.Entrant;
import hsr.io.OutputFile;
import hsr.model.IdImage;
import hsr.model.View;
import hsr.programs.worker.Claims;
import hsr.programs.worker.Worker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A worker, which is shown only the views that it claims to take. */
final class WorkerCandidate extends Candidate {
    private final Worker worker;
    private final Allowance allowance;

    WorkerCandidate(Worker worker, Allowance allowance) {
        this.worker = worker;
        this.allowance = allowance;
    }

    @Override
    String label() {
        return worker.name();
    }

    @Override
    boolean takesDoubles() {
        return worker.isExact();
    }

    @Override
    Optional<Specimen> inKnownView(Specimen specimen) {
        Claims claims = worker.claimsIfAny();
        View view = specimen.view();
        return (claims.takesAnyRange()
                        ? Optional.of(specimen.with(view.withSamples(1, 1).withSize(view.columns(), view.rows())))
                        : specimen.inPlainView())
                .map(known -> known.with(known.view().withCulling(claims.culls() && view.cullsBackFaces())));
    }

    @Override
    Attempt attempt(Specimen specimen, Function<View, IdImage> exactImages, double timeoutSeconds) throws Violation {
        Attempt attempt = Attempt.of(
                () -> worker.render(specimen.scene(), specimen.view(), timeoutSeconds),
                Convention.OURS,
                specimen,
                exactImages);
        return new Attempt(
                attempt.check(),
                attempt.evidence(),
                () -> attempt.hint()
                        .get()
                        .map(hint -> hint.replaceFirst("\\.$", ", but a worker has to follow the protocol.")));
    }

    @Override
    void reset() {
        worker.close();
    }

    @Override
    Optional<OutputFile.Content> inputFor(Specimen specimen) {
        return Optional.of(out -> Worker.writeRequests(specimen.scene(), specimen.view(), out));
    }

    @Override
    List<String> checkOptions() {
        return optionsFor(allowance);
    }

    @Override
    String command(Path scene, Draw draw, Failure failure, double timeoutSeconds) {
        Evidence evidence = failure.evidence();
        IdImage given = evidence.given();
        // 'hsr render' asks a worker for no depths, so it repeats only a fault in the ids.
        if (given != null
                && !new Check(failure.specimen().scene(), failure.specimen().view(), evidence.expected(), given)
                        .isWithin(allowance)) {
            return Commands.renderAndCheck(
                    scene, failure, new Entrant(worker.name(), worker), 1, timeoutSeconds, checkOptions());
        }
        List<String> subject = new ArrayList<>(worker.command().option());
        subject.addAll(List.of("--allow", allowance.toString()));
        return Commands.replay(draw, timeoutSeconds, subject);
    }
}
