package hsr.benchmarks.run;

import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.harness.Status;
import hsr.model.Algorithm;
import java.io.IOException;

/** An algorithm in Java is checked in a Java of its own, and timed by JMH. */
final class JavaCellRun extends CellRun {
    JavaCellRun(Study study, Cell cell) {
        super(study, cell);
        Algorithm algorithm = study.algorithmOf(cell);
        isExact = algorithm.isExact();
        departures = algorithm.departures();
        counterMeanings = algorithm.counterMeanings();
    }

    @Override
    void checkAndTime(Stage stage, Forks forks) throws Forks.Failure, IOException {
        Trial trial = Trial.of(study, cell, stage.views);
        Probe.Report probed =
                forks.probe(new Probe.Order(trial, study.timeout(), stage.exactSha256s), stage.loadSeconds);
        if (probed.status() != Status.OK) {
            throw new Forks.Failure(probed.status(), probed.cause());
        }
        Inspection inspection = inspection(stage);
        int views = stage.views.size();
        try {
            for (int k = 0; k < views; k++) {
                int view = k;
                inspection.check(view, probed.images().get(view), () -> forks.takeImage(view, stage.views.get(view)));
            }
        } finally {
            work = inspection.work(
                    probed.device(),
                    probed.counters(),
                    probed.questions(),
                    probed.exactDecisions(),
                    probed.keptBytes());
        }
        double setUp = 10 * stage.loadSeconds;
        double longestPreparation = longest(probed.prepareMillis(), 1);
        keep(
                forks.time("prepare", 1, trial, timingOfPreparation(probed.prepareMillis()), setUp, longestPreparation),
                forks.time(
                        "frame",
                        views,
                        trial,
                        study.timing(),
                        setUp + longestPreparation,
                        longest(probed.framesMillis(), views)),
                inspection);
    }

    /** Warm steps that take ten times as long as the cold ones did have hung. */
    private double longest(double coldMillis, int steps) {
        return Math.min(steps * study.timeout(), 1 + coldMillis / 100);
    }
}
