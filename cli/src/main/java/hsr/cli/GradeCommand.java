package hsr.cli;

import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.grading.Grader;
import hsr.grading.PackFolder;
import hsr.grading.Scorecard;
import hsr.grading.pack.Pack;
import hsr.grading.sheet.ClassList;
import hsr.grading.sheet.JUnitXml;
import hsr.grading.sheet.ScorePage;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.Job;
import hsr.programs.worker.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "grade", description = "Test renderers skill by skill, on scenes where rounding cannot matter.")
final class GradeCommand extends Subcommand {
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
            List<Entrant> entrants = entrants(catalogue, workers);
            if (entrants.isEmpty() && (folder.isEmpty() || !sheets.isEmpty() || json)) {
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
            return entrants.isEmpty() ? Hsr.SUCCESS : grade(entrants, pack, sheets);
        }
    }

    private int grade(List<Entrant> entrants, Pack pack, Map<OutputFile, Sheet> sheets) {
        List<Scorecard> cards = new Grader(pack, timeout)
                .grade(
                        entrants,
                        new Job(threads),
                        (entrant, skill) -> status().show(skill.title() + ": " + entrant.label()));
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

    private List<Entrant> entrants(Catalogue catalogue, Workers workers) {
        if (commands.isEmpty() && (!conventions.words().isEmpty() || (cull && export == null))) {
            throw new BadInputException("--cull, --renderer and the conventions are for --command");
        }
        List<Entrant> entrants = new ArrayList<>();
        commands.forEach(text -> entrants.add(Entrant.of(conventions.rendererOf(text, null, cull, timeout))));
        entrants.addAll(workerOptions.open(workers, catalogue));
        entrants.addAll(algorithms == null ? pluggedIn(catalogue) : workerOptions.algorithmsIn(algorithms, catalogue));
        return entrants;
    }
}
