package hsr.algorithm.zbuffer;

import hsr.algorithm.zbuffer.ZBuffer.Work;
import hsr.model.Trace;
import hsr.model.geometry.SampleBox;
import hsr.model.trace.DepthNarrator;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing.Face;
import hsr.model.trace.Thing.Sight;
import hsr.model.trace.Thing.Window;
import java.util.List;

/** Tells a trace what the z-buffer does. */
final class Narrator {
    private static final String CLEAR = "Clear the depth of every sample.";
    private static final String SCAN = "Take the triangles as they come, and scan each into spans.";
    static final List<String> STEPS = List.of(CLEAR, SCAN, DepthNarrator.TEST);

    private final Trace trace;
    final DepthNarrator depths;

    Narrator(Trace trace) {
        this.trace = trace;
        depths = new DepthNarrator(trace);
        trace.show(() -> List.of(new Panel.Depths("The depth buffer")));
    }

    void cleared(SampleBox tile) {
        if (trace.isOn()) {
            trace.tell(new Step(
                            CLEAR,
                            "Every sample of {0} starts infinitely far away. Smaller depths are nearer.",
                            new Window(tile))
                    .major());
        }
    }

    void took(int triangle) {
        if (trace.isOn()) {
            trace.tell(new Step(
                            SCAN,
                            "{0} is next in the scene, so it is scanned next. Nothing is sorted.",
                            new Face(triangle))
                    .major());
        }
    }

    void skipped(int triangle) {
        if (trace.isOn()) {
            trace.tell(new Step(
                            SCAN,
                            "{0} is behind every block of samples under it, so it is skipped.",
                            new Face(triangle))
                    .major()
                    .counting(Work.TRIANGLES_SKIPPED));
        }
    }

    /** A test between rounded depths. */
    void compared(int column, int row, int triangle, double depth, double held) {
        if (trace.isOn()) {
            String tie =
                    depth == held ? "is the same as {3}'s once both are rounded, so {3} stays, right or wrong." : null;
            depths.tested(new Sight(column, row), triangle, depth, depth < held, tie);
        }
    }
}
