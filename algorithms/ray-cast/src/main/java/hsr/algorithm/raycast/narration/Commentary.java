package hsr.algorithm.raycast.narration;

import hsr.algorithm.raycast.Hierarchy;
import hsr.algorithm.raycast.Hits;
import hsr.algorithm.raycast.RayCast.BuildWork;
import hsr.algorithm.raycast.RayCast.FrameWork;
import hsr.model.IdImage;
import hsr.model.Trace;
import hsr.model.View;
import hsr.model.geometry.SampleBox;
import hsr.model.ray.SightRay;
import hsr.model.trace.Item;
import hsr.model.trace.Mark;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import hsr.model.trace.Thing.Cell;
import hsr.model.trace.Thing.Face;
import hsr.model.trace.Thing.Sight;
import hsr.model.trace.Thing.Window;
import hsr.model.trace.TreeSketch;
import hsr.model.trace.TreeSketch.Twig;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a trace what ray casting does on one thread. */
final class Commentary extends Narrator {
    private static final String BUILD = "Once: put a box round the triangles, and divide them until few are left.";
    private static final String FOLLOW =
            "Follow each sample's ray, from the near plane to the far one, through the boxes: the nearer child first.";
    private static final String MEET = "Meet it with the triangles of each leaf, and shorten it at each hit.";
    private static final String PAINT = "The sample shows the nearest hit.";
    static final List<String> STEPS = List.of(BUILD, FOLLOW, MEET, PAINT);

    private record Sketched(Cell cell, Twig twig) {}

    private final Trace trace;
    private final Hierarchy tree;
    private final IntPredicate isOneSided;
    private final TreeSketch sketch = new TreeSketch();
    private final Map<Integer, Sketched> nodes = new HashMap<>();

    /** The triangles that the ray in hand has been tested against, the latest first. */
    private final Deque<Item> tested = new ArrayDeque<>(0);

    /** Of each ray that has tried a triangle and has not ended. A packet has several. */
    private final Map<Sight, Integer> nearestHits = new HashMap<>();

    private Sight sight = new Sight(-1, -1);

    private Commentary(Hierarchy tree, IntPredicate isOneSided, Trace trace) {
        this.isOneSided = isOneSided;
        this.trace = trace;
        this.tree = tree;
    }

    static void tellBuilt(Hierarchy tree, Trace trace) {
        Commentary commentary = new Commentary(tree, triangle -> false, trace);
        trace.show(() -> List.of(commentary.sketch.panel("The hierarchy of boxes")));
        commentary.sketchAll(commentary::tellOf);
    }

    static Narrator start(Hierarchy tree, View view, Trace trace) {
        Commentary commentary = new Commentary(tree, triangle -> view.cullsBackOf(tree.scene, triangle), trace);
        commentary.sketchAll(node -> {});
        trace.show(() -> List.of(
                commentary.sketch.panel("The hierarchy of boxes"),
                new Panel.Listing("Triangles that this ray has tried, the latest first", commentary.tested.stream())));
        return commentary;
    }

    private void sketchAll(IntConsumer action) {
        Deque<Integer> open = new ArrayDeque<>();
        for (sketch(Hierarchy.ROOT, null, open); !open.isEmpty(); ) {
            int node = open.removeFirst();
            if (!tree.isLeaf(node)) {
                sketch(tree.firstChild(node), sketched(node).twig, open);
                sketch(tree.firstChild(node) + 1, sketched(node).twig, open);
            }
            action.accept(node);
        }
    }

    private void sketch(int node, @Nullable Twig parent, Deque<Integer> open) {
        Cell cell = new Cell("box " + (nodes.size() + 1), tree.box(node));
        Item item =
                Item.of(Stream.concat(Stream.of(cell), facesOf(node).stream()).toArray(Thing[]::new));
        nodes.put(node, new Sketched(cell, sketch.add(parent, "", item)));
        open.addLast(node);
    }

    private List<Face> facesOf(int node) {
        return tree.isLeaf(node)
                ? Arrays.stream(tree.triangles, tree.from(node), tree.to(node))
                        .mapToObj(Face::new)
                        .toList()
                : List.of();
    }

    private Sketched sketched(int node) {
        return Objects.requireNonNull(nodes.get(node));
    }

    private Cell visit(int node, Mark afterwards) {
        sketch.visit(sketched(node).twig, afterwards);
        return sketched(node).cell;
    }

    private void tellOf(int node) {
        Cell cell = visit(node, Mark.PLAIN);
        Step step = tree.isLeaf(node)
                ? new Step(BUILD, "{0} holds only {1}, so it is a leaf.", cell, facesOf(node))
                        .counting(BuildWork.LEAVES)
                : new Step(
                        BUILD,
                        "The triangles of {0} are divided between {1} and {2}, so that box area times triangles is small.",
                        cell,
                        sketched(tree.firstChild(node)).cell,
                        sketched(tree.firstChild(node) + 1).cell);
        trace.tell(step.major().counting(BuildWork.NODES));
    }

    /** Returns whether it is another ray than the last. */
    private boolean follow(SightRay ray) {
        Sight last = sight;
        sight = new Sight((int) ray.column(), (int) ray.row());
        if (!sight.equals(last)) {
            sketch.clearMarks();
            tested.clear();
        }
        return !sight.equals(last);
    }

    @Override
    public void triedBox(SightRay ray, int node, double entry) {
        boolean isNew = follow(ray);
        boolean enters = ray.reaches(entry);
        boolean hasHit = nearestHits.getOrDefault(sight, IdImage.NOTHING) != IdImage.NOTHING;
        String sentence = enters
                ? "The ray through {0} enters {1}."
                : "The ray through {0} misses {1}" + (hasHit ? ", or has been shortened to end before it" : "")
                        + ", so all in it is skipped.";
        Step step = new Step(FOLLOW, sentence, sight, visit(node, enters ? Mark.WAITING : Mark.DROPPED))
                .asking("Does the ray through {0} reach {1}?", enters)
                .keepingItsAnswer()
                .counting(FrameWork.BOX_TESTS);
        if (!enters && !nearestHits.containsKey(sight)) {
            // Unless a later step says otherwise, this one leaves the sample empty.
            step.painting(sight.row(), sight.column(), sight.column() + 1, IdImage.NOTHING);
        }
        trace.tell(isNew ? step.major() : step);
    }

    @Override
    public void triedPacket(SampleBox packet, int node, boolean mayHit) {
        String sentence = mayHit ? "Some ray of {0} may enter {1}." : "One test shows that all rays of {0} miss {1}.";
        trace.tell(new Step(FOLLOW, sentence, new Window(packet), visit(node, mayHit ? Mark.WAITING : Mark.DROPPED))
                .counting(FrameWork.BOX_TESTS));
    }

    @Override
    public void resumed(int node, boolean isReached) {
        if (node == Hierarchy.ROOT) {
            return;
        }
        String sentence = isReached
                ? "The ray through {0} comes back to {1}, which it put off: no hit so far is nearer than that box."
                : "{1} was put off, and the ray through {0} now ends before it, so it is skipped.";
        trace.tell(new Step(FOLLOW, sentence, sight, visit(node, isReached ? Mark.WAITING : Mark.DROPPED))
                .asking("The ray through {0} put off {1}. Does it still have to look in there?", isReached)
                .keepingItsAnswer());
    }

    @Override
    public void triedTriangle(SightRay ray, int leaf, int triangle, boolean meets, Hits hits) {
        follow(ray);
        int before = Objects.requireNonNullElse(nearestHits.put(sight, hits.blocker()), IdImage.NOTHING);
        Face face = new Face(triangle);
        boolean wins = hits.blocker() != before;
        String sentence = !meets
                ? "In {2}, the ray through {0} misses "
                        + (isOneSided.test(triangle) ? "the front of {1}, and its back is culled." : "{1}.")
                : wins
                        ? "In {2}, the ray through {0} hits {1}"
                                + (before == IdImage.NOTHING ? "" : ", nearer than {3}")
                                + ", and is shortened to end there."
                        : "In {2}, the ray through {0} hits {1}, but no nearer than {3}.";
        Item item = Item.of(face)
                .noting(!meets ? "missed" : wins ? "hit" : "hit, behind")
                .marked(wins ? Mark.DONE : Mark.DROPPED);
        List<Face> rival = meets && before != IdImage.NOTHING ? List.of(new Face(before)) : List.of();
        trace.tell(new Step(MEET, sentence, sight, face, visit(leaf, Mark.DONE), rival)
                .asking(
                        "Does the ray through {0} meet " + (isOneSided.test(triangle) ? "the front of {1}?" : "{1}?"),
                        meets)
                .revealing(() -> tested.addFirst(item))
                .counting(FrameWork.TRIANGLE_TESTS)
                .counting(FrameWork.HITS, meets ? 1 : 0));
    }

    @Override
    public void ended(SightRay ray, Hits hits) {
        follow(ray);
        int nearest = hits.blocker();
        if (nearestHits.remove(sight) != null) {
            Step step = nearest == IdImage.NOTHING
                    ? new Step(PAINT, "No box is left, and nothing was hit, so {0} is background.", sight)
                    : new Step(PAINT, "No box is left, so {0} shows the nearest hit, {1}.", sight, new Face(nearest));
            trace.tell(step.painting(sight.row(), sight.column(), sight.column() + 1, nearest));
        }
    }
}
