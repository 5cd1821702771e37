package hsr.cli;

import hsr.benchmarks.analysis.Changes;
import hsr.benchmarks.paper.Paper;
import hsr.benchmarks.report.Report;
import hsr.benchmarks.report.SummaryCsv;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.checking.Catalogue;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.Labels;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Merge the results of bench runs into one report, or compare them with a baseline.")
final class ReportCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "DIR", description = "Folders that bench wrote, finished or not.")
    List<Path> folders = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder for the merged results and their page.")
    @Nullable
    Path output;

    @Option(
            names = "--baseline",
            paramLabel = "OLD",
            description = "Say what is faster or slower than in this folder, beyond the noise.")
    @Nullable
    Path baseline;

    @Override
    int run(Catalogue catalogue) {
        if (output == null && baseline == null) {
            throw new BadInputException("nothing to do; give -o DIR, --baseline OLD or both");
        }
        Optional<ResultsFolder> target = Optional.ofNullable(output).map(ResultsFolder::new);
        target.ifPresent(ResultsFolder::requireCanBeWritten);
        Results results = Results.merge(
                folders.stream().map(folder -> new ResultsFolder(folder).read()).toList());
        Optional<Changes> changes =
                Optional.ofNullable(baseline).map(old -> Changes.between(new ResultsFolder(old).read(), results));
        target.ifPresent(folder -> {
            if (Files.exists(folder.resultsFile())
                    && !Set.copyOf(results.cells()).containsAll(folder.read().cells())) {
                throw new BadInputException(
                                "it holds other results, which would be lost; list it among the folders, or use another")
                        .in(folder.path());
            }
            publish(results, changes, folder, out());
        });
        changes.ifPresent(this::print);
        return Hsr.SUCCESS;
    }

    private void print(Changes changes) {
        Table table = new Table("lll");
        changes.changes().stream()
                .filter(change -> change.verdict() != Changes.Verdict.WITHIN_NOISE)
                .forEach(change -> table.row(
                        Labels.of(change.verdict()),
                        change.ratio()
                                .map(ratio -> "time × " + ratio.describe())
                                .orElse(""),
                        change.what() + (change.remark().isEmpty() ? "" : " (" + change.remark() + ")")));
        table.print(out());
        out().println(changes.summary());
    }

    /** Writes the results and their page, and prints the findings. */
    static void publish(Results results, Optional<Changes> changes, ResultsFolder folder, PrintWriter out) {
        Report report = Report.of(results, changes);
        List<Path> copies = new ArrayList<>(folder.write(results));
        Path page = folder.pageFile();
        folder.write(page, report::write).ifPresent(copies::add);
        folder.write(folder.summaryFile(), csv -> SummaryCsv.write(results, csv))
                .ifPresent(copies::add);
        copies.addAll(new Paper(report).writeTo(folder.paperFolder()));
        for (Report.Section section : report.sections()) {
            for (Report.Part part : section.parts().stream()
                    .filter(any -> !any.findings().isEmpty())
                    .toList()) {
                out.println();
                out.println(section.title() + ": " + part.title());
                part.findings().forEach(finding -> out.println("  " + finding));
            }
        }
        long missing =
                results.studies().stream().mapToLong(results::missingFrom).sum();
        out.println();
        tellOf(copies, out);
        out.println("Wrote " + page + ", with summary.csv, paper/all.tex and the raw results beside it."
                + (missing == 0 ? "" : " Not measured yet: " + Text.count(missing, "cell") + "."));
    }

    /** Says where the copies are of files that had to be replaced, with one line for a folder. */
    static void tellOf(List<Path> copies, PrintWriter out) {
        copies.stream()
                .collect(Collectors.groupingBy(Path::getParent, LinkedHashMap::new, Collectors.toList()))
                .forEach((folder, files) -> out.println("Kept a copy of what may have been edited: " + files.get(0)
                        + (files.size() == 1 ? "." : ", and " + (files.size() - 1) + " more in " + folder + ".")));
    }
}
