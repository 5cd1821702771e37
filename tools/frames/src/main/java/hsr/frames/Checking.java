package hsr.frames;

import hsr.checking.Judge;
import hsr.checking.Ruling;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.ExactImages;
import hsr.checking.pixels.Submission;
import hsr.harness.Clip;
import hsr.harness.NamedView;
import hsr.harness.Planes;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.ArrayImage;
import hsr.io.DepthKind;
import hsr.io.NpyArray;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.programs.Images;
import java.util.Optional;

/**
 * How another renderer's images of a frame are read and judged. Messages name each part by its option.
 *
 * @param allowsEmpty whether a view with nothing in it is judged, where a blank image passes
 */
public record Checking(Convention convention, Allowance allowance, boolean allowsEmpty) {
    /** A frame's view, and what the renderer made of it. */
    public record Submitted(Shot shot, Submission submission, Optional<String> objectionToView) {}

    /** The size of the images stands in for one that the view does not give. */
    public Submitted submit(ViewRequest request, NamedView frame, Images images) {
        NpyArray any = anyOf(images);
        if (!request.isExplicit()) {
            throw new BadInputException(
                    "check needs the renderer's own view; give --matrix, --camera, or --eye, --target and --fov or --ortho");
        }
        Shot shot = frame.shot(() -> {
            int[] sides = ArrayImage.sizeOf(any);
            return new Size(
                    sides[0] / request.samples().across(),
                    sides[1] / request.samples().down());
        });
        View view = shot.view();
        if (images.depths() != null) {
            requireKnownDepths(shot, request);
        }
        return new Submitted(
                shot, Submission.of(images.ids(), images.depths(), convention, view), request.objectionTo(view));
    }

    /** For a view that is given as it is. */
    public Submitted submit(View view, Images images) {
        anyOf(images);
        return new Submitted(
                new Shot(view, Planes.OF_MATRIX, null),
                Submission.of(images.ids(), images.depths(), convention, view),
                Optional.empty());
    }

    /** Refuses a view to which there is an objection, and images that a wrong renderer could have given too. */
    public Ruling rule(Stage stage, Submitted submitted) {
        Shot shot = submitted.shot;
        SamplePositions own = shot.positions();
        IdImage exact = stage.exactImage(shot.view(), own);
        ExactImages images = (view, positions) ->
                view.equals(shot.view()) && positions.equals(own) ? exact : stage.exactImage(view, positions);
        Judge judge = new Judge(stage.scene().scene(), images, allowance);
        Optional<String> objection = submitted.objectionToView.or(() -> exact.isBlank() && !allowsEmpty
                ? Optional.of(stage.scene().name()
                        + ": nothing is in view, so the exact image is empty and no image can pass")
                : Optional.empty());
        if (objection.isPresent()) {
            throw new BadInputException(objection.get()
                    + judge.mixUpIn(shot, submitted.submission, exact)
                            .map(sentence -> ". " + sentence)
                            .orElse(""));
        }
        return judge.rule(shot, submitted.submission);
    }

    /** For an image whose ids count on through so many earlier copies of the scene. */
    Checking afterCopies(int copies, Scene scene) {
        return new Checking(convention.afterCopies(copies, scene), allowance, allowsEmpty);
    }

    private static NpyArray anyOf(Images images) {
        NpyArray image = images.ids() != null ? images.ids() : images.depths();
        if (image == null) {
            throw new BadInputException("nothing to check; send ids, depths or both");
        }
        return image;
    }

    private void requireKnownDepths(Shot shot, ViewRequest request) {
        request.requireDepthsKnownIn(shot.view());
        if (!shot.planes().areGiven()
                && (convention.depthKind() == DepthKind.NDC || convention.depthKind() == DepthKind.WINDOW)) {
            throw new BadInputException(
                    request.clip() == Clip.PYTORCH3D
                            ? "PyTorch3D's depths are distances; add --renderer pytorch3d, or --depth-kind z"
                            : "depths of this --depth-kind depend on the clipping planes; give --near and --far, or for distances --depth-kind z");
        }
    }
}
