package hsr.cli;

import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.frames.FramePaths;
import hsr.frames.RenderRun;
import hsr.frames.Stage;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Runner;
import hsr.model.BadInputException;
import hsr.programs.worker.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description =
                "Run one algorithm, and write a picture, arrays such as ids and depths, or lists of what is visible.")
final class RenderCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    String sceneName = "";

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description =
                    "Default: z-buffer:coarse=on for one frame, meshlet for many or through a lens, and a-buffer for layers or a scene that is not opaque.")
    @Nullable
    String algorithm;

    @Mixin
    WorkerOptions workerOptions = new WorkerOptions();

    @Mixin
    OutputOptions wanted = new OutputOptions();

    @Option(
            names = "--seen-by",
            paramLabel = "F.csv",
            description = "Each face with the frames that see it. Like {frame} in a path, this renders every frame.")
    @Nullable
    Path seenBy;

    @Mixin
    ViewOptions viewOptions = new ViewOptions();

    @Mixin
    SeriesOptions series = new SeriesOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    int run(Catalogue catalogue) {
        if (wanted.paths().isEmpty() && seenBy == null && wanted.points == null && !run.json) {
            throw new BadInputException("nothing to write; give -o F.png, --ids, --depth or another output");
        }
        RenderRun render = new RenderRun(
                new RenderRun.Request(
                        wanted.rendering(run.idKind()),
                        wanted.paths(),
                        seenBy,
                        wanted.points(),
                        series.of(viewOptions, this)),
                files);
        Runner runner = run.runner(Double.POSITIVE_INFINITY, 1);
        try (Workers workers = new Workers(runner.timeoutSeconds())) {
            Optional<Entrant> chosen = workerOptions.oneOf(algorithm, workers, catalogue);
            NamedScene scene = viewOptions.load(sceneName, this);
            List<NamedView> frames = viewOptions.request().framesOf(scene);
            Stage stage = new Stage(scene, catalogue, runner, frames.size());
            RenderReport report = new RenderReport(this, scene, render.isSeries());
            boolean hasFinished =
                    render.run(chosen.map(stage::using).orElse(stage), viewOptions.request(), frames, report);
            String paths = Stream.concat(wanted.paths().values().stream(), Stream.ofNullable(seenBy))
                    .map(path -> render.isSeries() || viewOptions.frame == null
                            ? path
                            : FramePaths.of(path, viewOptions.frame))
                    .map(Path::toString)
                    .collect(Collectors.joining(", "));
            if (!render.isSeries()) {
                report.printOne(paths);
            } else if (hasFinished) {
                report.printSeries(paths);
            }
            return hasFinished ? Hsr.SUCCESS : Hsr.NOT_RIGHT;
        }
    }
}
