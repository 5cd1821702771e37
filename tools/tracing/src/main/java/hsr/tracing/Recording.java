package hsr.tracing;

import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.io.Text;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of an algorithm, with its steps. A run that failed has those that it took until then. */
public final class Recording {
    private static final String RESULT = "The image that it returned.";

    final Subject subject;
    final Projection projection;
    final Recorder recorder;
    private final IdImage exact;
    private final Job job;
    private final List<String> notes = new ArrayList<>();
    private final @Nullable String fault;

    /**
     * Runs the algorithm on one thread, and the judge for the exact image.
     *
     * @throws hsr.model.BadInputException if there are too many steps
     */
    public Recording(Subject subject, Algorithm judge, Runner runner) {
        this.subject = subject;
        if (!subject.isNarrowed()) {
            // Counting is far quicker than recording, so a refusal comes at once.
            StepLimit limit = new StepLimit();
            run(new Job((step, state) -> limit.count()), runner);
            limit.requireKept(subject);
        }
        projection = Projection.of(subject.scene(), subject.view(), new Job());
        recorder = new Recorder(subject, projection);
        job = new Job(recorder);
        Outcome<IdImage> outcome = run(job, runner);
        outcome.result()
                .filter(image -> !recorder.hasPainted() && image.covered() > 0)
                .ifPresent(this::tellByRows);
        recorder.close();
        recorder.limit.requireKept(subject);
        fault = faultOf(outcome);
        exact = judge.prepare(subject.scene(), new Job()).render(subject.view(), new Job(runner.threads()));
        if (!subject.scene().isOpaque()) {
            notes.add("a trace shows the nearest face only, as if all were opaque");
        }
    }

    /**
     * The runner's own job has no listener. When its time is up it interrupts the thread, which cancels this one too.
     */
    private Outcome<IdImage> run(Job traced, Runner runner) {
        return runner.run(
                untraced -> {
                    Renderer renderer = subject.entrant().algorithm().prepare(subject.scene(), traced);
                    return (view, frame) -> renderer.render(view, traced);
                },
                subject.scene(),
                subject.view());
    }

    private void tellByRows(IdImage image) {
        notes.add(subject.entrant().label() + " records no paint steps, so its image is shown row by row at the end");
        for (int row = 0; row < image.rows(); row++) {
            Step step = new Step(
                    RESULT, "This is {0} of the image that was returned.", new Thing.Span(row, 0, image.columns()));
            job.trace()
                    .tell(step.painting(image, new SampleBox(0, image.columns(), row, row + 1))
                            .major());
        }
    }

    private @Nullable String faultOf(Outcome<IdImage> outcome) {
        if (outcome instanceof Outcome.Failed<IdImage> failed) {
            return "it did not finish: " + failed.cause();
        }
        long differing = differences(outcome.result().orElseThrow());
        return differing == 0
                ? null
                : "its steps paint another image than the one that it returned, in " + Text.count(differing, "sample");
    }

    private long differences(IdImage other) {
        SampleBox box = SampleBox.of(subject.view());
        return IntStream.range(box.top(), box.bottom())
                .mapToLong(row -> IntStream.range(box.left(), box.right())
                        .filter(column -> other.get(column, row) != replayed().get(column, row))
                        .count())
                .sum();
    }

    /** The number that were kept. */
    public int steps() {
        return recorder.steps.size();
    }

    /** The triangles that all steps together have painted, kept or not. */
    public IdImage replayed() {
        return recorder.replayed;
    }

    public IdImage exact() {
        return exact;
    }

    /** The samples in which the replayed image is not the exact one. */
    public long wrongSamples() {
        return differences(exact);
    }

    /** The algorithm's own counters. */
    public Map<String, Long> counters() {
        return job.totals();
    }

    /** What the kept steps say that they add to each counter. */
    public Map<String, Long> countedSteps() {
        return recorder.steps.stream()
                .flatMap(step -> step.counts().entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum));
    }

    /** Why the steps do not lead to the algorithm's image, if they do not. */
    public Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }
}
