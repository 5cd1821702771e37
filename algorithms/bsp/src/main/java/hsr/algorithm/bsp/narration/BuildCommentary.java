package hsr.algorithm.bsp.narration;

import hsr.algorithm.bsp.Bsp.BuildWork;
import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Placement;
import hsr.model.geometry.Plane;
import hsr.model.trace.Item;
import hsr.model.trace.Mark;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import hsr.model.trace.Thing.Cut;
import hsr.model.trace.TreeSketch;
import hsr.model.trace.TreeSketch.Twig;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells a trace how a tree is built. */
final class BuildCommentary extends BuildNarrator {
    static final String CHOOSE = "Once: choose a plane, and keep the faces that lie in it at the node.";
    static final String DIVIDE =
            "Put the others on its front or back, split those that cross it, and do the same on each side.";

    private static final List<Placement> PLACEMENTS =
            List.of(Placement.ABOVE, Placement.BELOW, Placement.WITHIN, Placement.ACROSS);
    private static final List<String> CHOICES = List.of("On its front", "On its back", "In it", "Across it");

    private record Place(@Nullable Twig parent, String way) {}

    private final Trace trace;
    private final TreeSketch sketch = new TreeSketch();

    /** Where each of the builder's open cells belongs, in the same order. */
    private final Deque<Place> places = new ArrayDeque<>(List.of(new Place(null, "")));

    private final List<Fragment> above;
    private final List<Fragment> below;
    private final List<Fragment> within;

    private List<Fragment> cell = List.of();
    private int sorted;
    private @Nullable Twig twig;
    private @Nullable Cut cut;

    static BuildNarrator start(Trace trace, List<Fragment> above, List<Fragment> below, List<Fragment> within) {
        return new BuildCommentary(trace, above, below, within);
    }

    private BuildCommentary(Trace trace, List<Fragment> above, List<Fragment> below, List<Fragment> within) {
        this.trace = trace;
        this.above = above;
        this.below = below;
        this.within = within;
        trace.show(() -> List.of(
                sketch.panel("The tree"),
                new Panel.Listing(
                        "To sort", cell.subList(sorted, cell.size()).stream().map(Item::of)),
                new Panel.Listing("Front", above.stream().map(Item::of)),
                new Panel.Listing("Back", below.stream().map(Item::of))));
    }

    @Override
    public void chose(Plane plane, List<Fragment> fragments) {
        Place place = places.pop();
        cut = Cut.among(plane, fragments);
        cell = fragments;
        sorted = 0;
        twig = sketch.add(place.parent, place.way, Item.of().noting("?"));
        sketch.visit(twig, Mark.PLAIN);
        String sentence = fragments.size() == 1
                ? "Only {1} is left on this side, so it makes a leaf."
                : "Of the planes tried for {1}, {0} promises the smallest tree. The arrow shows its front.";
        trace.tell(
                new Step(CHOOSE, sentence, cut, Thing.allOf(fragments)).major().counting(BuildWork.NODES));
    }

    @Override
    public void placed(Fragment fragment, Placement placement) {
        sorted++;
        String sentence = switch (placement) {
            case ABOVE -> "{0} is on the front of {1}.";
            case BELOW -> "{0} is on the back of {1}.";
            case WITHIN -> "{0} lies in {1}, so it stays at this node.";
            case ACROSS -> "{0} crosses {1}, so it is split into {2}: the first in front, the second at the back.";
        };
        List<Fragment> halves = placement == Placement.ACROSS
                ? List.of(above.get(above.size() - 1), below.get(below.size() - 1))
                : List.of();
        Cut plane = Objects.requireNonNull(cut);
        Step step = new Step(
                placement == Placement.WITHIN ? CHOOSE : DIVIDE,
                sentence,
                Thing.of(fragment),
                plane,
                Thing.allOf(halves));
        if (placement == Placement.WITHIN) {
            Objects.requireNonNull(twig).show(Commentary.itemOf(within));
        }
        if (fragment.triangle() != plane.triangle()) {
            step.asking("Where does {0} lie against {1}?", CHOICES, PLACEMENTS.indexOf(placement));
        }
        trace.tell(step.counting(BuildWork.SPLITS, halves.isEmpty() ? 0 : 1)
                .counting(BuildWork.FRAGMENTS, placement == Placement.WITHIN ? 1 : 0));
    }

    @Override
    public void divided() {
        Objects.requireNonNull(twig).show(Commentary.itemOf(within));
        if (!above.isEmpty()) {
            places.push(new Place(twig, Commentary.FRONT));
        }
        if (!below.isEmpty()) {
            places.push(new Place(twig, Commentary.BACK));
        }
    }
}
