package hsr.algorithm.octree.narration;

import hsr.algorithm.octree.Node;
import hsr.algorithm.octree.Octree.BuildWork;
import hsr.algorithm.octree.Octree.FrameWork;
import hsr.model.Trace;
import hsr.model.geometry.Raster;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.DepthTile;
import hsr.model.trace.DepthCommentary;
import hsr.model.trace.Item;
import hsr.model.trace.Mark;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import hsr.model.trace.Thing.Cell;
import hsr.model.trace.Thing.Face;
import hsr.model.trace.Thing.Window;
import hsr.model.trace.TreeSketch;
import hsr.model.trace.TreeSketch.Twig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a trace what the hierarchical z-buffer does. */
final class Commentary extends Narrator {
    private static final String BUILD = "Once: sort the triangles into an octree.";
    private static final String WALK =
            "Walk it front to back. Skip a node that is out of view, or behind the stored depths.";
    private static final String DRAW = "Scan those of its triangles that are not hidden.";
    static final List<String> STEPS = List.of(BUILD, WALK, DRAW, DepthCommentary.TEST);

    private record Sketched(Cell cell, Twig twig) {}

    private final Trace trace;
    private final TreeSketch sketch = new TreeSketch();
    private final Map<Node, Sketched> nodes = new HashMap<>();
    private final DepthCommentary depths;

    private Commentary(Trace trace) {
        this.trace = trace;
        depths = new DepthCommentary(trace);
    }

    static void tellBuilt(Node root, Trace trace) {
        Commentary commentary = new Commentary(trace);
        trace.show(() -> List.of(commentary.sketch.panel("The octree")));
        commentary.sketch(root, null, commentary::tellOf);
    }

    static Narrator start(Node root, Trace trace) {
        Commentary commentary = new Commentary(trace);
        commentary.sketch(root, null, node -> {});
        trace.show(() -> List.of(commentary.sketch.panel("The octree"), new Panel.Depths("The depth buffer")));
        return commentary;
    }

    private void sketch(Node node, @Nullable Twig parent, Consumer<Node> action) {
        Cell cell = new Cell("node " + (nodes.size() + 1), node.box());
        Twig twig = sketch.add(
                parent,
                "",
                Item.of(Stream.concat(Stream.of(cell), facesOf(node).stream()).toArray(Thing[]::new)));
        nodes.put(node, new Sketched(cell, twig));
        action.accept(node);
        node.children().forEach(child -> sketch(child, twig, action));
    }

    private static List<Thing> facesOf(Node node) {
        List<Thing> faces = new ArrayList<>();
        node.forEachTriangle(triangle -> faces.add(new Face(triangle)));
        return faces;
    }

    private Cell visit(Node node, Mark afterwards) {
        Sketched sketched = Objects.requireNonNull(nodes.get(node));
        sketch.visit(sketched.twig, afterwards);
        return sketched.cell;
    }

    private void tellOf(Node node) {
        List<Thing> own = facesOf(node);
        String sentence = node.children().isEmpty()
                ? "{0} is a leaf, with {1}."
                : own.isEmpty()
                        ? "{0} has too many triangles for a leaf, so they go to the eighths of its cube that hold their middles."
                        : "{0} keeps what is too large for an eighth of its cube, {1}, and hands the rest down.";
        trace.tell(
                new Step(BUILD, sentence, visit(node, Mark.PLAIN), own).major().counting(BuildWork.NODES));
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
        sketch.clearMarks();
        trace.tell(
                new Step(WALK, "The walk starts at the root, with no depth stored in {0}.", new Window(tile)).major());
    }

    @Override
    public void outOfView(Node node, SampleBox tile) {
        trace.tell(new Step(
                        WALK,
                        "{0} reaches no sample of {1}, so it is skipped.",
                        visit(node, Mark.DROPPED),
                        new Window(tile))
                .major()
                .counting(FrameWork.NODES_OUT_OF_VIEW));
    }

    @Override
    public void testedNode(Node node, SampleBox box, double nearest, boolean isHidden) {
        String sentence = isHidden
                ? "Every depth under {0} is less than its nearest, {2}, so it is skipped with all that is in it."
                : "Not every depth under {0} is less than its nearest, {2}, so it may show, and is opened.";
        trace.tell(new Step(WALK, sentence, visit(node, isHidden ? Mark.DROPPED : Mark.DONE), new Window(box), nearest)
                .asking("{0} covers {1}, and its nearest depth is {2}. Can it be skipped?", isHidden)
                .keepingItsAnswer()
                .major()
                .counting(isHidden ? FrameWork.NODES_HIDDEN : FrameWork.NODES_DRAWN));
    }

    @Override
    public void testedTriangle(int triangle, boolean isHidden) {
        String sentence = isHidden
                ? "Every depth under {0}'s box is less than its nearest, so it is not scanned."
                : "{0} is not proven hidden, so it is scanned.";
        trace.tell(new Step(DRAW, sentence, new Face(triangle))
                .major()
                .counting(isHidden ? FrameWork.TRIANGLES_HIDDEN : FrameWork.TRIANGLES_DRAWN));
    }
}
