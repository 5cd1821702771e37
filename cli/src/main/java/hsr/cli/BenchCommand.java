package hsr.cli;

import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.benchmarks.run.Bench;
import hsr.benchmarks.study.Overrides;
import hsr.benchmarks.study.Study;
import hsr.benchmarks.study.StudyFile;
import hsr.checking.Catalogue;
import hsr.harness.Shard;
import hsr.io.FileNames;
import hsr.io.TemporaryFolder;
import hsr.io.Text;
import hsr.programs.worker.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bench", description = "Time the algorithms with JMH, and write a report. Run it again to resume.")
final class BenchCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "STUDY",
            description =
                    "A built-in study (see 'hsr list'), a JSON file, or a folder of results whose studies are to be repeated. Default: the quick tour.")
    List<String> names = List.of(StudyFile.QUICK_TOUR);

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder for the results, their page, and figures and tables for a paper.")
    Path output = Path.of("");

    @Option(names = "--algorithms", paramLabel = "A,B", description = "In place of the study's own.")
    @Nullable
    String algorithms;

    @Mixin
    WorkerOptions workerOptions = new WorkerOptions();

    @Option(
            names = "--mesh",
            paramLabel = "SCENE",
            description = "Your own model, in place of the mesh of a study that has one, as race does.")
    @Nullable
    String mesh;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Measure only part I of N, counted from 1. 'hsr report' merges the parts.")
    Shard shard = Shard.ALL;

    @Option(names = "--quick", description = "Short iterations and one fork; the report says so.")
    boolean quick;

    @Option(names = "--forks", paramLabel = "N", description = "For each cell, in place of the study's own number.")
    @Nullable
    Integer forks;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "For each preparation and each frame, in place of the study's own.")
    @Nullable
    Double timeout;

    @Option(
            names = "--dry-run",
            description = "Check the studies, list the cells that are left, and estimate their time.")
    boolean dryRun;

    @Override
    int run(Catalogue catalogue) {
        RunOptions.requirePositive("--forks", Objects.requireNonNullElse(forks, 1));
        RunOptions.requirePositive("--timeout", Objects.requireNonNullElse(timeout, 1.0));
        Overrides overrides = new Overrides(
                quick,
                forks == null ? OptionalInt.empty() : OptionalInt.of(forks),
                timeout == null ? OptionalDouble.empty() : OptionalDouble.of(timeout),
                algorithms == null ? List.of() : Catalogue.labelsIn(algorithms),
                plugins,
                workerOptions.commands,
                Optional.ofNullable(mesh));
        // Opening starts no process, and refuses a name that is taken.
        workerOptions.open(new Workers(1), catalogue);
        Map<String, Results> earlier = new LinkedHashMap<>();
        List<Study> studies = new ArrayList<>();
        for (String name : names) {
            if (isFolderOfResults(name)) {
                Results results = new ResultsFolder(FileNames.pathOf(name)).read();
                earlier.put(name, results);
                results.studies()
                        .forEach(plan -> studies.add(
                                StudyFile.repeat(plan.topic(), results.recipeOf(plan), parent.catalogue(), overrides)));
            } else {
                studies.add(StudyFile.read(name, parent.catalogue(), overrides));
            }
        }
        ResultsFolder folder = new ResultsFolder(output);
        try {
            Bench bench = new Bench(studies, shard, folder);
            BenchProgress progress = new BenchProgress(bench.cellCount(), bench.cellsLeft(), status(), out());
            status().show("checking the scenes and views");
            bench.rehearse(progress::waitingForMachine);
            out().println(studies.stream().map(study -> study.topic().title()).collect(Collectors.joining(", ")) + ": "
                    + Text.count(bench.cellCount(), "cell") + ", "
                    + bench.cellsLeft().size() + " left to measure.");
            earlier.forEach((name, results) -> out().println(changes(name, results, bench)));
            if (!bench.stale().isEmpty()) {
                out().println("Stale, since their code has changed: "
                        + Text.count(bench.stale().size(), "cell") + " of "
                        + bench.stale().stream()
                                .map(task -> task.cell().place().series())
                                .distinct()
                                .collect(Collectors.joining(", "))
                        + ". A run moves them to " + output.resolve("stale") + ".");
            }
            if (dryRun) {
                bench.cellsLeft()
                        .forEach(task -> out().println((studies.size() > 1
                                        ? task.study().topic().name() + ": "
                                        : "")
                                + task.describe()));
                out().println("Estimated time: " + bench.forecast() + ".");
            } else {
                bench.run(progress, results -> ReportCommand.publish(results, Optional.empty(), folder, out()));
            }
        } catch (IOException e) {
            throw TemporaryFolder.fault(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        return Hsr.SUCCESS;
    }

    /** A built-in study keeps its name even beside a folder that is called the same; ./NAME is the folder. */
    private static boolean isFolderOfResults(String name) {
        return !StudyFile.builtInNames().contains(name) && Files.isDirectory(FileNames.pathOf(name));
    }

    private static String changes(String name, Results earlier, Bench bench) {
        if (earlier.studies().stream().anyMatch(plan -> plan.recipe() == null)) {
            return name + " is from 0.1.0, and does not tell whether its models or plug-ins have changed.";
        }
        List<String> changed = bench.filesChangedSince(earlier);
        return changed.isEmpty()
                ? "No model or plug-in has changed since " + name + "."
                : "Changed since " + name + ": " + String.join(", ", changed) + ".";
    }
}
