package hsr.benchmarks.run;

import hsr.benchmarks.results.WorkerRun;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.benchmarks.study.Timing;
import hsr.harness.ClaimedTimes;
import hsr.harness.RunFailure;
import hsr.harness.Status;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.UnavailableException;
import hsr.programs.worker.Worker;
import hsr.programs.worker.WorkerCommand;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A worker times itself. Each fork is a fresh process, whose first images are checked, and so are its last. */
final class WorkerCellRun extends CellRun {
    private final Worker worker;
    private final Job job;
    private final WorkerSteps preparations;
    private final WorkerSteps frames;

    WorkerCellRun(Study study, Cell cell, WorkerCommand command) {
        super(study, cell);
        worker = new Worker(command, study.timeout());
        job = new Job(cell.threads());
        preparations = new WorkerSteps(() -> ClaimedTimes.ofPreparations(cell.threads()));
        frames = new WorkerSteps(() -> ClaimedTimes.ofFrames(cell.threads()));
    }

    @Override
    void checkAndTime(Stage stage, Forks forks) throws Forks.Failure {
        try (worker) {
            isExact = worker.isExact();
            Inspection inspection = inspection(stage);
            for (int fork = 0; fork < study.timing().forks(); fork++) {
                fork(stage, inspection);
            }
            Optional<String> doubt = frames.doubt().or(preparations::doubt);
            keep(preparations.timed(doubt.isEmpty()), frames.timed(doubt.isEmpty()), inspection);
            workerRun = new WorkerRun(
                    worker.command().command(),
                    preparations.timed(false).samples().millis(),
                    frames.timed(false).samples().millis(),
                    doubt.orElse(""));
        } catch (RunFailure e) {
            throw new Forks.Failure(e.status(), e.getMessage());
        } catch (UnavailableException e) {
            throw new Forks.Failure(Status.UNAVAILABLE, String.valueOf(e.getMessage()));
        }
    }

    private void fork(Stage stage, Inspection inspection) throws Forks.Failure {
        Renderer renderer = worker.prepare(stage.scene, job);
        Timing timing = timingOfPreparation(worker.lastStep().roundTrip());
        Map<String, Long> inPreparing = worker.lastCounters();
        checkEachView(renderer, stage, inspection, inPreparing);
        preparations.fork(timing, 1, any -> {
            worker.prepare(stage.scene, job);
            return worker.lastStep();
        });
        frames.fork(study.timing(), stage.views.size(), view -> {
            renderer.render(stage.views.get(view), job);
            return worker.lastStep();
        });
        checkEachView(renderer, stage, inspection, inPreparing);
        worker.close();
    }

    private void checkEachView(Renderer renderer, Stage stage, Inspection inspection, Map<String, Long> inPreparing)
            throws Forks.Failure {
        Map<String, Long> totals = new LinkedHashMap<>(inPreparing);
        for (int view = 0; view < stage.views.size(); view++) {
            IdImage image = renderer.render(stage.views.get(view), job);
            worker.lastCounters().forEach((name, count) -> totals.merge(name, count, Long::sum));
            inspection.check(view, image.sha256(), () -> image);
        }
        totals.replaceAll(
                (name, total) -> Probe.withMeanFrame(inPreparing.getOrDefault(name, 0L), total, stage.views.size()));
        work = inspection.work("", totals, 0, 0, 0);
    }
}
