package hsr.algorithm.zbuffer.narration;

import hsr.algorithm.zbuffer.ZBuffer.Work;
import hsr.model.Trace;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.DepthTile;
import hsr.model.trace.DepthCommentary;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing.Face;
import hsr.model.trace.Thing.Sight;
import hsr.model.trace.Thing.Window;
import java.util.List;

/** Tells a trace what the z-buffer does. */
final class Commentary extends Narrator {
    private static final String CLEAR = "Clear the depth of every sample.";
    private static final String SCAN = "Take the triangles as they come, and scan each into spans.";
    static final List<String> STEPS = List.of(CLEAR, SCAN, DepthCommentary.TEST);

    private final Trace trace;
    private final DepthCommentary depths;

    static Narrator start(Trace trace) {
        return new Commentary(trace);
    }

    private Commentary(Trace trace) {
        this.trace = trace;
        depths = new DepthCommentary(trace);
        trace.show(() -> List.of(new Panel.Depths("The depth buffer")));
    }

    @Override
    public void watch(DepthTile tile) {
        depths.watch(tile);
    }

    @Override
    public void drewSpan(int triangle, Raster raster, int span, DepthTile tile) {
        depths.drewSpan(triangle, raster, span, tile);
    }

    @Override
    public void cleared(SampleBox tile) {
        trace.tell(new Step(
                        CLEAR,
                        "Every sample of {0} starts infinitely far away. Smaller depths are nearer.",
                        new Window(tile))
                .major());
    }

    @Override
    public void took(int triangle) {
        trace.tell(new Step(
                        SCAN, "{0} is next in the scene, so it is scanned next. Nothing is sorted.", new Face(triangle))
                .major());
    }

    @Override
    public void skipped(int triangle) {
        trace.tell(
                new Step(SCAN, "{0} is behind every block of samples under it, so it is skipped.", new Face(triangle))
                        .major()
                        .counting(Work.TRIANGLES_SKIPPED));
    }

    @Override
    public void compared(int column, int row, int triangle, double depth, double held) {
        String tie = depth == held ? "is the same as {3}'s once both are rounded, so {3} stays, right or wrong." : null;
        depths.tested(new Sight(column, row), triangle, depth, depth < held, tie);
    }
}
