package hsr.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.cli.OutputOptions.Output;
import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.harness.NamedScene;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.io.Blender;
import hsr.io.Shader;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.LayerImage;
import hsr.model.LayeredAlgorithm;
import hsr.model.View;
import hsr.programs.worker.Workers;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
    record Printed(
            @JsonUnwrapped Json.Setting setting,
            @JsonUnwrapped Json.Run run) {}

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
                    "Default: the quickest for one frame, which is z-buffer:coarse=on, or a-buffer for layers and for a scene that is not opaque.")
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

    @Mixin
    JitterOptions jitter = new JitterOptions();

    @Mixin
    ViewOptions viewOptions = new ViewOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    int run(Catalogue catalogue) {
        List<Output> outputs = wanted.outputs(files);
        if (outputs.isEmpty() && !run.json) {
            throw new BadInputException("nothing to write; give -o F.png, --ids, --depth or another output");
        }
        Runner runner = run.runner(Double.POSITIVE_INFINITY, 1);
        try (Workers workers = new Workers(runner.timeoutSeconds())) {
            List<Entrant> named = new ArrayList<>(workerOptions.open(workers, catalogue));
            named.addAll(algorithm == null ? List.of() : workerOptions.algorithmsIn(algorithm, catalogue));
            if (named.size() > 1) {
                throw new BadInputException("render runs one algorithm or one worker; 'hsr compare' runs several");
            }
            return render(named.stream().findFirst(), catalogue, runner, outputs);
        }
    }

    private int render(Optional<Entrant> named, Catalogue catalogue, Runner runner, List<Output> outputs) {
        NamedScene scene = viewOptions.load(sceneName, this);
        View view = jitter.withEnoughSamples(viewOptions.request().viewOf(scene));
        wanted.requireFit(scene, run.idKind());
        boolean needsLayers = wanted.needLayersOf(scene.scene());
        Entrant entrant = named.orElseGet(() -> (needsLayers || !scene.scene().isOpaque())
                ? catalogue.find("a-buffer")
                : catalogue.quickestForOneFrame());
        status().show("running " + entrant.label());
        Outcome<Frame> outcome = needsLayers
                ? seeThrough(layered(entrant, catalogue), scene, view, runner)
                : runner.run(entrant.algorithm(), scene.scene(), view)
                        .map(triangles -> frame(
                                scene,
                                view,
                                triangles,
                                null,
                                () -> shader(scene, view).shade(triangles)));
        status().show("writing");
        outcome.result().ifPresent(frame -> outputs.forEach(output -> output.write(frame)));
        if (run.json) {
            Json.print(
                    new Printed(
                            Json.Setting.of(scene, view, viewOptions.request().aimOf(scene, view), run.idKind()),
                            Json.Run.of(
                                    entrant, outcome.map(frame -> frame.ids().sha256()))),
                    out());
        }
        if (outcome instanceof Outcome.Failed<Frame> failed) {
            err().println("hsr: " + entrant.label() + " did not finish: " + failed.cause());
            return Hsr.NOT_RIGHT;
        }
        if (!run.json) {
            boolean isEmpty = outcome.result().orElseThrow().triangles().covered() == 0;
            String written = outputs.stream()
                    .map(output -> output.file().path().toString())
                    .collect(Collectors.joining(", "));
            out().println("Wrote " + written + " with " + entrant.label()
                    + (isEmpty ? ", but nothing is in view." : "."));
        }
        return Hsr.SUCCESS;
    }

    /** Layers are kept only if they are to be written. For a picture, they are blended as they come. */
    private Outcome<Frame> seeThrough(LayeredAlgorithm layered, NamedScene scene, View view, Runner runner) {
        if (wanted.layers != null) {
            return runner.runLayers(layered, scene.scene(), view)
                    .map(layers -> frame(
                            scene,
                            view,
                            layers.nearest(),
                            layers,
                            () -> shader(scene, view).shade(layers)));
        }
        return runner.paintLayers(layered, scene.scene(), view, () -> new Blender(shader(scene, view)))
                .map(blender -> frame(scene, view, blender.nearest(), null, blender::picture));
    }

    private Shader shader(NamedScene scene, View view) {
        Shader shader = new Shader(scene.scene(), view, jitter.jitterIn(view));
        return colouring == Colouring.ID
                ? shader.colouringBy(triangle -> run.idKind().idOf(triangle, scene.scene()))
                : shader;
    }

    private Frame frame(
            NamedScene scene,
            View view,
            IdImage triangles,
            @Nullable LayerImage layers,
            Supplier<BufferedImage> shading) {
        return new Frame(
                scene.scene(),
                view,
                triangles,
                layers,
                shading,
                run.idKind(),
                viewOptions.request().nearDistance(scene, view));
    }

    private static LayeredAlgorithm layered(Entrant entrant, Catalogue catalogue) {
        if (entrant.algorithm() instanceof LayeredAlgorithm layered) {
            return layered;
        }
        String able = catalogue.algorithms().stream()
                .filter(LayeredAlgorithm.class::isInstance)
                .map(Algorithm::name)
                .collect(Collectors.joining(", "));
        throw new BadInputException(
                entrant.label() + " cannot give layers or blend faces that are not opaque; these can: " + able);
    }
}
