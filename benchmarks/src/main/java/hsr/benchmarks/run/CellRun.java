package hsr.benchmarks.run;

import hsr.benchmarks.results.Machine;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Samples;
import hsr.benchmarks.results.SceneFacts;
import hsr.benchmarks.results.Status;
import hsr.benchmarks.results.Work;
import hsr.benchmarks.results.WorkerRun;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.harness.ClaimedTimes;
import hsr.harness.RunFailure;
import hsr.harness.check.Check;
import hsr.io.NpyArray;
import hsr.io.Text;
import hsr.model.Algorithm;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.UnavailableException;
import hsr.model.View;
import hsr.programs.worker.Worker;
import hsr.programs.worker.WorkerCommand;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes one cell through its steps: run it once, check its image, and time it. Any of them may be its last. */
final class CellRun {
    /** A first, cold preparation this quick does nothing worth a long measurement. */
    private static final double TRIVIAL_MILLIS = 3;

    private final Study study;
    private final Cell cell;
    private boolean isExact;
    private String departures = "";
    private @Nullable SceneFacts facts;
    private @Nullable Work work;
    private @Nullable Samples prepare;
    private @Nullable Samples frame;
    private @Nullable WorkerRun workerRun;

    CellRun(Study study, Cell cell, @Nullable Algorithm inJava) {
        this.study = study;
        this.cell = cell;
        isExact = inJava != null && inJava.isExact();
        departures = inJava == null ? "" : inJava.departures();
    }

    void measure(Stage stage, Forks forks) throws Forks.Failure, IOException, InterruptedException {
        facts = stage.facts;
        Optional<WorkerCommand> command = study.workerOf(cell);
        if (command.isEmpty()) {
            measureInJava(stage, forks);
            return;
        }
        try (Worker worker = new Worker(command.get(), study.timeout())) {
            measure(worker, stage);
        } catch (RunFailure e) {
            throw new Forks.Failure(
                    e.kind() == RunFailure.Kind.NOT_STARTED ? Status.UNAVAILABLE : Status.of(e.failure()),
                    e.getMessage());
        } catch (UnavailableException e) {
            throw new Forks.Failure(Status.UNAVAILABLE, String.valueOf(e.getMessage()));
        }
    }

    /** Each fork is a fresh process. Its first image is checked, and so is its last. */
    private void measure(Worker worker, Stage stage) throws Forks.Failure {
        isExact = worker.isExact();
        WorkerSteps preparations = new WorkerSteps(() -> ClaimedTimes.ofPreparations(cell.threads()));
        WorkerSteps frames = new WorkerSteps(() -> ClaimedTimes.ofFrames(cell.threads()));
        Job job = new Job(cell.threads());
        for (int fork = 0; fork < study.timing().forks(); fork++) {
            Renderer renderer = worker.prepare(stage.scene, job);
            boolean isTrivial = worker.lastStep().roundTrip() < TRIVIAL_MILLIS;
            Map<String, Long> counters = new LinkedHashMap<>(worker.lastCounters());
            IdImage first = renderer.render(stage.view, job);
            worker.lastCounters().forEach((name, count) -> counters.merge(name, count, Long::sum));
            Probe.Report report = new Probe.Report(Status.OK, "", "", 0, 0, counters, 0, 0, 0);
            check(first, stage, report);
            preparations.fork(isTrivial ? study.timing().brief() : study.timing(), () -> {
                worker.prepare(stage.scene, job);
                return worker.lastStep();
            });
            AtomicReference<IdImage> last = new AtomicReference<>(first);
            frames.fork(study.timing(), () -> {
                last.set(renderer.render(stage.view, job));
                return worker.lastStep();
            });
            check(Objects.requireNonNull(last.get()), stage, report);
            worker.close();
        }
        Optional<String> doubt = frames.doubt().or(preparations::doubt);
        prepare = preparations.samples(doubt.isEmpty());
        frame = frames.samples(doubt.isEmpty());
        workerRun = new WorkerRun(
                worker.command().command(), preparations.roundTrips(), frames.roundTrips(), doubt.orElse(""));
    }

    private void measureInJava(Stage stage, Forks forks) throws Forks.Failure, IOException, InterruptedException {
        Trial trial = Trial.of(study, cell, stage.view);
        Probe.Report probed = forks.probe(trial, study.timeout(), stage.loadSeconds);
        if (probed.status() != Status.OK) {
            throw new Forks.Failure(probed.status(), probed.cause());
        }
        check(imageOf(forks.probedImage(), stage.view), stage, probed);
        double setUp = 10 * stage.loadSeconds;
        double longestPreparation = longest(probed.prepareMillis());
        Samples prepared = forks.time(
                "prepare",
                trial,
                probed.prepareMillis() < TRIVIAL_MILLIS ? study.timing().brief() : study.timing(),
                setUp,
                longestPreparation);
        frame = forks.time("frame", trial, study.timing(), setUp + longestPreparation, longest(probed.frameMillis()));
        prepare = prepared;
    }

    /** A warm step that takes ten times as long as the cold one did has hung. */
    private double longest(double coldMillis) {
        return Math.min(study.timeout(), 1 + coldMillis / 100);
    }

    private static IdImage imageOf(NpyArray ids, View view) {
        IdImage image = new IdImage(view);
        for (int sample = 0; sample < view.columns() * view.rows(); sample++) {
            image.set(sample % view.columns(), sample / view.columns(), (int) ids.get(sample));
        }
        return image;
    }

    /** Of several images of one cell, the worst counts. */
    private void check(IdImage triangles, Stage stage, Probe.Report probed) throws Forks.Failure {
        String sha256 = triangles.sha256();
        if (work != null && work.sha256().equals(sha256)) {
            return;
        }
        if (!triangles.fits(stage.scene, stage.view)) {
            throw new Forks.Failure(Status.ERROR, "its image has an id that is no triangle");
        }
        IdImage expected = stage.exactImageFor(cell.algorithm());
        Optional<Difference> difference = Difference.between(expected, triangles);
        boolean isWithin = study.topic()
                .allowance()
                .filter(allowance -> new Check(stage.scene, stage.view, expected, triangles).isWithin(allowance))
                .isPresent();
        work = new Work(
                probed.device(),
                Math.max(
                        work == null ? 0 : work.wrongPixels(),
                        difference.map(Difference::samples).orElse(0L)),
                isWithin && (work == null || work.withinAllowance()),
                sha256,
                probed.counters(),
                probed.questions(),
                probed.exactDecisions(),
                probed.keptBytes());
        if (isExact && difference.isPresent()) {
            throw new Forks.Failure(
                    Status.WRONG,
                    Text.count(difference.get().samples(), "wrong pixel") + ", first at column "
                            + difference.get().column() + ", row "
                            + difference.get().row());
        }
    }

    Result result(String fingerprint, Machine machine, Status status, String cause) {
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
                workerRun);
    }
}
