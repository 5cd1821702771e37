package hsr.cli;

import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.grading.Examinee;
import hsr.grading.Grader;
import hsr.grading.PackFolder;
import hsr.grading.Scorecard;
import hsr.grading.pack.Pack;
import hsr.grading.sheet.ClassList;
import hsr.grading.sheet.JUnitXml;
import hsr.grading.sheet.ScorePage;
import hsr.io.FileFaults;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.Job;
import hsr.programs.Program;
import hsr.programs.Words;
import hsr.programs.worker.Worker;
import hsr.programs.worker.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "grade", description = "Test renderers skill by skill, on scenes where rounding cannot matter.")
final class GradeCommand extends Subcommand {
    private static final Pattern NAMED = Pattern.compile("(?s)([^\\s=/\\\\{}'\"]+)=(.*)");

    @Option(
            names = "--command",
            paramLabel = "'[NAME=]PROGRAM {scene} {matrix} {size} {ids}'",
            description =
                    "A program that reads the OBJ file {scene} and writes {ids} as .npy. It runs with your rights. May be repeated.")
    List<String> commands = new ArrayList<>();

    @Mixin
    WorkerOptions workerOptions = new WorkerOptions();

    @Option(names = "--algorithms", paramLabel = "A,B", description = "Default: those of the plug-ins.")
    @Nullable
    String algorithms;

    @Option(names = "--cull", description = "The commands drop back faces; grade that too.")
    boolean cull;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "F.html",
            description = "Write a page with the pictures of each failed skill.")
    @Nullable
    Path page;

    @Option(names = "--junit", paramLabel = "F.xml", description = "Write JUnit XML, with a test for each skill.")
    @Nullable
    Path junit;

    @Option(names = "--csv", paramLabel = "F.csv", description = "Write a row for each program.")
    @Nullable
    Path csv;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--export", paramLabel = "DIR", description = "Write the pack with its answers.")
    @Nullable
    Path export;

    @Option(names = "--seed", paramLabel = "N", description = "Another pack of the same kinds. Default: 1.")
    long seed = Pack.USUAL_SEED;

    @Option(names = "--threads", paramLabel = "N", description = "How many programs run at once. Default: all cores.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For each scene. Default: 10.")
    Double timeout = 10.0;

    @Mixin
    ConventionOptions conventions = new ConventionOptions();

    private interface Sheet {
        void write(Pack pack, List<Scorecard> cards, OutputStream out) throws IOException;
    }

    @Override
    int run(Catalogue catalogue) {
        RunOptions.requirePositive("--threads", threads);
        RunOptions.requirePositive("--timeout", timeout);
        Map<OutputFile, Sheet> sheets = new LinkedHashMap<>();
        Optional.ofNullable(page).ifPresent(path -> sheets.put(files.output(path, ".html"), ScorePage::write));
        Optional.ofNullable(junit).ifPresent(path -> sheets.put(files.output(path, ".xml"), JUnitXml::write));
        Optional.ofNullable(csv).ifPresent(path -> sheets.put(files.output(path, ".csv"), ClassList::write));
        Optional<PackFolder> folder = Optional.ofNullable(export).map(PackFolder::new);
        try (Workers workers = new Workers(timeout)) {
            List<Examinee> examinees = examinees(catalogue, workers);
            if (examinees.isEmpty() && (folder.isEmpty() || !sheets.isEmpty() || json)) {
                throw new BadInputException(
                        "nothing to grade; give a --command, a --worker, a --plugin or --algorithms");
            }
            Pack pack = Pack.of(seed);
            if (folder.isPresent()) {
                folder.get().write(cull ? pack.alwaysCulled() : pack);
                (json ? err() : out())
                        .println("Wrote " + Text.count(pack.exercises().size(), "scene") + " of " + pack.describe()
                                + " to " + export + ".");
            }
            return examinees.isEmpty() ? Hsr.SUCCESS : grade(examinees, pack, sheets);
        }
    }

    private int grade(List<Examinee> examinees, Pack pack, Map<OutputFile, Sheet> sheets) {
        List<Scorecard> cards = new Grader(pack)
                .grade(
                        examinees,
                        new Job(threads),
                        (examinee, skill) -> status().show(skill.title() + ": " + examinee.name()));
        // In a class, one program that was never built must not hold up the others.
        if (cards.size() == 1 && cards.get(0).notStarted().isPresent()) {
            throw new BadInputException(cards.get(0).notStarted().orElseThrow());
        }
        sheets.forEach((file, sheet) -> file.write(out -> sheet.write(pack, cards, out)));
        GradeReport report = new GradeReport(pack, cards);
        if (json) {
            Json.print(report.toJson(), out());
        } else {
            report.print(out(), page);
        }
        return report.passed() ? Hsr.SUCCESS : Hsr.NOT_RIGHT;
    }

    private List<Examinee> examinees(Catalogue catalogue, Workers workers) {
        if (commands.isEmpty() && (!conventions.words().isEmpty() || (cull && export == null))) {
            throw new BadInputException("--cull, --renderer and the conventions are for --command");
        }
        List<Examinee> examinees = new ArrayList<>();
        commands.stream().map(this::ofCommand).forEach(examinees::add);
        workerOptions
                .open(workers, catalogue)
                .forEach(entrant -> examinees.add(Examinee.of((Worker) entrant.algorithm())));
        List<Entrant> entrants =
                algorithms == null ? pluggedIn(catalogue) : workerOptions.algorithmsIn(algorithms, catalogue);
        entrants.forEach(Entrant::requireAvailable);
        entrants.forEach(entrant -> examinees.add(Examinee.of(entrant, timeout)));
        Set<String> names = new HashSet<>();
        for (Examinee examinee : examinees) {
            if (!names.add(examinee.name())) {
                throw new BadInputException("two programs are named " + FileFaults.quote(examinee.name())
                        + "; start each --command with NAME=");
            }
        }
        return examinees;
    }

    /** One with no name goes by its words, without those that hold a placeholder. */
    private Examinee ofCommand(String text) {
        Matcher named = NAMED.matcher(text);
        String command = named.matches() ? named.group(2) : text;
        try {
            String name = named.matches()
                    ? named.group(1)
                    : Words.in(command).stream()
                            .filter(word -> !word.contains("{"))
                            .collect(Collectors.joining(" "));
            return Examinee.of(
                    FileFaults.withoutControls(name),
                    new Program(command),
                    conventions.convention(null),
                    cull,
                    timeout);
        } catch (BadInputException e) {
            throw e.in("--command");
        }
    }
}
