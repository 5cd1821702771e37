package hsr.benchmarks.run;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.benchmarks.results.FileHash;
import hsr.benchmarks.results.Machine;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Fingerprint;
import hsr.benchmarks.study.Study;
import hsr.checking.Catalogue;
import hsr.checking.Plugins;
import hsr.harness.NamedScene;
import hsr.harness.Shard;
import hsr.harness.Status;
import hsr.io.FileFaults;
import hsr.io.Sha256;
import hsr.io.TemporaryFolder;
import hsr.model.BadInputException;
import hsr.model.Heap;
import hsr.programs.worker.WorkerCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs studies into a folder, and resumes from the cells that are there. */
@SuppressWarnings("try") // A turn is held, not used.
public final class Bench {
    /** Is told how a run goes. */
    public interface Progress {
        void starting(Task task);

        void waitingForMachine();

        /** Of files that had to be replaced, and were not as hsr wrote them. */
        void kept(List<Path> copies);

        void finished(Result result);
    }

    /** A cell that is planned, with the code that goes into it besides hsr's own. */
    public record Task(Study study, Cell cell, String fingerprint, List<FileHash> code) {
        public String describe() {
            return study.describe(cell);
        }
    }

    private final List<Study> studies;
    private final ResultsFolder folder;
    private final Machine machine = Machine.here();
    private final List<Task> tasks = new ArrayList<>();
    private final List<Task> waiting = new ArrayList<>();
    private final List<Task> stale = new ArrayList<>();
    private final Map<String, Catalogue> catalogues = new HashMap<>();
    private final Map<String, Ingredients> ingredients = new HashMap<>();
    private final Forecast forecast = new Forecast();
    private int shardSize;
    private @Nullable Stage stage;

    /** Refuses every mistake that can be seen without measuring, and writes nothing. */
    public Bench(List<Study> studies, Shard shard, ResultsFolder folder) {
        this.studies = studies;
        this.folder = folder;
        folder.requireCanBeWritten();
        for (Study study : studies) {
            if (studies.stream()
                            .filter(other ->
                                    other.topic().name().equals(study.topic().name()))
                            .count()
                    > 1) {
                throw new BadInputException("two studies are named "
                        + FileFaults.quote(study.topic().name()));
            }
            plan(study);
        }
        requireNoOtherResults();
        for (int position = 0; position < tasks.size(); position++) {
            if (!isSaved(tasks.get(position)) && shard.holds(position)) {
                waiting.add(tasks.get(position));
            }
            shardSize += shard.holds(position) ? 1 : 0;
        }
    }

    private void plan(Study study) {
        Catalogue catalogue = Plugins.addTo(Catalogue.installed(), study.plugins());
        catalogues.put(study.topic().name(), catalogue);
        ingredients.put(study.topic().name(), new Ingredients(study, catalogue));
        String build = Sha256.of(Path.of(System.getProperty("java.class.path")));
        JsonNode written = study.recipe().study();
        for (Cell cell : study.cells()) {
            String fingerprint = Fingerprint.of(Stream.of(
                    cell,
                    study.timing(),
                    study.timeout(),
                    study.jvmFlags(),
                    build,
                    written.path("views").path(cell.place().view()),
                    written.path("orbit"),
                    written.path("path"),
                    ownViewOf(cell, study),
                    written.path("allow"),
                    study.workerOf(cell).map(WorkerCommand::command)));
            tasks.add(new Task(study, cell, fingerprint, ingredientsOf(study).codeOf(cell)));
        }
    }

    private Ingredients ingredientsOf(Study study) {
        return Objects.requireNonNull(ingredients.get(study.topic().name()));
    }

    /** The names of the files that went into earlier results of these studies, and have changed since. */
    public List<String> filesChangedSince(Results earlier) {
        return studies.stream()
                .flatMap(study -> earlier.cellsOf(study.topic()).stream().flatMap(ingredientsOf(study)::changedSince))
                .map(FileHash::name)
                .distinct()
                .toList();
    }

    private static JsonNode ownViewOf(Cell cell, Study study) {
        return study.recipe()
                .study()
                .path("scenes")
                .path(study.scenes().indexOf(cell.place().scenes()))
                .path("view");
    }

    /**
     * Makes each scene and view, and starts a Java with each study's flags. That takes a while, so it waits its turn.
     */
    public void rehearse(Runnable whileWaiting) throws IOException, InterruptedException {
        try (TemporaryFolder scratch = new TemporaryFolder("hsr-bench");
                MachineTurn turn = MachineTurn.take(whileWaiting)) {
            scratch.requireRoomFor(0);
            for (Study study : studies) {
                try {
                    long start = System.nanoTime();
                    new Forks(machine, study, scratch).requireJavaStarts();
                    forecast.noteJavaStart((System.nanoTime() - start) / 1e9);
                    study.cells().stream()
                            .filter(cell -> cell.place().seed() == null
                                    || cell.place().seed().equals(study.seeds().get(0)))
                            .collect(Collectors.groupingBy(study::sceneOf, LinkedHashMap::new, Collectors.toList()))
                            .forEach((scene, cells) -> rehearse(study, scene, cells));
                } catch (BadInputException e) {
                    scratch.requireRoomFor(0);
                    throw e.in("study " + study.topic().name());
                }
            }
        }
    }

    private void rehearse(Study study, String name, List<Cell> cells) {
        try {
            long start = System.nanoTime();
            NamedScene scene = NamedScene.load(name, share -> {});
            forecast.noteLoad(cells.get(0), (System.nanoTime() - start) / 1e9);
            cells.stream()
                    .filter(cell ->
                            cell.place().series().equals(study.algorithms().get(0)))
                    .forEach(cell -> study.viewsOf(cell, scene));
        } catch (BadInputException | OutOfMemoryError e) {
            // A scene too large for the heap is a result, not a mistake.
            if (e instanceof BadInputException mistake && !Heap.isBehind(e)) {
                throw mistake;
            }
        }
    }

    /** A run may add to a folder's results, but never drop any. */
    private void requireNoOtherResults() {
        if (Files.exists(folder.resultsFile())) {
            Set<String> planned = tasks.stream().map(task -> task.cell.id()).collect(Collectors.toSet());
            for (Result result : folder.read().cells()) {
                if (!planned.contains(result.cell().id())
                        || folder.saved(result.cell().id()).isEmpty()) {
                    throw new BadInputException("it holds results that this run would replace, such as "
                                    + result.cell().describe() + "; use another folder")
                            .in(folder.path());
                }
            }
        }
    }

    /** A cell whose plug-in or worker has changed is stale, and does not count. Any other change is refused. */
    private boolean isSaved(Task task) {
        Result saved = folder.saved(task.cell.id())
                .flatMap(results -> results.cells().stream().findFirst())
                .orElse(null);
        if (saved == null) {
            return false;
        }
        if (!saved.fingerprint().equals(task.fingerprint)) {
            throw new BadInputException("it holds " + task.describe()
                            + " from other settings or another build of hsr; use another folder")
                    .in(folder.path());
        }
        Optional<FileHash> model = ingredientsOf(task.study)
                .changedSince(saved)
                .filter(file -> file.role() == FileHash.Role.MODEL)
                .findFirst();
        if (model.isPresent()) {
            throw new BadInputException(
                            "it holds results from before " + model.get().name() + " changed; use another folder")
                    .in(folder.path());
        }
        if (!hashesOfCode(saved.files()).equals(hashesOfCode(task.code))) {
            stale.add(task);
            return false;
        }
        return true;
    }

    private static List<String> hashesOfCode(List<FileHash> files) {
        return files.stream()
                .filter(file -> file.role() != FileHash.Role.MODEL)
                .map(FileHash::sha256)
                .toList();
    }

    /** The cells in the folder that are from an earlier version of their plug-in or worker. */
    public List<Task> stale() {
        return List.copyOf(stale);
    }

    /** How long the cells that are left will take, in words. It needs the rehearsal. */
    public String forecast() {
        return forecast.describe(waiting);
    }

    /** The number of cells in this shard. */
    public int cellCount() {
        return shardSize;
    }

    /** Those of them that are not in the folder yet. */
    public List<Task> cellsLeft() {
        return List.copyOf(waiting);
    }

    /** Measures what is left, and gives all that the folder then has of the studies to the publisher. */
    public Results run(Progress progress, Consumer<Results> publisher) throws IOException, InterruptedException {
        publish(progress, results -> {
            // The list goes first, so that it never names a cell that is not there.
            List<Result> outdated = results.cells().stream()
                    .filter(result -> stale.stream()
                            .anyMatch(task -> task.cell.equals(result.cell())
                                    && !hashesOfCode(result.files()).equals(hashesOfCode(task.code))))
                    .toList();
            progress.kept(folder.write(new Results(
                    results.format(),
                    results.studies(),
                    results.cells().stream()
                            .filter(result -> !outdated.contains(result))
                            .toList(),
                    results.pictures())));
            outdated.forEach(result -> folder.retire(result.cell().id()));
        });
        try (TemporaryFolder scratch = new TemporaryFolder("hsr-bench")) {
            for (Task task : waiting) {
                try (MachineTurn turn = MachineTurn.take(progress::waitingForMachine)) {
                    progress.starting(task);
                    progress.finished(measure(task, new Forks(machine, task.study, scratch)));
                }
            }
        }
        return publish(progress, publisher);
    }

    /** Within a turn, so that of shards that share a folder the last one writes all cells. */
    private Results publish(Progress progress, Consumer<Results> publisher) throws IOException {
        try (MachineTurn turn = MachineTurn.take(progress::waitingForMachine)) {
            Results plans = new Results(
                    Results.FORMAT, studies.stream().map(Results.Plan::of).toList(), List.of(), Map.of());
            Results results = Results.merge(Stream.concat(
                            Stream.of(plans), tasks.stream().flatMap(task -> folder.saved(task.cell.id()).stream()))
                    .toList());
            publisher.accept(results);
            return results;
        }
    }

    private Result measure(Task task, Forks forks) throws IOException, InterruptedException {
        CellRun run = task.study
                .workerOf(task.cell)
                .<CellRun>map(command -> new WorkerCellRun(task.study, task.cell, command))
                .orElseGet(() -> new JavaCellRun(
                        task.study,
                        task.cell,
                        Objects.requireNonNull(catalogues.get(task.study.topic().name()))
                                .find(task.cell.algorithm())
                                .algorithm()));
        List<FileHash> files = new ArrayList<>(task.code);
        Cell.Place place = task.cell.place();
        Map<String, String> pictures = new HashMap<>();
        Result result;
        try {
            Stage ready = stageFor(task);
            ready.files.forEach(file -> files.add(ingredientsOf(task.study).hash(FileHash.Role.MODEL, file)));
            if (place.view() == 0
                    && (place.seed() == null
                            || place.seed().equals(task.study.seeds().get(0)))
                    && place.series().equals(task.study.algorithms().get(0))) {
                pictures.put(Results.pictureKey(place), ready.picture());
            }
            run.measure(ready, forks);
            result = run.result(task.fingerprint, machine, files, Status.OK, "");
        } catch (Forks.Failure e) {
            // Ctrl-C reaches the forks too, and their end is then no result.
            Thread.sleep(e.status == Status.ERROR ? 1000 : 0);
            result = run.result(task.fingerprint, machine, files, e.status, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            result = run.result(
                    task.fingerprint,
                    machine,
                    files,
                    Status.LIMIT,
                    Heap.shortage("making the scene and its exact image"));
        } catch (BadInputException e) {
            result = run.result(
                    task.fingerprint, machine, files, Heap.isBehind(e) ? Status.LIMIT : Status.ERROR, e.getMessage());
        }
        if (result.status() != Status.OK) {
            forks.requireRoomFor(task.cell, task.study.viewpointsOf(task.cell).size());
        }
        folder.save(result, pictures);
        return result;
    }

    private Stage stageFor(Task task) throws Forks.Failure {
        if (stage == null || !stage.isFor(task.cell)) {
            // The old one's memory is given up first.
            stage = null;
            stage = new Stage(task.study, task.cell);
        }
        return stage;
    }
}
