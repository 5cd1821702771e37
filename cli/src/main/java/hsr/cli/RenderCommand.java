package hsr.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.cli.OutputOptions.Output;
import hsr.frames.FrameFiles;
import hsr.frames.FramePaths;
import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.io.OutputFile;
import hsr.io.camera.LensSamples;
import hsr.model.BadInputException;
import hsr.programs.worker.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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
    /** The matrix is that of the camera without its lens. A frame that was kept has no run. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Printed(
            @JsonUnwrapped Json.Setting setting,
            @Nullable String lens,
            @JsonUnwrapped Json.@Nullable Run run) {}

    enum Colouring {
        SHADED,
        ID
    }

    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    String sceneName = "";

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description =
                    "Default: z-buffer:coarse=on for one frame, meshlet for many, ray-cast through a lens, and a-buffer for layers or a scene that is not opaque.")
    @Nullable
    String algorithm;

    @Option(
            names = "--colour",
            paramLabel = "KIND",
            description = "shaded (the default), or id: each face unlit, in the colour that 'hsr trace' gives it.")
    Colouring colouring = Colouring.SHADED;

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
    JitterOptions jitter = new JitterOptions();

    @Mixin
    ViewOptions viewOptions = new ViewOptions();

    @Mixin
    SeriesOptions series = new SeriesOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    int run(Catalogue catalogue) {
        if (wanted.paths().isEmpty() && seenBy == null && !run.json) {
            throw new BadInputException("nothing to write; give -o F.png, --ids, --depth or another output");
        }
        boolean isSeries = seenBy != null
                || (viewOptions.frame == null && wanted.paths().stream().anyMatch(FramePaths::varies));
        if (!isSeries) {
            series.requireNone();
        } else if (viewOptions.frame == null) {
            wanted.paths().forEach(FramePaths::requireVaries);
        }
        List<Output> outputs = isSeries ? List.of() : wanted.outputs(files.ofFrame(viewOptions.frame));
        Optional<OutputFile> seenByFile = files.outputOfAllFrames(seenBy, ".csv");
        Runner runner = run.runner(Double.POSITIVE_INFINITY, 1);
        try (Workers workers = new Workers(runner.timeoutSeconds())) {
            Optional<Entrant> chosen = chosenEntrant(workers, catalogue);
            NamedScene scene = viewOptions.load(sceneName, this);
            wanted.requireFit(scene, run.idKind());
            List<NamedView> frames = viewOptions.request().framesOf(scene);
            FrameMaker maker = new FrameMaker(this, catalogue, scene, chosen, runner, frames.size());
            return isSeries
                    ? new RenderSeries(this, scene, maker, seenByFile).run(series.shareOf(frames, viewOptions))
                    : renderOne(scene, maker, viewOptions.request().only(frames), outputs);
        }
    }

    private Optional<Entrant> chosenEntrant(Workers workers, Catalogue catalogue) {
        List<Entrant> named = new ArrayList<>(workerOptions.open(workers, catalogue));
        named.addAll(algorithm == null ? List.of() : workerOptions.algorithmsIn(algorithm, catalogue));
        if (named.size() > 1) {
            throw new BadInputException("render runs one algorithm or one worker; 'hsr compare' runs several");
        }
        return named.stream().findFirst();
    }

    private int renderOne(NamedScene scene, FrameMaker maker, NamedView named, List<Output> outputs) {
        FrameFiles written = files.frameFiles(true);
        Shot shot = maker.shotOf(named);
        Entrant entrant = maker.entrantFor(shot);
        status().show("running " + entrant.label());
        Outcome<Frame> outcome = maker.render(shot);
        status().show("writing");
        outcome.result()
                .ifPresent(frame -> outputs.forEach(output -> written.write(output.file(), output.contentOf(frame))));
        if (run.json) {
            Json.print(printed(scene, shot, entrant, outcome), out());
        }
        if (outcome instanceof Outcome.Failed<Frame> failed) {
            err().println("hsr: " + entrant.label() + " did not finish: " + failed.cause());
            return Hsr.NOT_RIGHT;
        }
        if (!run.json) {
            boolean isEmpty = outcome.result().orElseThrow().triangles().isBlank();
            String paths = outputs.stream()
                    .map(output -> output.file().path().toString())
                    .collect(Collectors.joining(", "));
            out().println("Wrote " + paths + " with " + entrant.label()
                    + (isEmpty ? ", but nothing is in view." : "."));
        }
        return Hsr.SUCCESS;
    }

    Printed printed(NamedScene scene, Shot shot, Entrant entrant, @Nullable Outcome<Frame> outcome) {
        LensSamples lens = shot.lens();
        return new Printed(
                Json.Setting.of(scene, shot.view(), viewOptions.request().aimOf(scene, shot.view()), run.idKind()),
                lens == null ? null : lens.lens().name(),
                outcome == null
                        ? null
                        : Json.Run.of(entrant, outcome.map(frame -> frame.ids().sha256())));
    }
}
