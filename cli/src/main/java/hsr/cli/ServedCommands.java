package hsr.cli;

import hsr.checking.pixels.Convention;
import hsr.checking.pixels.Submission;
import hsr.cli.CallOptions.Parser;
import hsr.frames.Stage;
import hsr.harness.Catalogue;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Outcome;
import hsr.harness.Planes;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.DepthImage;
import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.Fingerprint;
import hsr.io.NpyArray;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.io.Shader;
import hsr.io.VisibleVertices;
import hsr.io.camera.CameraFrame;
import hsr.io.camera.RecentCameraFile;
import hsr.io.camera.World;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.View;
import hsr.programs.Images;
import hsr.programs.Words;
import hsr.programs.worker.Answer;
import hsr.programs.worker.Call;
import hsr.programs.worker.LoadedScene;
import hsr.programs.worker.Server;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Supplier;

/** The commands that {@code hsr worker} runs on a loaded scene. */
final class ServedCommands implements Server.Commands {
    @SuppressWarnings("ArrayRecordComponent")
    record Rendered(double[] matrix, String view, double renderMillis, List<String> notes) {}

    private final Catalogue catalogue;
    private final RecentCameraFile cameraFiles = new RecentCameraFile();
    private final Map<LoadedScene, Stage> lensStages = new WeakHashMap<>();
    private final Parser<CallOptions.Test> testParser = new Parser<>(new CallOptions.Test());
    private final Parser<CallOptions.Render> renderParser = new Parser<>(new CallOptions.Render());
    private final Parser<CallOptions.Check> checkParser = new Parser<>(new CallOptions.Check());
    private final Parser<CallOptions.Frames> framesParser = new Parser<>(new CallOptions.Frames());

    ServedCommands(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    @Override
    public String verdict(LoadedScene scene, View view, String options, Images images) {
        anyOf(images);
        CallOptions.Test test = testParser.parse(Words.in(options));
        return Json.of(judge(scene, view, Planes.OF_MATRIX, images, test, Optional.empty(), List.of())
                .toJson());
    }

    @Override
    public Answer answer(Call call, Supplier<LoadedScene> scene) {
        String command = call.words().get(0);
        List<String> words = call.words().subList(1, call.words().size());
        return switch (command) {
            case "render" -> render(scene.get(), renderParser.parse(words));
            case "check" -> check(scene.get(), checkParser.parse(words), call.images());
            case "frames" -> frames(framesParser.parse(words));
            default -> throw new BadInputException(FileFaults.quote(command) + " is not render, check or frames");
        };
    }

    private Answer render(LoadedScene loaded, CallOptions.Render options) {
        ViewRequest request = options.viewing.request(cameraFiles);
        Shot shot = request.shotOf(request.only(request.framesOf(named(loaded))), ViewRequest.USUAL_SIZE);
        if (options.array == CallOptions.Array.DEPTH) {
            request.requireDepthsKnownIn(shot.view());
        }
        long start = System.nanoTime();
        IdImage triangles = triangles(loaded, shot);
        String json = Json.of(new Rendered(
                shot.view().matrix(),
                Fingerprint.of(List.of(shot.toString())),
                (System.nanoTime() - start) / 1e6,
                request.notes()));
        Frame frame = new Frame(
                loaded.scene(),
                shot,
                triangles,
                null,
                () -> new Shader(loaded.scene(), shot.view()).shade(triangles),
                IdKind.TRIANGLE);
        return new Answer(json, null, arrayOf(frame, options), null);
    }

    /** Whatever may be refused is worked out before the first byte is sent. */
    private static OutputFile.Content arrayOf(Frame frame, CallOptions.Render options) {
        return switch (options.array) {
            case IDS -> out -> NpyWriter.write(frame.ids(), out);
            case BARYCENTRIC -> out -> NpyWriter.write(frame.barycentric(), out);
            case NORMALS -> out -> NpyWriter.write(frame.normals(), out);
            case DEPTH -> {
                DepthImage depths = frame.depths(options.depthKind);
                yield out -> NpyWriter.write(depths, out);
            }
            case VISIBLE_VERTICES -> {
                VisibleVertices vertices = frame.vertices();
                yield out -> NpyWriter.write(vertices, out);
            }
        };
    }

    private IdImage triangles(LoadedScene loaded, Shot shot) {
        if (shot.lens() == null) {
            return loaded.renderer().render(shot.view(), new Job(loaded.threads()));
        }
        Stage stage = lensStages.computeIfAbsent(
                loaded,
                key -> new Stage(
                        catalogue.find(Stage.LENS_ALGORITHM),
                        key.scene(),
                        new Runner(key.threads(), Double.POSITIVE_INFINITY, 1)));
        Outcome<IdImage> outcome = stage.render(shot);
        if (outcome instanceof Outcome.Failed<IdImage> failed) {
            if (failed.failure() == Outcome.Failure.LIMIT) {
                // It ends the worker, as it does with no lens.
                throw new OutOfMemoryError(failed.cause());
            }
            throw new BadInputException(Stage.LENS_ALGORITHM + " did not finish: " + failed.cause());
        }
        return outcome.result().orElseThrow();
    }

    private Answer check(LoadedScene loaded, CallOptions.Check options, Images images) {
        NpyArray anyImage = anyOf(images);
        ViewRequest request = options.viewing.request(cameraFiles);
        FrameJudge.requireOwnView(request);
        NamedView frame = request.only(request.framesOf(named(loaded)));
        Shot shot = frame.shot(() -> FrameJudge.pixelsOf(anyImage, request));
        View view = frame.placing(shot::straightView);
        if (images.depths() != null) {
            FrameJudge.requireKnownDepths(shot, request, conventionOf(options.test));
        }
        CheckReport report =
                judge(loaded, view, shot.planes(), images, options.test, request.objectionTo(view), request.notes());
        boolean hasFailed = !report.verdict().passed();
        StringWriter text = new StringWriter();
        report.print(new PrintWriter(text), hasFailed, request.matrix() == null);
        return new Answer(Json.of(report.toJson()), text.toString(), null, hasFailed ? report::writeDiff : null);
    }

    /** The worker's own algorithm need not be exact. */
    private CheckReport judge(
            LoadedScene loaded,
            View view,
            Planes planes,
            Images images,
            CallOptions.Test options,
            Optional<String> objection,
            List<String> notes) {
        Renderer exact = catalogue.quickestForOneFrame().algorithm().prepare(loaded.scene(), new Job());
        Submission submission = Submission.of(images.ids(), images.depths(), conventionOf(options), view);
        return new Judgement(
                        named(loaded).withNotes(notes),
                        view,
                        planes,
                        submission,
                        any -> exact.render(any, new Job(loaded.threads())))
                .report(options.judging.allowance(), options.allowsEmpty, objection);
    }

    private Answer frames(CallOptions.Frames options) {
        List<String> names = cameraFiles.read(FileNames.pathOf(options.camera), World.FILE).frames().stream()
                .map(CameraFrame::name)
                .toList();
        return new Answer(Json.of(names), null, null, null);
    }

    private static NpyArray anyOf(Images images) {
        NpyArray image = images.ids() != null ? images.ids() : images.depths();
        if (image == null) {
            throw new BadInputException("nothing to check; send ids, depths or both");
        }
        return image;
    }

    private static Convention conventionOf(CallOptions.Test options) {
        return options.judging.conventions.convention(IdKind.TRIANGLE);
    }

    private static NamedScene named(LoadedScene loaded) {
        return NamedScene.of("the scene", loaded.scene());
    }
}
