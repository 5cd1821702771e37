package hsr.checking.fuzz;

import hsr.checking.Entrant;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.RunFailure;
import hsr.harness.Runner;
import hsr.harness.Status;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import java.util.List;
import java.util.Optional;

/** Holds algorithms in Java to the reference on millions of tiny scenes, with one time limit for all of a scene. */
final class LatticeExamination implements Campaign.Examination {
    private final List<Entrant> entrants;
    private final Runner runner;
    private final Oracle oracle = new Oracle();
    private volatile int running;

    /** An entrant's image that is not the reference's. */
    private record Disagreement(Specimen specimen, IdImage image) {}

    LatticeExamination(List<Entrant> entrants, double timeoutSeconds) {
        this.entrants = entrants;
        runner = new Runner(1, timeoutSeconds, 1);
    }

    @Override
    public Optional<Lead> of(Draw draw) {
        List<Specimen> views = draw.specimens();
        List<IdImage> exact = views.stream().map(oracle::imageOf).toList();
        try {
            return runner.run(job -> firstDisagreement(views, exact, job))
                    .orThrow()
                    .map(found -> found.image.fits(found.specimen.scene(), found.specimen.view())
                            ? examiner()
                                    .leadOn(draw, found.specimen, found.image)
                                    .orElseThrow()
                            : leadOn(draw, new RunFailure(Status.ERROR, Runner.UNFIT)));
        } catch (RunFailure e) {
            return Optional.of(leadOn(draw, e));
        }
    }

    private Optional<Disagreement> firstDisagreement(List<Specimen> views, List<IdImage> exact, Job job) {
        for (int entrant = 0; entrant < entrants.size(); entrant++) {
            running = entrant;
            Renderer renderer =
                    entrants.get(entrant).algorithm().prepare(views.get(0).scene(), job);
            for (int k = 0; k < views.size(); k++) {
                IdImage image = renderer.render(views.get(k).view(), job);
                if (!image.equals(exact.get(k))) {
                    return Optional.of(new Disagreement(views.get(k), image));
                }
            }
        }
        return Optional.empty();
    }

    /** Each view is tried alone, to tell which it was. A failure that does not come again is a find too. */
    private Lead leadOn(Draw draw, RunFailure failure) {
        Examiner examiner = examiner();
        return draw.specimens().stream()
                .flatMap(specimen -> examiner.examine(Law.EQUALS_REFERENCE, draw, specimen).stream())
                .findFirst()
                .orElseGet(() -> examiner.leadOn(draw, draw.specimen(), Violation.of(failure)));
    }

    private Examiner examiner() {
        return new Examiner(entrants.get(running), oracle, runner.timeoutSeconds());
    }
}
