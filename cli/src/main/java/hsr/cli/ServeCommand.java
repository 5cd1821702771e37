package hsr.cli;

import hsr.harness.Catalogue;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.check.Planes;
import hsr.harness.check.Submission;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.programs.Images;
import hsr.programs.Words;
import hsr.programs.worker.Server;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "worker",
        description =
                "Render and judge images for another program, by the worker protocol on standard input and output.")
final class ServeCommand extends Subcommand {
    /** Those of {@code hsr check} that a request for a verdict may have. */
    static final class TestOptions {
        @Mixin
        JudgingOptions judging = new JudgingOptions();

        @Option(names = "--allow-empty")
        boolean allowsEmpty;
    }

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "Default: meshlet, which is the quickest for many views.")
    String algorithm = "meshlet";

    @Override
    int run(Catalogue catalogue) {
        Algorithm chosen = catalogue.find(algorithm).algorithm();
        // What a plug-in prints would be garbage on the pipe.
        System.setOut(System.err);
        try {
            new Server(
                            chosen,
                            (scene, view, options, images) -> verdict(catalogue, scene, view, options, images),
                            System.in,
                            new FileOutputStream(FileDescriptor.out))
                    .serve();
        } catch (BadInputException e) {
            throw e.in("standard input");
        } catch (IOException e) {
            throw new BadInputException("the other program has gone: " + e.getMessage(), e);
        }
        return Hsr.SUCCESS;
    }

    private static String verdict(Catalogue catalogue, Scene scene, View view, String words, Images images) {
        if (images.ids() == null && images.depths() == null) {
            throw new BadInputException("nothing to check; send ids, depths or both");
        }
        TestOptions options = parse(words);
        Renderer exact = catalogue.quickestForOneFrame().algorithm().prepare(scene, new Job());
        Judgement judgement = new Judgement(
                NamedScene.of("the scene", scene),
                view,
                Planes.OF_MATRIX,
                Submission.of(
                        images.ids(), images.depths(), options.judging.conventions.convention(IdKind.TRIANGLE), view),
                any -> exact.render(any, new Job(Runtime.getRuntime().availableProcessors())));
        return Json.of(judgement
                .report(options.judging.allowance(), options.allowsEmpty, Optional.empty())
                .toJson());
    }

    private static TestOptions parse(String words) {
        TestOptions options = new TestOptions();
        CommandLine parser = new CommandLine(options).setExpandAtFiles(false);
        Converters.registerWith(parser);
        try {
            parser.parseArgs(Words.in(words).toArray(String[]::new));
        } catch (ParameterException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
        return options;
    }
}
