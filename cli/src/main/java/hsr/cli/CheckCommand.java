package hsr.cli;

import hsr.harness.Catalogue;
import hsr.harness.NamedScene;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.harness.check.Allowance;
import hsr.harness.check.Convention;
import hsr.harness.check.DiffPicture;
import hsr.harness.check.Planes;
import hsr.harness.check.Submission;
import hsr.harness.check.Verdict;
import hsr.io.ArrayImage;
import hsr.io.DepthKind;
import hsr.io.OutputFile;
import hsr.io.Png;
import hsr.io.Shader;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.View;
import java.nio.file.Path;
import java.util.Optional;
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
            description = "The renderer's id image. Its shape gives the size, unless --size does.")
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

    @Option(names = "--allow-empty", description = "Judge even a view with nothing in it, where a blank image passes.")
    boolean allowsEmpty;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    ViewOptions viewOptions = new ViewOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    int run(Catalogue catalogue) {
        Convention convention = judging.conventions.convention(run.givenIdKind);
        Allowance allowance = judging.allowance();
        Path anyImage = requireEnoughToJudge();
        files.input(ids);
        files.input(depth);
        Optional<OutputFile> diffFile = Optional.ofNullable(diff).map(path -> files.output(path, ".png"));
        Optional<OutputFile> wrongFile = Optional.ofNullable(wrong).map(path -> files.output(path, ".csv"));
        NamedScene scene = viewOptions.load(sceneName, this);
        View view = viewOptions.request().uncheckedViewOf(scene, () -> pixelsOf(anyImage));
        Planes planes = viewOptions.request().planes(scene, view);
        requireKnownDepthRange(convention, planes);
        Submission submission = Submission.read(ids, depth, convention, view);
        status().show("judging");
        CheckReport report = new Judgement(scene, view, planes, submission, any -> exactImage(catalogue, scene, any))
                .report(allowance, allowsEmpty, viewOptions.request().objectionTo(view));
        Verdict verdict = report.verdict();
        View eachSample = view.withSamples(1, 1).withSize(view.columns(), view.rows());
        diffFile.ifPresent(file -> file.write(out -> Png.write(
                DiffPicture.of(new Shader(scene.scene(), eachSample).shade(report.exact()), verdict.misses()), out)));
        wrongFile.ifPresent(file -> file.write(report::writeCsv));
        if (run.json) {
            Json.print(report.toJson(), out());
        } else {
            report.print(out(), diff != null);
        }
        return verdict.passed() ? Hsr.SUCCESS : Hsr.NOT_RIGHT;
    }

    /** Returns one of the images. */
    private Path requireEnoughToJudge() {
        Path image = ids != null ? ids : depth;
        if (image == null) {
            throw new BadInputException("nothing to check; give --ids, --depth or both");
        }
        if (!viewOptions.request().isExplicit()) {
            throw new BadInputException(
                    "check needs the renderer's own view; give --matrix, --camera, or --eye, --target and --fov or --ortho");
        }
        return image;
    }

    private void requireKnownDepthRange(Convention convention, Planes planes) {
        if (depth != null
                && !planes.areGiven()
                && (convention.depthKind() == DepthKind.NDC || convention.depthKind() == DepthKind.WINDOW)) {
            throw new BadInputException(
                    "depths of this --depth-kind depend on the clipping planes; give --near and --far");
        }
    }

    private Size pixelsOf(Path image) {
        int[] sides = ArrayImage.sizeOf(image, ids != null ? "ids" : "depth");
        return new Size(sides[0] / viewOptions.samples.across(), sides[1] / viewOptions.samples.down());
    }

    private IdImage exactImage(Catalogue catalogue, NamedScene scene, View view) {
        Runner runner = run.runner(Double.POSITIVE_INFINITY, 1);
        Outcome<IdImage> outcome = runner.run(catalogue.quickestForOneFrame().algorithm(), scene.scene(), view);
        if (outcome instanceof Outcome.Failed<IdImage> failed) {
            throw new BadInputException("the exact image could not be made: " + failed.cause()).in(sceneName);
        }
        return outcome.result().orElseThrow();
    }
}
