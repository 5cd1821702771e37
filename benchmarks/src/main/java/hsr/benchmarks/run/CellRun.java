package hsr.benchmarks.run;

import hsr.benchmarks.results.FileHash;
import hsr.benchmarks.results.Machine;
import hsr.benchmarks.results.PathView;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.results.SceneFacts;
import hsr.benchmarks.results.Work;
import hsr.benchmarks.results.WorkerRun;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.benchmarks.study.Timing;
import hsr.harness.Status;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes one cell through its steps: run it once, check its images, and time it. Any of them may be its last. */
abstract sealed class CellRun permits JavaCellRun, WorkerCellRun {
    /** A first, cold preparation this quick does nothing worth a long measurement. */
    private static final double TRIVIAL_MILLIS = 3;

    final Study study;
    final Cell cell;

    // What is known so far.
    boolean isExact;
    String departures = "";
    Map<String, String> counterMeanings = Map.of();

    @Nullable
    Work work;

    @Nullable
    WorkerRun workerRun;

    private @Nullable SceneFacts facts;
    private @Nullable Samples prepare;
    private @Nullable Samples frame;
    private List<PathView> path = List.of();

    CellRun(Study study, Cell cell) {
        this.study = study;
        this.cell = cell;
    }

    final void measure(Stage stage, Forks forks) throws Forks.Failure, IOException {
        facts = stage.facts;
        checkAndTime(stage, forks);
    }

    abstract void checkAndTime(Stage stage, Forks forks) throws Forks.Failure, IOException;

    final Inspection inspection(Stage stage) {
        return new Inspection(stage, study.topic().allowance(), isExact);
    }

    final Timing timingOfPreparation(double coldMillis) {
        return coldMillis < TRIVIAL_MILLIS ? study.timing().brief() : study.timing();
    }

    final void keep(Timed preparations, Timed frames, Inspection inspection) {
        prepare = preparations.samples();
        frame = frames.samples();
        path = inspection.path(frames);
    }

    final Result result(String fingerprint, Machine machine, List<FileHash> files, Status status, String cause) {
        return new Result(
                cell,
                fingerprint,
                machine,
                Instant.now().toString(),
                isExact,
                departures,
                status,
                cause,
                facts,
                work,
                prepare,
                frame,
                workerRun,
                path,
                files,
                new TreeMap<>(counterMeanings));
    }
}
