package example;

import hsr.model.Algorithm;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Outline;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.geometry.Spans;
import hsr.model.geometry.Tracer;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;

/** Stores no depths: wherever a triangle meets one that is already drawn, it asks the model which is nearer. */
public final class BruteForce implements Algorithm {
    private static final String DRAW = "Draw each triangle wherever it is nearer than the one that is there.";

    enum Work {
        COMPARISONS
    }

    @Override
    public String name() {
        return "brute-force";
    }

    @Override
    public String summary() {
        return "compares triangles wherever two meet";
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        return (view, frame) -> render(scene, view, frame);
    }

    private static IdImage render(Scene scene, View view, Job job) {
        Counters<Work> work = job.counters(Work.class);
        Projection projection = Projection.of(scene, view, job);
        Tracer tracer = new Tracer(projection);
        DepthOrder order = new DepthOrder(projection);
        Outline outline = new Outline();
        Spans spans = new Spans(view.rows());
        IdImage image = new IdImage(view);
        for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
            job.checkpoint();
            if (!tracer.trace(triangle, outline)) {
                continue;
            }
            spans.scan(outline, SampleBox.of(view));
            for (int row = spans.top(); row < spans.bottom(); row++) {
                for (int column = spans.start(row); column < spans.end(row); column++) {
                    int drawn = image.get(column, row);
                    work.add(Work.COMPARISONS, drawn == IdImage.NOTHING ? 0 : 1);
                    if (drawn == IdImage.NOTHING || order.isNearer(triangle, drawn, column, row)) {
                        image.set(column, row, triangle);
                    }
                    if (job.trace().isOn()) {
                        job.trace().tell(stepAt(column, row, triangle, drawn, image));
                    }
                }
            }
        }
        return image;
    }

    /** For {@code hsr trace}. */
    private static Step stepAt(int column, int row, int triangle, int drawn, IdImage image) {
        Thing sample = new Thing.Sight(column, row);
        Thing face = new Thing.Face(triangle);
        int shown = image.get(column, row);
        Step step = drawn == IdImage.NOTHING
                ? new Step(DRAW, "{0} is empty, so {1} is drawn.", sample, face)
                : new Step(DRAW, "At {0}, {2} is nearer.", sample, face, new Thing.Face(shown))
                        .asking("Is {1} nearer than what is at {0}?", shown == triangle)
                        .counting(Work.COMPARISONS);
        return step.painting(row, column, column + 1, shown);
    }
}
