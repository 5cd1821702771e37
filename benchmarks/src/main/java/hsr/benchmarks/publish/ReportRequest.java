package hsr.benchmarks.publish;

import hsr.benchmarks.analysis.Changes;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.model.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What {@code hsr report} does: merge runs, compare them with a baseline, or both.
 *
 * @param folders of runs, finished or not
 * @param output the folder for the merged results and their page
 * @param baseline the folder of the run to compare with
 */
public record ReportRequest(List<Path> folders, Optional<Path> output, Optional<Path> baseline) {
    /** Has a publication if there was an output, and changes if there was a baseline. */
    public record Answer(Optional<Publication> publication, Optional<Changes> changes) {}

    public ReportRequest {
        if (output.isEmpty() && baseline.isEmpty()) {
            throw new BadInputException("nothing to do; give -o DIR, --baseline OLD or both");
        }
    }

    public Answer run() {
        Optional<ResultsFolder> target = output.map(ResultsFolder::new);
        target.ifPresent(ResultsFolder::requireCanBeWritten);
        Results results = Results.merge(
                folders.stream().map(folder -> new ResultsFolder(folder).read()).toList());
        Optional<Changes> changes = baseline.map(old -> Changes.between(new ResultsFolder(old).read(), results));
        target.ifPresent(folder -> requireNothingLost(folder, results));
        return new Answer(target.map(folder -> Publication.write(results, changes, folder)), changes);
    }

    private static void requireNothingLost(ResultsFolder folder, Results results) {
        if (Files.exists(folder.resultsFile())
                && !Set.copyOf(results.cells()).containsAll(folder.read().cells())) {
            throw new BadInputException(
                            "it holds other results, which would be lost; list it among the folders, or use another")
                    .in(folder.path());
        }
    }
}
