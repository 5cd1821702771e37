package hsr.cli;

import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Convention;
import hsr.frames.FrameFiles;
import hsr.frames.FramePaths;
import hsr.frames.FrameVerdict;
import hsr.frames.Stage;
import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.io.OutputFile;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Judge another renderer's ids or depths against the exact answer.")
final class CheckCommand extends Subcommand {

    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    String sceneName = "";

    @Option(
            names = "--ids",
            paramLabel = "F.npy",
            description =
                    "The renderer's id image. Its shape gives the size, unless --size does. With {frame} in the paths, or a batch, every frame is judged.")
    @Nullable
    Path ids;

    @Option(
            names = "--depth",
            paramLabel = "F.npy",
            description = "The renderer's depth image. Either may be a .npz or a PNG too.")
    @Nullable
    Path depth;

    @Option(
            names = {"-o", "--diff"},
            paramLabel = "F.png",
            description = "Write a picture of the wrong pixels, coloured by cause.")
    @Nullable
    Path diff;

    @Option(names = "--wrong", paramLabel = "F.csv", description = "List every wrong pixel with its cause and amount.")
    @Nullable
    Path wrong;

    @Option(names = "--junit", paramLabel = "F.xml", description = "Write JUnit XML, with a test for each frame.")
    @Nullable
    Path junit;

    @Option(
            names = "--batch-offset",
            negatable = true,
            description = "Each frame's ids count on from the last's. Default: only in a batch from PyTorch3D.")
    @Nullable
    Boolean batchOffset;

    @Option(names = "--allow-empty", description = "Judge even a view with nothing in it, where a blank image passes.")
    boolean allowsEmpty;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    ViewOptions viewOptions = new ViewOptions();

    @Mixin
    SeriesOptions series = new SeriesOptions();

    @Mixin
    RunOptions run = new RunOptions();

    /** A file that tells of one frame. */
    record Output(OutputFile file, Function<CheckReport, OutputFile.Content> content) {}

    @Override
    int run(Catalogue catalogue) {
        Convention convention = judging.conventions.convention(run.givenIdKind);
        Allowance allowance = judging.allowance();
        requireEnoughToJudge();
        boolean varies =
                viewOptions.frame == null && Stream.of(ids, depth, diff, wrong).anyMatch(FramePaths::varies);
        List<Output> outputs = varies ? List.of() : claimFiles(viewOptions.frame);
        Optional<OutputFile> junitFile = files.outputOfAllFrames(junit, ".xml");
        NamedScene scene = viewOptions.load(sceneName, this);
        List<NamedView> frames = viewOptions.request().framesOf(scene);
        Entrant exact = frames.size() > 1 ? catalogue.quickestForManyFrames() : catalogue.quickestForOneFrame();
        Stage stage = new Stage(exact, scene.scene(), run.runner(Double.POSITIVE_INFINITY, 1));
        FrameJudge judge = new FrameJudge(this, scene, stage, convention, allowance, frames.size() == 1);
        if (varies || frames.size() > 1) {
            Stream.of(diff, wrong).filter(Objects::nonNull).forEach(FramePaths::requireVaries);
            try (judge) {
                return new CheckSeries(this, scene, judge).run(series.shareOf(frames, viewOptions), junitFile);
            }
        }
        series.requireNone();
        FrameFiles written = files.frameFiles(true);
        status().show("judging");
        CheckReport report;
        try (judge) {
            report = judge.report(judge.open(frames.get(0)));
        }
        outputs.forEach(output -> written.write(output.file, output.content.apply(report)));
        junitFile.ifPresent(file -> file.write(out -> FrameVerdict.writeJUnit(
                sceneName, List.of(report.summary(frames.get(0).name())), out)));
        if (run.json) {
            Json.print(report.toJson(), out());
        } else {
            report.print(out(), diff != null, viewOptions.matrix == null);
        }
        return report.verdict().passed() ? Hsr.SUCCESS : Hsr.NOT_RIGHT;
    }

    /** Notes a frame's inputs, and gives its outputs. */
    List<Output> claimFiles(@Nullable String frame) {
        Stream.of(ids, depth)
                .filter(Objects::nonNull)
                .forEach(path -> files.input(frame == null ? path : FramePaths.of(path, frame)));
        List<Output> outputs = new ArrayList<>();
        if (diff != null) {
            outputs.add(new Output(files.ofFrame(frame).output(diff, ".png"), report -> report::writeDiff));
        }
        if (wrong != null) {
            outputs.add(new Output(files.ofFrame(frame).output(wrong, ".csv"), report -> report::writeCsv));
        }
        return outputs;
    }

    private void requireEnoughToJudge() {
        if (ids == null && depth == null) {
            throw new BadInputException("nothing to check; give --ids, --depth or both");
        }
        FrameJudge.requireOwnView(viewOptions.request());
    }
}
