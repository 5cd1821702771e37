package hsr.checking.fuzz;

import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.pixels.Check;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.Entrant;
import hsr.model.IdImage;
import hsr.model.View;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A Java algorithm that is allowed some rounding. */
final class AlgorithmCandidate extends Candidate {
    /** Several, since a fault may lie in how they share the work. */
    private static final int THREADS = 3;

    private final Entrant entrant;
    private final List<String> checkOptions;

    AlgorithmCandidate(Entrant entrant, List<String> checkOptions) {
        this.entrant = entrant;
        this.checkOptions = checkOptions;
    }

    @Override
    String label() {
        return entrant.label();
    }

    @Override
    Optional<Specimen> inKnownView(Specimen specimen) {
        return Optional.of(specimen);
    }

    @Override
    Attempt attempt(Specimen specimen, Function<View, IdImage> exactImages, double timeoutSeconds) throws Violation {
        IdImage given = new Subject(entrant.algorithm(), timeoutSeconds, THREADS).render(specimen);
        IdImage exact = exactImages.apply(specimen.view());
        return new Attempt(
                new Check(specimen.scene(), specimen.view(), exact, given), Evidence.of(exact, given), Optional::empty);
    }

    @Override
    List<String> checkOptions() {
        return checkOptions;
    }

    @Override
    String command(Path scene, Draw draw, Failure failure, double timeoutSeconds) {
        return Commands.renderAndCheck(scene, failure, entrant, THREADS, timeoutSeconds, checkOptions);
    }
}
