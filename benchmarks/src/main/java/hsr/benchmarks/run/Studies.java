package hsr.benchmarks.run;

import hsr.benchmarks.results.FileHash;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.benchmarks.study.Overrides;
import hsr.benchmarks.study.Study;
import hsr.benchmarks.study.StudyFile;
import hsr.checking.Catalogue;
import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.model.BadInputException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The studies that a request names, some of which may repeat earlier runs. */
public record Studies(List<Study> all, List<Repeat> repeats) {
    /**
     * A folder of results whose studies are run again.
     *
     * @param changedFiles the models, plug-ins and workers that have changed since; absent if it holds no checksums
     */
    public record Repeat(String folder, Optional<List<String>> changedFiles) {}

    static Studies read(List<String> names, Overrides overrides, Ingredients ingredients) {
        Catalogue catalogue = Catalogue.installed();
        List<Study> all = new ArrayList<>();
        List<Repeat> repeats = new ArrayList<>();
        for (String name : names) {
            if (isFolderOfResults(name)) {
                Results earlier = new ResultsFolder(FileNames.pathOf(name)).read();
                List<Study> again = earlier.studies().stream()
                        .map(plan -> StudyFile.repeat(plan.topic(), earlier.recipeOf(plan), catalogue, overrides))
                        .toList();
                all.addAll(again);
                repeats.add(new Repeat(name, changedSince(earlier, again, ingredients)));
            } else {
                all.add(StudyFile.read(name, catalogue, overrides));
            }
        }
        Set<String> seen = new HashSet<>();
        for (Study study : all) {
            if (!seen.add(study.topic().name())) {
                throw new BadInputException("two studies are named "
                        + FileFaults.quote(study.topic().name()));
            }
        }
        return new Studies(List.copyOf(all), List.copyOf(repeats));
    }

    /** A built-in study keeps its name even beside a folder that is called the same; ./NAME is the folder. */
    private static boolean isFolderOfResults(String name) {
        return !StudyFile.builtInNames().contains(name) && Files.isDirectory(FileNames.pathOf(name));
    }

    private static Optional<List<String>> changedSince(Results earlier, List<Study> again, Ingredients ingredients) {
        if (earlier.studies().stream().anyMatch(plan -> plan.recipe() == null)) {
            return Optional.empty();
        }
        return Optional.of(again.stream()
                .flatMap(study -> earlier.cellsOf(study.topic()).stream()
                        .flatMap(result -> ingredients.changedSince(study, result)))
                .map(FileHash::name)
                .distinct()
                .toList());
    }
}
