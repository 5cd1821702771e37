package hsr.cli;

import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.checking.Ruling;
import hsr.cli.CallOptions.Parser;
import hsr.frames.Checking;
import hsr.frames.Frame;
import hsr.frames.Output;
import hsr.frames.Rendering;
import hsr.frames.Stage;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.RunFailure;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.Fingerprint;
import hsr.io.camera.CameraFrame;
import hsr.io.camera.RecentCameraFile;
import hsr.io.camera.World;
import hsr.model.BadInputException;
import hsr.model.View;
import hsr.programs.Images;
import hsr.programs.Words;
import hsr.programs.worker.Answer;
import hsr.programs.worker.Call;
import hsr.programs.worker.LoadedScene;
import hsr.programs.worker.Server;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The commands that {@code hsr worker} runs on a loaded scene. */
final class ServedCommands implements Server.Commands {
    @SuppressWarnings("ArrayRecordComponent")
    record Rendered(double[] matrix, String view, double renderMillis, List<String> notes) {}

    private final Catalogue catalogue;
    private final Entrant own;
    private final RecentCameraFile cameraFiles = new RecentCameraFile();
    private final Map<LoadedScene, Stage> stages = new HashMap<>();
    private final Parser<CallOptions.Test> testParser = new Parser<>(new CallOptions.Test());
    private final Parser<CallOptions.Render> renderParser = new Parser<>(new CallOptions.Render());
    private final Parser<CallOptions.Check> checkParser = new Parser<>(new CallOptions.Check());
    private final Parser<CallOptions.Frames> framesParser = new Parser<>(new CallOptions.Frames());

    ServedCommands(Catalogue catalogue, Entrant own) {
        this.own = own;
        this.catalogue = catalogue;
    }

    @Override
    public String verdict(LoadedScene scene, View view, String options, Images images) {
        Checking checking = testParser.parse(Words.in(options)).checking();
        Stage stage = stageOf(scene);
        return Json.of(new CheckReport(stage.scene(), checking.rule(stage, checking.submit(view, images))).toJson());
    }

    @Override
    public Answer answer(Call call, Supplier<LoadedScene> scene) {
        String command = call.words().get(0);
        List<String> words = call.words().subList(1, call.words().size());
        return switch (command) {
            case "render" -> render(stageOf(scene.get()), renderParser.parse(words));
            case "check" -> check(stageOf(scene.get()), checkParser.parse(words), call.images());
            case "frames" -> frames(framesParser.parse(words));
            default -> throw new BadInputException(FileFaults.quote(command) + " is not render, check or frames");
        };
    }

    @Override
    public void forget(LoadedScene scene) {
        stages.remove(scene);
    }

    private Stage stageOf(LoadedScene loaded) {
        return stages.computeIfAbsent(
                loaded,
                key -> new Stage(
                                NamedScene.of("the scene", key.scene()),
                                catalogue,
                                new Runner(key.threads(), Double.POSITIVE_INFINITY, 1),
                                1)
                        .preferring(own, key.renderer()));
    }

    private Answer render(Stage stage, CallOptions.Render options) {
        ViewRequest request = options.viewing.request(cameraFiles);
        Output array = Output.valueOf(options.array.name());
        Rendering rendering = new Rendering(Set.of(array), IdKind.TRIANGLE, options.depthKind);
        Shot shot = rendering.shotOf(stage.scene(), request, request.only(request.framesOf(stage.scene())));
        long start = System.nanoTime();
        try {
            Frame frame = stage.render(shot, rendering).orThrow();
            String view = Fingerprint.of(List.of(shot.toString()));
            Rendered json =
                    new Rendered(shot.view().matrix(), view, (System.nanoTime() - start) / 1e6, request.notes());
            return new Answer(Json.of(json), null, array.contentOf(frame, true), null);
        } catch (RunFailure e) {
            throw e.asRefusal(stage.entrantFor(shot, rendering).label() + " did not finish");
        }
    }

    private Answer check(Stage stage, CallOptions.Check options, Images images) {
        ViewRequest request = options.viewing.request(cameraFiles);
        Checking checking = options.test.checking();
        Ruling ruling =
                checking.rule(stage, checking.submit(request, request.only(request.framesOf(stage.scene())), images));
        CheckReport report = new CheckReport(stage.scene().withNotes(request.notes()), ruling);
        StringWriter text = new StringWriter();
        report.print(new PrintWriter(text), !ruling.passed(), request.matrix() == null);
        return new Answer(Json.of(report.toJson()), text.toString(), null, ruling.passed() ? null : ruling::writeDiff);
    }

    private Answer frames(CallOptions.Frames options) {
        List<String> names = cameraFiles.read(FileNames.pathOf(options.camera), World.FILE).frames().stream()
                .map(CameraFrame::name)
                .toList();
        return new Answer(Json.of(names), null, null, null);
    }
}
