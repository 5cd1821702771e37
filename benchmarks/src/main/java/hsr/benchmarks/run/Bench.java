package hsr.benchmarks.run;

import hsr.benchmarks.publish.Publication;
import hsr.benchmarks.results.FileHash;
import hsr.benchmarks.results.Machine;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.harness.Status;
import hsr.io.TemporaryFolder;
import hsr.model.BadInputException;
import hsr.model.Heap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code hsr bench} does: measures the cells that a folder lacks, and publishes all that it then holds. */
@SuppressWarnings("try") // A turn is held, not used.
public final class Bench {
    /** Is told how a run goes. */
    public interface Progress {
        Progress NONE = new Progress() {};

        default void waitingForMachine() {}

        /** Of files that had to be replaced, and were not as hsr wrote them. */
        default void kept(List<Path> copies) {}

        default void planned(Agenda agenda) {}

        default void starting(Task task) {}

        default void finished(Result result) {}
    }

    private final Progress progress;
    private final Machine machine = Machine.here();
    private final Ingredients ingredients = new Ingredients();
    private final ResultsFolder folder;
    private final Studies studies;
    private final Agenda agenda;
    private final Forecast forecast;
    private @Nullable Stage stage;

    /** Refuses every mistake that can be seen without measuring, and writes nothing. It makes each scene once. */
    public Bench(BenchRequest request, Progress progress) {
        this.progress = progress;
        studies = Studies.read(request.studies(), request.overrides(), ingredients);
        folder = new ResultsFolder(request.output());
        folder.requireCanBeWritten();
        agenda = new Agenda(studies.all(), request.shard(), folder, ingredients);
        forecast = Rehearsal.of(studies.all(), machine, progress::waitingForMachine);
        progress.planned(agenda);
    }

    public Studies studies() {
        return studies;
    }

    public Agenda agenda() {
        return agenda;
    }

    /** How long the cells that are left will take, in words. */
    public String forecast() {
        return forecast.describe(agenda.left());
    }

    public Publication run() {
        try (TemporaryFolder scratch = new TemporaryFolder("hsr-bench")) {
            try (MachineTurn turn = MachineTurn.take(progress::waitingForMachine)) {
                retireStaleCells();
            }
            for (Task task : agenda.left()) {
                try (MachineTurn turn = MachineTurn.take(progress::waitingForMachine)) {
                    progress.starting(task);
                    progress.finished(measure(task, new Forks(machine, task.study(), scratch)));
                }
            }
            // Within a turn, so that of shards that share a folder the last one writes all cells.
            try (MachineTurn turn = MachineTurn.take(progress::waitingForMachine)) {
                return Publication.write(saved(), Optional.empty(), folder);
            }
        } catch (IOException e) {
            throw TemporaryFolder.fault(e);
        }
    }

    /** All that the folder has of the studies. */
    private Results saved() {
        Results plans = new Results(
                Results.FORMAT, studies.all().stream().map(Results.Plan::of).toList(), List.of(), Map.of());
        return Results.merge(Stream.concat(
                        Stream.of(plans),
                        agenda.tasks().stream()
                                .flatMap(task -> folder.saved(task.cell().id()).stream()))
                .toList());
    }

    /** The list of results goes first, so that it never names a cell that is not there. */
    private void retireStaleCells() {
        Results results = saved();
        List<Task> stale = agenda.stale();
        List<Result> outdated = results.cells().stream()
                .filter(result -> stale.stream().anyMatch(task -> task.outdates(result)))
                .toList();
        List<Result> current = results.cells().stream()
                .filter(result -> !outdated.contains(result))
                .toList();
        progress.kept(folder.write(new Results(results.format(), results.studies(), current, results.pictures())));
        outdated.forEach(result -> folder.retire(result.cell().id()));
    }

    private Result measure(Task task, Forks forks) throws IOException {
        Study study = task.study();
        Cell cell = task.cell();
        CellRun run = study.workerOf(cell)
                .<CellRun>map(command -> new WorkerCellRun(study, cell, command))
                .orElseGet(() -> new JavaCellRun(study, cell));
        List<FileHash> files = new ArrayList<>(task.code());
        Map<String, String> pictures = new HashMap<>();
        Status status = Status.OK;
        String cause = "";
        try {
            Stage ready = stageFor(study, cell);
            ready.files.forEach(file -> files.add(ingredients.hash(study, FileHash.Role.MODEL, file)));
            if (cell.place().view() == 0 && study.isFirstOnItsScene(cell)) {
                pictures.put(Results.pictureKey(cell.place()), ready.picture());
            }
            run.measure(ready, forks);
        } catch (Forks.Failure e) {
            status = e.status;
            cause = String.valueOf(e.getMessage());
        } catch (OutOfMemoryError e) {
            status = Status.LIMIT;
            cause = Heap.shortage("making the scene and its exact image");
        } catch (BadInputException e) {
            status = Heap.isBehind(e) ? Status.LIMIT : Status.ERROR;
            cause = e.getMessage();
        }
        if (status != Status.OK) {
            forks.requireRoomFor(cell, study.viewpointsOf(cell).size());
        }
        Result result = run.result(task.fingerprint(), machine, files, status, cause);
        folder.save(result, pictures);
        return result;
    }

    private Stage stageFor(Study study, Cell cell) throws Forks.Failure {
        if (stage == null || !stage.isFor(cell)) {
            // The old one's memory is given up first.
            stage = null;
            stage = new Stage(study, cell);
        }
        return stage;
    }
}
