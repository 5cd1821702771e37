package hsr.cli;

import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.harness.Runner;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.kit.laws.AlgorithmExamination;
import hsr.kit.laws.Hunt;
import hsr.kit.laws.Program;
import hsr.kit.laws.ProgramExamination;
import hsr.kit.scenes.Draw;
import hsr.kit.scenes.Kind;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "fuzz", description = "Hunt for a scene on which an algorithm or a program is wrong, and shrink it.")
final class FuzzCommand extends Subcommand {
    private static final double USUAL_TIMEOUT = 20;

    @Option(names = "--algorithms", paramLabel = "A,B", description = "Default: every exact algorithm but reference.")
    @Nullable
    String algorithms;

    @Option(
            names = "--command",
            paramLabel = "'PROGRAM {scene} {matrix} {size} {ids}'",
            description =
                    "Test a program instead. It reads the OBJ file {scene} and writes {ids}, {depth} or both as .npy.")
    @Nullable
    String command;

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description = "Stop after this long. Default: 1, unless --scenes is given.")
    @Nullable
    Double minutes;

    @Option(names = "--scenes", paramLabel = "N", description = "Stop after this many scenes.")
    @Nullable
    Long scenes;

    @Option(names = "--seed", paramLabel = "N", description = "Default: a fresh one.")
    long seed = new Random().nextInt(Integer.MAX_VALUE);

    @Option(
            names = "--kinds",
            paramLabel = "A,B",
            description = "Kinds of scene (see 'hsr list'), level1 to level3, or all.")
    @Nullable
    String kinds;

    @Option(names = "--replay", paramLabel = "KIND:SEED", description = "Try every law on this one scene.")
    @Nullable
    String replay;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where a find is saved. Default: hsr-findings.")
    Path folder = Path.of("hsr-findings");

    @Option(names = "--cull", description = "The program drops back faces.")
    boolean cull;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    int run(Catalogue catalogue) {
        Runner limits = run.runner(USUAL_TIMEOUT, 1);
        List<Entrant> entrants = algorithms == null ? catalogue.defaults() : catalogue.findAll(algorithms);
        Supplier<Hunt.Examination> examinations =
                command == null ? ofAlgorithms(entrants, catalogue, limits) : ofProgram(command, limits);
        String subject = command != null
                ? "the program"
                : entrants.stream().map(Entrant::label).collect(Collectors.joining(", "));
        OutputFile.requireFolderCanBeMade(folder);
        Hunt.Result result = replay != null
                ? new Hunt.Result(1, examinations.get().of(Draw.parse(replay)))
                : hunt(examinations, subject, limits.threads());
        Optional<String> report = result.finding().map(finding -> finding.saveIn(folder));
        if (run.json) {
            Map<String, @Nullable Object> json = new LinkedHashMap<>();
            json.put("found", report.isPresent());
            json.put("seed", seed);
            json.put("scenes", result.scenes());
            json.put("report", report.orElse(null));
            Json.print(json, out());
        } else {
            out().println(report.orElse("Found nothing") + (report.isPresent() ? "\nFound" : "") + " in "
                    + Text.count(result.scenes(), "scene") + ".");
        }
        return report.isPresent() ? Hsr.NOT_RIGHT : Hsr.SUCCESS;
    }

    private Hunt.Result hunt(Supplier<Hunt.Examination> examinations, String subject, int threads) {
        double limit = minutes != null ? minutes : scenes != null ? Double.POSITIVE_INFINITY : 1;
        long most = Objects.requireNonNullElse(scenes, Long.MAX_VALUE);
        RunOptions.requirePositive("--minutes", limit);
        RunOptions.requirePositive("--scenes", most);
        List<Kind> chosen = kinds != null
                ? Kind.named(kinds)
                : Arrays.stream(Kind.values())
                        .filter(kind -> command == null || !kind.needsDoubles())
                        .toList();
        (run.json ? err() : out()).println("Hunting with --seed " + seed + " in " + subject + ".");
        long start = System.nanoTime();
        return new Hunt(chosen, seed)
                .run(
                        examinations,
                        number -> {
                            status().show(() -> "trying scene " + Text.whole(number + 1));
                            return number < most && (number == 0 || (System.nanoTime() - start) / 60e9 < limit);
                        },
                        threads);
    }

    private Supplier<Hunt.Examination> ofAlgorithms(List<Entrant> entrants, Catalogue catalogue, Runner limits) {
        if (cull || !judging.words().isEmpty()) {
            throw new BadInputException(
                    "algorithms are held to the exact answer; --cull, --allow and the conventions are for --command");
        }
        return () -> new AlgorithmExamination(entrants, catalogue.judge(), limits.timeoutSeconds(), replay != null);
    }

    private Supplier<Hunt.Examination> ofProgram(String template, Runner limits) {
        if (algorithms != null) {
            throw new BadInputException("give --algorithms or --command, not both");
        }
        ProgramExamination.Terms terms = new ProgramExamination.Terms(
                judging.convention(run.givenIdKind),
                judging.allowance(),
                cull,
                limits.timeoutSeconds(),
                judging.words());
        try {
            Program program = new Program(template);
            return () -> new ProgramExamination(program, terms);
        } catch (BadInputException e) {
            throw e.in("--command");
        }
    }
}
