package hsr.algorithm.weileratherton.narration;

import hsr.algorithm.weileratherton.Piece;
import hsr.algorithm.weileratherton.WeilerAtherton.Work;
import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Placement;
import hsr.model.trace.Item;
import hsr.model.trace.Mark;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a trace how Weiler and Atherton's method sorts one area. */
final class Commentary extends Narrator {
    private static final String SORT = "Sort the polygons roughly by depth. The nearest is the clip polygon.";
    private static final String CLIP = "Clip the others by its outline, into an inside and an outside list.";
    private static final String DROP = "Drop the inside pieces that lie behind it.";
    private static final String DECIDE = "If none is left, it is visible. Otherwise recurse on those in front.";
    static final List<String> STEPS = List.of(SORT, CLIP, DROP, DECIDE, Trace.FILL);

    private final Trace trace;
    private final NavigableSet<Piece> undecided = new TreeSet<>(Piece.NEAREST_FIRST);
    private final Deque<Thing> visible = new ArrayDeque<>(0);
    private final Map<Fragment, Item> inside = new LinkedHashMap<>();
    private final List<Piece> outside = new ArrayList<>();
    private @Nullable Piece clip;

    static Narrator start(Trace trace) {
        return new Commentary(trace);
    }

    private Commentary(Trace trace) {
        this.trace = trace;
        trace.show(this::panels);
    }

    @Override
    public void entered(Piece piece) {
        undecided.add(piece);
    }

    @Override
    public void left(Piece piece) {
        undecided.remove(piece);
    }

    @Override
    public void chose(Piece piece) {
        clip = piece;
        inside.clear();
        outside.clear();
        String sentence = piece == undecided.first()
                ? "{0} reaches nearest of all that are undecided, so it is the clip polygon."
                : "{0} was put by to be settled first, so it is the next clip polygon.";
        trace.tell(new Step(SORT, sentence, thingOf(piece)).major().counting(Work.CLIP_POLYGONS));
    }

    @Override
    public void missed(Piece subject) {
        trace.tell(clipping(
                "{0} does not overlap {1} on screen, so it stays whole.", subject, List.of(), List.of(), false));
    }

    @Override
    public void clipped(Piece subject, Fragment part, List<Piece> allOutside, int offcuts) {
        List<Piece> own = allOutside.subList(allOutside.size() - offcuts, allOutside.size());
        outside.addAll(own);
        inside.put(part, Item.of(part));
        String sentence = own.isEmpty()
                ? "All of {0} is inside {1}'s outline."
                : "{1}'s outline cuts {0} into {2} inside, and {3} outside.";
        trace.tell(clipping(
                        sentence,
                        subject,
                        List.of(Thing.of(part)),
                        own.stream().map(Commentary::thingOf).toList(),
                        true)
                .counting(Work.CLIPS));
    }

    private Step clipping(String sentence, Piece subject, List<Thing> in, List<Thing> out, boolean overlaps) {
        return new Step(CLIP, sentence, thingOf(subject), clipPolygon(), in, out)
                .asking("Does {0} overlap the clip polygon, {1}, on screen?", overlaps);
    }

    @Override
    public void compared(Fragment part, @Nullable Fragment front) {
        int outcome = front == null ? 0 : front == part ? 1 : 2;
        String sentence = switch (outcome) {
            case 0 -> "{0} lies behind {1}, so it is hidden, and is dropped.";
            case 1 -> "{0} lies in front of {1}: the rough sort was wrong here.";
            default -> "{0} pierces {1}, so it is split by that plane. Only {2}, in front, is kept.";
        };
        if (part.against(Objects.requireNonNull(clip).fragment.plane()) == Placement.WITHIN) {
            sentence = "In one plane, the later face counts as behind. So " + sentence;
        }
        Item item = front == null
                ? Item.of(part).noting("behind").marked(Mark.DROPPED)
                : Item.of(front).noting("in front").marked(Mark.WAITING);
        trace.tell(new Step(DROP, sentence, Thing.of(part), clipPolygon(), item.things())
                .asking(
                        "How does {0} lie against {1}'s plane?",
                        List.of("Behind it", "In front of it", "Across it"), outcome)
                .revealing(() -> inside.put(part, item))
                .counting(Work.DROPPED, outcome == 1 ? 0 : 1));
    }

    @Override
    public void decided(List<Piece> inFront) {
        Thing polygon = clipPolygon();
        boolean isVisible = inFront.isEmpty();
        if (isVisible) {
            visible.addFirst(polygon);
            clip = null;
        }
        String sentence = isVisible
                ? "Nothing is left in front of {0}, so all of it is visible."
                : "{0} has {1} in front of it, so it waits while the method recurses there.";
        trace.tell(new Step(
                        DECIDE,
                        sentence,
                        polygon,
                        inFront.stream().map(Commentary::thingOf).toList())
                .asking("Is all of {0} visible?", isVisible)
                .counting(isVisible ? Work.FRAGMENTS : Work.RECURSIONS));
    }

    private List<Panel> panels() {
        Stream<Item> settled = visible.stream().map(piece -> Item.of(piece).marked(Mark.DONE));
        return List.of(
                new Panel.Plan("The pieces: visible ones are filled", Stream.concat(undecidedItems(), settled)),
                new Panel.Listing("Undecided", undecidedItems()),
                new Panel.Listing("Inside list", inside.values().stream()),
                new Panel.Listing("Outside list", outside.stream().map(piece -> Item.of(piece.fragment))));
    }

    private Stream<Item> undecidedItems() {
        return undecided.stream()
                .map(piece -> piece == clip
                        ? Item.of(piece.fragment).noting("clip").marked(Mark.CURRENT)
                        : Item.of(piece.fragment));
    }

    private Thing clipPolygon() {
        return thingOf(Objects.requireNonNull(clip));
    }

    private static Thing thingOf(Piece piece) {
        return Thing.of(piece.fragment);
    }

    static void tellPainting(List<Fragment> visible, Trace trace) {
        trace.show(() -> List.of(
                new Panel.Plan(
                        "The visible pieces",
                        visible.stream().map(piece -> Item.of(piece).marked(Mark.DONE))),
                new Panel.Listing("No two of these overlap", visible.stream().map(Item::of))));
    }
}
