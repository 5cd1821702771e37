package hsr.cli;

import hsr.checking.Catalogue;
import hsr.checking.pixels.KnownRenderer;
import hsr.frames.CheckRun;
import hsr.frames.Checking;
import hsr.frames.Stage;
import hsr.harness.Clip;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.ViewRequest;
import hsr.io.Text;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.List;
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
            description =
                    "Each frame's ids continue from the previous frame's. Default: only in a batch from PyTorch3D.")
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

    @Override
    int run(Catalogue catalogue) {
        Checking checking =
                new Checking(judging.conventions.convention(run.givenIdKind), judging.allowance(), allowsEmpty);
        boolean isFromPytorch3d =
                viewOptions.clip == Clip.PYTORCH3D || judging.conventions.renderer == KnownRenderer.PYTORCH3D;
        Boolean countsOn = (batchOffset != null || isFromPytorch3d) ? batchOffset : Boolean.FALSE;
        CheckRun check = new CheckRun(
                new CheckRun.Request(checking, ids, depth, countsOn, diff, wrong, junit, series.of(viewOptions, this)),
                files);
        NamedScene scene = viewOptions.load(sceneName, this);
        ViewRequest view = viewOptions.request();
        List<NamedView> frames = view.framesOf(scene);
        Stage stage = new Stage(scene, catalogue, run.runner(Double.POSITIVE_INFINITY, 1), frames.size());
        if (check.isSeriesOf(frames)) {
            return conclude(SeriesReport.of(
                    check.runSeries(stage, view, frames, status()::show), sceneName, checking.allowance()));
        }
        status().show("judging");
        CheckRun.Judged judged = check.runOne(stage, view, frames.get(0));
        CheckReport report = new CheckReport(scene, judged.ruling(), judged.hint());
        if (run.json) {
            Json.print(report.toJson(), out());
        } else {
            report.print(out(), diff != null, view.matrix() == null);
        }
        return report.ruling().passed() ? Hsr.SUCCESS : Hsr.NOT_RIGHT;
    }

    private int conclude(SeriesReport report) {
        String firstError = String.valueOf(report.frames().get(0).error());
        if (report.framesNotJudged() == report.frames().size()) {
            throw new BadInputException(firstError);
        }
        if (run.json) {
            Json.print(report, out());
        } else {
            report.print(out());
        }
        if (report.framesNotJudged() > 0) {
            throw new BadInputException(
                    firstError + "; " + Text.count(report.framesNotJudged(), "frame") + " could not be judged");
        }
        return report.passed() ? Hsr.SUCCESS : Hsr.NOT_RIGHT;
    }
}
