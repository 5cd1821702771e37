package hsr.cli;

import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.KnownRenderer;
import hsr.checking.pixels.Submission;
import hsr.frames.SavedImages;
import hsr.frames.Stage;
import hsr.harness.Clip;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Outcome;
import hsr.harness.Planes;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.ArrayImage;
import hsr.io.DepthKind;
import hsr.io.NpyArray;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.View;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges a renderer's images, frame by frame, as the options of {@code check} say. */
final class FrameJudge implements AutoCloseable {
    /** A frame's view, and what the renderer made of it. */
    record Opened(NamedView frame, Shot shot, Submission submission, List<SavedImages.Image> images) {}

    private final CheckCommand command;
    private final ViewRequest request;
    private final NamedScene scene;
    private final Stage stage;
    private final Convention convention;
    private final Allowance allowance;
    private final boolean isAlone;
    private final Optional<SavedImages> ids;
    private final Optional<SavedImages> depths;

    FrameJudge(
            CheckCommand command,
            NamedScene scene,
            Stage stage,
            Convention convention,
            Allowance allowance,
            boolean isAlone) {
        this.command = command;
        this.scene = scene;
        this.stage = stage;
        this.convention = convention;
        this.allowance = allowance;
        this.isAlone = isAlone;
        request = command.viewOptions.request();
        ids = Optional.ofNullable(command.ids).map(path -> new SavedImages(path, "ids"));
        depths = Optional.ofNullable(command.depth).map(path -> new SavedImages(path, "depth"));
    }

    Allowance allowance() {
        return allowance;
    }

    Opened open(NamedView frame) {
        Optional<SavedImages.Image> id = ids.map(saved -> saved.of(frame, isAlone));
        Optional<SavedImages.Image> depth = depths.map(saved -> saved.of(frame, isAlone));
        List<SavedImages.Image> images =
                Stream.concat(id.stream(), depth.stream()).toList();
        Shot shot = frame.shot(() -> pixelsOf(images.get(0).array(), request));
        View view = frame.placing(shot::straightView);
        if (depth.isPresent()) {
            requireKnownDepths(shot, request, convention);
        }
        Submission submission = Submission.of(
                id.map(SavedImages.Image::array).orElse(null),
                depth.map(SavedImages.Image::array).orElse(null),
                id.filter(this::countsOn).isPresent()
                        ? convention.afterCopies(frame.position(), scene.scene())
                        : convention,
                view);
        return new Opened(frame, shot, submission, images);
    }

    CheckReport report(Opened opened) {
        View view = opened.shot.view();
        return new Judgement(scene, view, opened.shot.planes(), opened.submission, this::exactImage)
                .report(allowance, command.allowsEmpty, request.objectionTo(view));
    }

    @Override
    public void close() {
        ids.ifPresent(SavedImages::close);
        depths.ifPresent(SavedImages::close);
    }

    private boolean countsOn(SavedImages.Image image) {
        boolean isFromPytorch3d =
                request.clip() == Clip.PYTORCH3D || command.judging.conventions.renderer == KnownRenderer.PYTORCH3D;
        return Objects.requireNonNullElse(command.batchOffset, image.isInBatch() && isFromPytorch3d);
    }

    static void requireOwnView(ViewRequest request) {
        if (!request.isExplicit()) {
            throw new BadInputException(
                    "check needs the renderer's own view; give --matrix, --camera, or --eye, --target and --fov or --ortho");
        }
    }

    static void requireKnownDepths(Shot shot, ViewRequest request, Convention convention) {
        request.requireDepthsKnownIn(shot.view());
        if (!shot.planes().areGiven()
                && (convention.depthKind() == DepthKind.NDC || convention.depthKind() == DepthKind.WINDOW)) {
            throw new BadInputException(
                    request.clip() == Clip.PYTORCH3D
                            ? "PyTorch3D's depths are distances; add --renderer pytorch3d, or --depth-kind z"
                            : "depths of this --depth-kind depend on the clipping planes; give --near and --far, or for distances --depth-kind z");
        }
    }

    static Size pixelsOf(NpyArray image, ViewRequest request) {
        int[] sides = ArrayImage.sizeOf(image);
        return new Size(
                sides[0] / request.samples().across(),
                sides[1] / request.samples().down());
    }

    private IdImage exactImage(View view) {
        Outcome<IdImage> outcome = stage.render(new Shot(view, Planes.OF_MATRIX, null));
        if (outcome instanceof Outcome.Failed<IdImage> failed) {
            throw new BadInputException("the exact image could not be made: " + failed.cause()).in(scene.name());
        }
        return outcome.result().orElseThrow();
    }
}
