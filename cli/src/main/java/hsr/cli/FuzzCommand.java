package hsr.cli;

import hsr.checking.fuzz.AlgorithmExamination;
import hsr.checking.fuzz.AllowanceExamination;
import hsr.checking.fuzz.Candidate;
import hsr.checking.fuzz.Finding;
import hsr.checking.fuzz.Hunt;
import hsr.checking.fuzz.Lead;
import hsr.checking.fuzz.MeshExamination;
import hsr.checking.pixels.Allowance;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Kind;
import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.harness.Runner;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.programs.Program;
import hsr.programs.worker.Workers;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "fuzz", description = "Hunt for a scene on which an algorithm or a program is wrong, and shrink it.")
final class FuzzCommand extends Subcommand {
    record Printed(
            boolean found,
            @Nullable Boolean repeats,
            long seed,
            long scenes,
            @Nullable String report) {}

    private static final int MOST_FACES = 250_000;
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

    @Option(
            names = "--faces",
            paramLabel = "N",
            description =
                    "Cut each scene into a mesh of at least N triangles, and check that each algorithm gives the z-buffer's image.")
    @Nullable
    Integer faces;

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
    WorkerOptions workerOptions = new WorkerOptions();

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    int run(Catalogue catalogue) {
        Runner limits = run.runner(USUAL_TIMEOUT, 1);
        try (Workers workers = new Workers(limits.timeoutSeconds())) {
            return workerOptions.commands.isEmpty() ? huntIn(catalogue, limits) : huntIn(workers, catalogue, limits);
        }
    }

    private int huntIn(Catalogue catalogue, Runner limits) {
        List<Entrant> entrants = entrants(catalogue);
        Supplier<Hunt.Examination> examinations = faces != null
                ? onMeshes(entrants, catalogue, limits.timeoutSeconds(), faces)
                : command == null
                        ? ofAlgorithms(entrants, catalogue.judge(), limits.timeoutSeconds())
                        : ofProgram(command, catalogue.judge(), limits.timeoutSeconds());
        return report(
                examinations, command != null ? "the program" : labelsOf(entrants), hasAllowance(), limits.threads());
    }

    private int huntIn(Workers workers, Catalogue catalogue, Runner limits) {
        if (command != null
                || faces != null
                || cull
                || !judging.conventions.words().isEmpty()) {
            throw new BadInputException(
                    "a worker follows the protocol; leave out --command, --faces, --cull, --renderer and the conventions");
        }
        List<Entrant> others = algorithms == null ? List.of() : workerOptions.algorithmsIn(algorithms, catalogue);
        others.forEach(Subcommand::requireAvailable);
        Allowance allowance = judging.allowance();
        List<Entrant> greeted = workerOptions.open(workers, catalogue);
        boolean areExact =
                greeted.stream().allMatch(entrant -> entrant.algorithm().isExact());
        workers.close();
        // Each thread has processes of its own.
        Supplier<Hunt.Examination> examinations = () -> new AllowanceExamination(
                Stream.concat(workerOptions.open(workers, catalogue).stream(), others.stream())
                        .map(entrant -> Candidate.of(entrant, allowance))
                        .toList(),
                allowance,
                catalogue.judge().algorithm(),
                limits.timeoutSeconds());
        return report(
                examinations,
                labelsOf(Stream.concat(greeted.stream(), others.stream()).toList()),
                hasAllowance() || !areExact,
                limits.threads());
    }

    private static String labelsOf(List<Entrant> entrants) {
        return entrants.stream().map(Entrant::label).collect(Collectors.joining(", "));
    }

    private int report(Supplier<Hunt.Examination> examinations, String subject, boolean inFloats, int threads) {
        OutputFile.requireFolderCanBeMade(folder);
        Hunt.Result result = replay != null
                ? new Hunt.Result(1, examinations.get().of(Draw.parse(replay)).map(Lead::follow))
                : hunt(examinations, subject, inFloats, threads);
        Optional<String> report = result.finding().map(finding -> finding.saveIn(folder));
        if (run.json) {
            Json.print(
                    new Printed(
                            report.isPresent(),
                            result.finding().map(Finding::repeats).orElse(null),
                            seed,
                            result.scenes(),
                            report.orElse(null)),
                    out());
        } else {
            out().println(report.orElse("Found nothing") + (report.isPresent() ? "\nFound" : "") + " in "
                    + Text.count(result.scenes(), "scene") + ".");
        }
        return report.isPresent() ? Hsr.NOT_RIGHT : Hsr.SUCCESS;
    }

    private Hunt.Result hunt(Supplier<Hunt.Examination> examinations, String subject, boolean inFloats, int threads) {
        double limit = minutes != null ? minutes : scenes != null ? Double.POSITIVE_INFINITY : 1;
        long most = Objects.requireNonNullElse(scenes, Long.MAX_VALUE);
        RunOptions.requirePositive("--minutes", limit);
        RunOptions.requirePositive("--scenes", most);
        List<Kind> chosen = kinds != null
                ? Kind.named(kinds, inFloats)
                : Arrays.stream(Kind.values())
                        .filter(kind -> !inFloats || !kind.needsDoubles())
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

    private boolean hasAllowance() {
        return command != null || !judging.allow.isEmpty();
    }

    /** An allowance is for the plug-ins, unless algorithms are named. */
    private List<Entrant> entrants(Catalogue catalogue) {
        if (algorithms != null) {
            return catalogue.findAll(algorithms);
        }
        return hasAllowance() ? pluggedIn(catalogue) : catalogue.defaults();
    }

    private Supplier<Hunt.Examination> onMeshes(
            List<Entrant> entrants, Catalogue catalogue, double timeout, int triangles) {
        if (command != null || cull || !judging.words().isEmpty()) {
            throw new BadInputException(
                    "--faces is for exact algorithms in Java; leave out --command, --cull, --allow and the conventions");
        }
        if (triangles < 1 || triangles > MOST_FACES) {
            throw new BadInputException("--faces must be from 1 to " + Text.whole(MOST_FACES) + ", not " + triangles);
        }
        entrants.forEach(Subcommand::requireAvailable);
        Entrant judge = catalogue.judge();
        UnaryOperator<Entrant> peerOf =
                entrant -> entrant.algorithm().name().equals(judge.label()) ? catalogue.find("ray-cast") : judge;
        return () -> new MeshExamination(entrants, peerOf, timeout, triangles);
    }

    private Supplier<Hunt.Examination> ofAlgorithms(List<Entrant> entrants, Entrant judge, double timeout) {
        if (cull || !judging.conventions.words().isEmpty()) {
            throw new BadInputException("--cull, --renderer and the conventions are for --command");
        }
        entrants.forEach(Subcommand::requireAvailable);
        if (!hasAllowance()) {
            return () -> new AlgorithmExamination(entrants, judge, timeout, replay != null);
        }
        if (entrants.isEmpty()) {
            throw new BadInputException(
                    "--allow needs a --command, a --plugin, a --worker or --algorithms to apply to");
        }
        Allowance allowance = judging.allowance();
        List<Candidate> candidates = entrants.stream()
                .map(entrant -> Candidate.of(entrant, allowance))
                .toList();
        return () -> new AllowanceExamination(candidates, allowance, judge.algorithm(), timeout);
    }

    private Supplier<Hunt.Examination> ofProgram(String template, Entrant judge, double timeout) {
        if (algorithms != null) {
            throw new BadInputException("give --algorithms or --command, not both");
        }
        Program program;
        try {
            program = new Program(template);
        } catch (BadInputException e) {
            throw e.in("--command");
        }
        Candidate candidate =
                Candidate.of(program, judging.conventions.convention(run.givenIdKind), cull, judging.words());
        Allowance allowance = judging.allowance();
        return () -> new AllowanceExamination(List.of(candidate), allowance, judge.algorithm(), timeout);
    }
}
