package hsr.checking.fuzz;

import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.fuzz.Violation.Symptom;
import hsr.checking.pixels.Convention;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.model.IdImage;
import hsr.model.View;
import hsr.programs.Program;
import hsr.programs.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A program that reads a scene from a file, and writes its images to files. */
final class ProgramCandidate extends Candidate {
    private final Program program;
    private final Convention convention;
    private final boolean culls;
    private final List<String> checkOptions;

    ProgramCandidate(Program program, Convention convention, boolean culls, List<String> checkOptions) {
        this.program = program;
        this.convention = convention;
        this.culls = culls;
        this.checkOptions = checkOptions;
    }

    @Override
    String label() {
        return "program";
    }

    @Override
    Optional<Specimen> inKnownView(Specimen specimen) {
        return specimen.inPlainView().map(plain -> plain.with(plain.view().withCulling(culls)));
    }

    @Override
    Attempt attempt(Specimen specimen, Function<View, IdImage> exactImages, double timeoutSeconds) throws Violation {
        return Attempt.of(
                () -> program.render(specimen.scene(), specimen.view(), timeoutSeconds),
                convention,
                specimen,
                exactImages);
    }

    @Override
    List<String> checkOptions() {
        return checkOptions;
    }

    @Override
    String command(Path scene, Draw draw, Failure failure, double timeoutSeconds) {
        // Only hsr would stop it.
        if (failure.violation().symptom() == Symptom.HANG) {
            List<String> subject = new ArrayList<>(List.of("--command", program.template()));
            subject.addAll(culls ? List.of("--cull") : List.of());
            subject.addAll(checkOptions);
            return Commands.replay(draw, timeoutSeconds, subject);
        }
        Map<String, Path> images = program.imageFiles(kind -> Commands.beside(scene, "-" + kind + ".npy"));
        return Words.quoted(program.arguments(scene, failure.specimen().view(), images)) + " && "
                + Commands.check(scene, failure, images, checkOptions);
    }
}
