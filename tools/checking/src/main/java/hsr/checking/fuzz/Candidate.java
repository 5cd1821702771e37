package hsr.checking.fuzz;

import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Convention;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.Entrant;
import hsr.io.OutputFile;
import hsr.model.IdImage;
import hsr.model.View;
import hsr.programs.Program;
import hsr.programs.worker.Worker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A renderer whose images are judged as {@code hsr check} judges them. */
public abstract sealed class Candidate permits ProgramCandidate, WorkerCandidate, AlgorithmCandidate {
    /** A program, which may drop back faces. The options tell {@code hsr check} the same convention. */
    public static Candidate of(Program program, Convention convention, boolean culls, List<String> options) {
        return new ProgramCandidate(program, convention, culls, options);
    }

    public static Candidate of(Entrant entrant, Allowance allowance) {
        return entrant.algorithm() instanceof Worker worker
                ? new WorkerCandidate(worker, allowance)
                : new AlgorithmCandidate(entrant, optionsFor(allowance));
    }

    static List<String> optionsFor(Allowance allowance) {
        return List.of("--id-kind", "triangle", "--allow", allowance.toString());
    }

    /** Whether its scenes may have any doubles, and not only moderate floats. */
    boolean takesDoubles() {
        return false;
    }

    /** Makes it forget what it was asked before. */
    void reset() {}

    /** What it is sent for a specimen, if that is more than a file and a command line can tell. */
    Optional<OutputFile.Content> inputFor(Specimen specimen) {
        return Optional.empty();
    }

    abstract String label();

    /** The specimen in a view that it can be told of; empty if there is none. */
    abstract Optional<Specimen> inKnownView(Specimen specimen);

    /** The function gives the exact image of the specimen's scene in any view. */
    abstract Attempt attempt(Specimen specimen, Function<View, IdImage> exactImages, double timeoutSeconds)
            throws Violation;

    /** Those that make {@code hsr check} judge its images in the same way. */
    abstract List<String> checkOptions();

    /** A command line that fails as it did on the scene in this file. */
    abstract String command(Path scene, Draw draw, Failure failure, double timeoutSeconds);
}
