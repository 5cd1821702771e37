package hsr.checking.fuzz;

import hsr.checking.pixels.Check;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.GivenIds;
import hsr.checking.pixels.Hints;
import hsr.checking.pixels.Submission;
import hsr.checking.scenes.Specimen;
import hsr.harness.Planes;
import hsr.harness.RunFailure;
import hsr.io.OutputFile;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import hsr.programs.Images;
import hsr.programs.Program;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a candidate made of one specimen.
 *
 * @param hint looks for a mix-up of conventions
 */
record Attempt(Check check, Evidence evidence, Supplier<Optional<String>> hint) {
    /** Runs a program. The function gives the exact image of the specimen's scene in any view. */
    static Attempt of(
            Supplier<Images> run, Convention convention, Specimen specimen, Function<View, IdImage> exactImages)
            throws Violation {
        try {
            return read(run.get(), convention, specimen, exactImages);
        } catch (RunFailure e) {
            if (e.kind() == RunFailure.Kind.NOT_STARTED) {
                throw new BadInputException(e.getMessage(), e);
            }
            throw new Violation(
                    e.kind() == RunFailure.Kind.HANG ? Violation.Symptom.HANG : Violation.Symptom.CRASH,
                    e.kind().name(),
                    e.getMessage());
        }
    }

    private static Attempt read(
            Images images, Convention convention, Specimen specimen, Function<View, IdImage> exactImages) {
        Scene scene = specimen.scene();
        View view = specimen.view();
        IdImage exact = exactImages.apply(view);
        Map<String, OutputFile.Content> files = new HashMap<>();
        Optional.ofNullable(images.ids()).ifPresent(ids -> files.put("ids", ids::writeTo));
        Optional.ofNullable(images.depths()).ifPresent(depths -> files.put("depth", depths::writeTo));
        try {
            Submission submission = Submission.of(images.ids(), images.depths(), convention, view);
            IdImage given = submission
                    .ids()
                    .map(image -> new GivenIds(image, convention, scene).toImage(view))
                    .orElse(null);
            return new Attempt(
                    new Check(scene, view, Planes.OF_MATRIX, exact, submission),
                    new Evidence(exact, given, files),
                    () -> Hints.find(scene, view, Planes.OF_MATRIX, exact, submission, exactImages));
        } catch (BadInputException e) {
            throw Program.unusable(e);
        }
    }
}
