package hsr.benchmarks.run;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.benchmarks.results.Machine;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.benchmarks.results.Status;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Fingerprint;
import hsr.benchmarks.study.Shard;
import hsr.benchmarks.study.Study;
import hsr.harness.Catalogue;
import hsr.harness.Copies;
import hsr.harness.NamedScene;
import hsr.harness.Plugins;
import hsr.io.FileFaults;
import hsr.io.TemporaryFolder;
import hsr.model.Algorithm;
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
        void starting(Cell cell);

        void waitingForMachine();

        void finished(Result result);
    }

    /** A worker has no algorithm. */
    private record Task(Study study, Cell cell, @Nullable Algorithm algorithm, String fingerprint) {}

    private final List<Study> studies;
    private final ResultsFolder folder;
    private final Machine machine = Machine.here();
    private final List<Task> tasks = new ArrayList<>();
    private final List<Task> waiting = new ArrayList<>();
    private final Map<String, Long> fileFingerprints = new HashMap<>();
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
        for (Cell cell : study.cells()) {
            Optional<WorkerCommand> worker = study.workerOf(cell);
            Stream<String> files = Stream.of(
                            Stream.of(System.getProperty("java.class.path")),
                            study.plugins().stream().map(Path::toString),
                            NamedScene.builtIn(cell.scene()).isPresent()
                                    ? Stream.<String>empty()
                                    : Stream.of(Copies.in(study.sceneOf(cell)).original()),
                            worker.stream().flatMap(WorkerCommand::files).map(Path::toString))
                    .flatMap(paths -> paths);
            JsonNode written = study.topic().definition();
            String fingerprint = Fingerprint.of(Stream.concat(
                    Stream.of(
                            cell,
                            study.timing(),
                            study.timeout(),
                            study.jvmFlags(),
                            written.path("views").path(cell.place().view()),
                            written.path("orbit"),
                            ownViewOf(cell, study),
                            written.path("allow"),
                            worker.map(WorkerCommand::command)),
                    files.map(file ->
                            fileFingerprints.computeIfAbsent(file, name -> Fingerprint.ofFile(Path.of(name))))));
            tasks.add(new Task(
                    study,
                    cell,
                    worker.isPresent() ? null : catalogue.find(cell.algorithm()).algorithm(),
                    fingerprint));
        }
    }

    private static JsonNode ownViewOf(Cell cell, Study study) {
        return study.topic()
                .definition()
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
                    new Forks(machine, study, scratch).requireJavaStarts();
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

    private static void rehearse(Study study, String name, List<Cell> cells) {
        try {
            NamedScene scene = NamedScene.load(name, share -> {});
            cells.stream()
                    .filter(cell ->
                            cell.place().series().equals(study.algorithms().get(0)))
                    .forEach(cell -> study.viewOf(cell, scene));
        } catch (BadInputException | OutOfMemoryError e) {
            // A scene too large for the heap is a result, not a mistake.
            if (e instanceof BadInputException mistake && !(e.getCause() instanceof OutOfMemoryError)) {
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

    private boolean isSaved(Task task) {
        Optional<Results> saved = folder.saved(task.cell.id());
        if (saved.isPresent()
                && !saved.get().cells().stream()
                        .allMatch(result -> result.fingerprint().equals(task.fingerprint))) {
            throw new BadInputException("it holds " + task.cell.describe()
                            + " from other settings, other files or another build of hsr; use another folder")
                    .in(folder.path());
        }
        return saved.isPresent();
    }

    /** The number of cells in this shard. */
    public int cellCount() {
        return shardSize;
    }

    /** Those of them that are not in the folder yet. */
    public List<Cell> cellsLeft() {
        return waiting.stream().map(Task::cell).toList();
    }

    /** Measures what is left, and gives all that the folder then has of the studies to the publisher. */
    public Results run(Progress progress, Consumer<Results> publisher) throws IOException, InterruptedException {
        publish(progress, folder::write);
        try (TemporaryFolder scratch = new TemporaryFolder("hsr-bench")) {
            for (Task task : waiting) {
                try (MachineTurn turn = MachineTurn.take(progress::waitingForMachine)) {
                    progress.starting(task.cell);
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
        CellRun run = new CellRun(task.study, task.cell, task.algorithm);
        Cell.Place place = task.cell.place();
        Map<String, String> pictures = new HashMap<>();
        Result result;
        try {
            Stage ready = stageFor(task);
            if (place.view() == 0
                    && (place.seed() == null
                            || place.seed().equals(task.study.seeds().get(0)))
                    && place.series().equals(task.study.algorithms().get(0))) {
                pictures.put(Results.pictureKey(place), ready.picture());
            }
            run.measure(ready, forks);
            result = run.result(task.fingerprint, machine, Status.OK, "");
        } catch (Forks.Failure e) {
            // Ctrl-C reaches the forks too, and their end is then no result.
            Thread.sleep(e.status == Status.ERROR ? 1000 : 0);
            result = run.result(task.fingerprint, machine, e.status, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            result = run.result(
                    task.fingerprint, machine, Status.LIMIT, Heap.shortage("making the scene and its exact image"));
        } catch (BadInputException e) {
            result = run.result(
                    task.fingerprint,
                    machine,
                    e.getCause() instanceof OutOfMemoryError ? Status.LIMIT : Status.ERROR,
                    e.getMessage());
        }
        if (result.status() != Status.OK) {
            forks.requireRoomFor(task.cell);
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
