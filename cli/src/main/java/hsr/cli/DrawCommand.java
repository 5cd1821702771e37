package hsr.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.checking.Catalogue;
import hsr.drawing.CutStyle;
import hsr.drawing.Drawing;
import hsr.drawing.HiddenStyle;
import hsr.drawing.Options;
import hsr.drawing.Page;
import hsr.drawing.Section;
import hsr.drawing.Strokes;
import hsr.drawing.Svg;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.harness.ViewRequest;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.View;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "draw", description = "Write the visible lines and surfaces as vectors.")
final class DrawCommand extends Subcommand {
    record Printed(
            @JsonUnwrapped Json.Setting setting,
            double visibleLength,
            double hiddenLength,
            int visibleStrokes,
            int hiddenStrokes,
            int filledFaces,
            int cutFaces,
            double weldDistance) {}

    enum Edges {
        FEATURES,
        ALL
    }

    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    String sceneName = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "F.svg",
            description = "The drawing.")
    @Nullable
    Path output;

    @Option(
            names = "--crease",
            paramLabel = "DEGREES",
            description = "Draw edges whose faces differ by more than this. Default: 30.")
    Double crease = Options.USUAL.creaseDegrees();

    @Option(
            names = "--edges",
            paramLabel = "WHICH",
            description = "features (the default), or all for every polygon edge as well.")
    Edges edges = Edges.FEATURES;

    @Option(
            names = "--hidden",
            paramLabel = "STYLE",
            description = "none (the default), dashed, or segments: real dashes, for plotters.")
    HiddenStyle hidden = HiddenStyle.NONE;

    @Option(names = "--fill", description = "Add each face's visible part as a shaded polygon.")
    boolean fill;

    @Option(
            names = "--weld",
            paramLabel = "FRACTION",
            description =
                    "Merge vertices and surfaces that are closer than this fraction of the model's diagonal. Default: the file's precision; 0 for none.")
    @Nullable
    Double weld;

    @Option(
            names = "--section",
            paramLabel = "PLANE",
            description = "Cut away everything on the eye's side of a plane: z=1.2, or A,B,C,D for Ax + By + Cz = D.")
    @Nullable
    Section section;

    @Option(
            names = "--cut-faces",
            paramLabel = "STYLE",
            description = "hatched or filled. Default: hatched, but filled with --fill.")
    @Nullable
    CutStyle cutStyle;

    @Option(
            names = "--page",
            paramLabel = "PAGE",
            description = "Real units: A4, A3-landscape, letter and the like, or WxH in millimetres.")
    @Nullable
    Page page;

    @Mixin
    ViewOptions viewOptions = new ViewOptions();

    @Mixin
    RunOptions run = new RunOptions();

    /** All that the time limit covers. */
    private record Result(Drawing drawing, Strokes strokes, ByteArrayOutputStream svg) {}

    @Override
    NamedScene read(String name, DoubleConsumer progress) {
        return NamedScene.loadForDrawing(name, progress);
    }

    @Override
    int run(Catalogue catalogue) {
        if (output == null && !run.json) {
            throw new BadInputException("nothing to write; give -o F.svg");
        }
        if (cutStyle != null && section == null) {
            throw new BadInputException("--cut-faces needs a --section");
        }
        Optional<OutputFile> file = Optional.ofNullable(output).map(path -> files.output(path, ".svg"));
        Options options = new Options(
                crease,
                edges == Edges.ALL,
                weld == null ? OptionalDouble.empty() : OptionalDouble.of(weld),
                fill,
                hidden != HiddenStyle.NONE || run.json,
                Optional.ofNullable(section));
        Runner runner = run.runner(Double.POSITIVE_INFINITY, 1);
        NamedScene scene = viewOptions.load(sceneName, this);
        View view = viewOptions
                .request()
                .viewOf(
                        scene.with(scene.scene().withLinesAsFaces()),
                        page == null ? ViewRequest.USUAL_SIZE : page.pictureSize(ViewRequest.USUAL_SIZE.across()));
        options.section().ifPresent(plane -> plane.requireSeenIn(view));
        status().show("finding the visible lines");
        Outcome<Result> outcome = runner.run(job -> draw(scene.scene(), view, options, job));
        if (outcome instanceof Outcome.Failed<Result> failed) {
            err().println("hsr: the drawing did not finish: " + failed.cause());
            return Hsr.NOT_RIGHT;
        }
        status().show("writing");
        Result result = outcome.result().orElseThrow();
        file.ifPresent(target -> target.write(result.svg::writeTo));
        report(scene, view, result.drawing, result.strokes);
        return Hsr.SUCCESS;
    }

    private Result draw(Scene scene, View view, Options options, Job job) {
        Drawing drawing = Drawing.of(scene, view, options, job);
        Strokes strokes = Strokes.of(drawing, job);
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        CutStyle cut = cutStyle != null ? cutStyle : fill ? CutStyle.FILLED : CutStyle.HATCHED;
        try {
            if (output != null) {
                Svg.write(drawing, strokes, hidden, cut, page, svg, job);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Result(drawing, strokes, svg);
    }

    private void report(NamedScene scene, View view, Drawing drawing, Strokes strokes) {
        List<String> notes = new ArrayList<>();
        if (section != null) {
            section.missOf(drawing.scene()).ifPresent(notes::add);
        }
        if (drawing.isTooCoarse()) {
            notes.add(Text.format(
                    "the coordinates are too coarse for the model's size: rounding may part faces by %.2g, but only those"
                            + " within %.2g are welded, to keep thin things; export more digits, or give --weld",
                    drawing.roundingDistance(), drawing.weldDistance()));
        }
        notes.forEach(words -> note(scene.name() + ": " + words));
        notes.addAll(0, scene.model().notes());
        int strokeCount =
                strokes.visible().values().stream().mapToInt(List::size).sum();
        if (run.json) {
            Json.print(
                    new Printed(
                            Json.Setting.of(
                                    scene,
                                    view,
                                    viewOptions
                                            .request()
                                            .aimOf(scene.with(scene.scene().withLinesAsFaces()), view),
                                    IdKind.FACE,
                                    notes),
                            strokes.visibleLength(),
                            strokes.hiddenLength(),
                            strokeCount,
                            strokes.hidden().size(),
                            drawing.regions().size(),
                            drawing.cutFaces().size(),
                            drawing.weldDistance()),
                    out());
        } else {
            out().println("Wrote " + output + " with " + Text.count(strokeCount, "visible stroke")
                    + (fill ? " and " + Text.count(drawing.regions().size(), "filled face") : "")
                    + (section == null
                            ? ""
                            : "; the section has "
                                    + Text.count(drawing.cutFaces().size(), "cut face"))
                    + (drawing.lines().isEmpty() ? "; no line is in view." : "."));
        }
    }
}
