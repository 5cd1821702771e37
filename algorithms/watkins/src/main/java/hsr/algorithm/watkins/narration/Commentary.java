package hsr.algorithm.watkins.narration;

import hsr.algorithm.watkins.ActiveSegments;
import hsr.algorithm.watkins.DepthSearch.Lead;
import hsr.algorithm.watkins.Segment;
import hsr.algorithm.watkins.Watkins.Work;
import hsr.model.Trace;
import hsr.model.trace.Item;
import hsr.model.trace.Mark;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing.Face;
import hsr.model.trace.Thing.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a trace what Watkins's method does on one thread. */
final class Commentary extends Narrator {
    private static final String SORT = "For each line, keep the active segments sorted by their left ends.";
    private static final String START = "Fix a span's left end, and find the segment in front there.";
    private static final String COMPARE =
            "Compare each other segment's depth extent with its own. Where they overlap, halve the stretch.";
    private static final String NARROW = "Move the right end in to where another comes in front.";
    private static final String PAINT = "Paint the span. The next starts at its right end.";
    static final List<String> STEPS = List.of(SORT, START, COMPARE, NARROW, PAINT);

    /** In the order of {@link Lead}. */
    private static final List<String> LEADS = List.of("{0} is behind", "{0} is in front", "They overlap");

    private final Trace trace;
    private final int columns;

    private int row;
    private int moves;
    private int left;

    /** Null until the segment in front at its left end is known. */
    private @Nullable Span span;

    /** Each is a half of the one before it. */
    private final Deque<Span> stretches = new ArrayDeque<>();

    private List<Panel.Segment> compared = List.of();

    static Narrator start(Trace trace, int columns) {
        return new Commentary(trace, columns);
    }

    private Commentary(Trace trace, int columns) {
        this.trace = trace;
        this.columns = columns;
    }

    @Override
    public void moved(int places) {
        moves += places;
    }

    @Override
    public void advancedTo(int next, ActiveSegments active) {
        row = next;
        forgetSpan();
        trace.show(() -> panels(active));
        if (active.size() > 0) {
            String sentence = "The segments on {0} are sorted by their left ends: {1}."
                    + (moves > 0 ? " Their order has changed since the last line." : "");
            trace.tell(new Step(
                            SORT,
                            sentence,
                            new Span(row, 0, columns),
                            segmentsOf(active).map(Commentary::faceOf).toList())
                    .major()
                    .counting(Work.SEGMENTS, active.size())
                    .counting(Work.SORT_MOVES, moves));
        }
        moves = 0;
    }

    @Override
    public void fixedLeftEnd(int left) {
        this.left = left;
        forgetSpan();
    }

    @Override
    public void foundFront(Segment front) {
        forgetSpan();
        span = new Span(row, left, front.right);
        trace.tell(new Step(
                START,
                "{0} is in front at the left end, so the span is first tried as far as it goes: {1}.",
                faceOf(front),
                span));
    }

    @Override
    public void tested(Segment other, Segment front, int first, int last, Lead lead) {
        Span stretch = new Span(row, first, last + 1);
        while (!stretches.isEmpty() && !isHalfOf(stretch, stretches.getLast())) {
            stretches.removeLast();
        }
        if (compared.isEmpty() || compared.get(0).triangle() != other.triangle()) {
            stretches.clear();
        }
        stretches.addLast(stretch);
        compared = List.of(Panel.Segment.of(other.outline, stretch), Panel.Segment.of(front.outline, stretch));
        String sentence = switch (lead) {
            case BEHIND ->
                first == last
                        ? "At {2}, {0} is behind {1}."
                        : "Over {2}, all of {0} is deeper than all of {1}, so it is hidden there.";
            case IN_FRONT ->
                first == last
                        ? "At {2}, {0} is in front of {1}."
                        : "Over {2}, all of {0} is nearer than all of {1}, so it is in front there.";
            case OPEN -> "Over {2}, the depth extents of {0} and {1} overlap, which settles nothing.";
        };
        trace.tell(new Step(span == null ? START : COMPARE, sentence, faceOf(other), faceOf(front), stretch)
                .asking(
                        "Over {2}, how does {0}'s depth extent lie against {1}'s?",
                        LEADS, List.of(Lead.values()).indexOf(lead))
                .keepingItsAnswer()
                .counting(Work.DEPTH_TESTS));
    }

    private static boolean isHalfOf(Span part, Span whole) {
        return !part.equals(whole) && part.from() >= whole.from() && part.to() <= whole.to();
    }

    @Override
    public void halved(int middle) {
        trace.tell(new Step(
                        COMPARE,
                        "So the stretch of {0} is halved before column {1}, and the left half is searched first.",
                        stretches.getLast(),
                        middle)
                .counting(Work.HALVINGS));
    }

    @Override
    public void settledExactly(Segment other, Segment front, Lead lead) {
        String outcome = switch (lead) {
            case BEHIND -> "{0} is behind.";
            case IN_FRONT -> "{0} is in front.";
            case OPEN -> "they cross.";
        };
        trace.tell(new Step(
                        span == null ? START : COMPARE,
                        "No halving can part {0} and {1} over {2}, so they are compared exactly: " + outcome,
                        faceOf(other),
                        faceOf(front),
                        stretches.getLast())
                .counting(Work.CLOSE_CALLS));
    }

    @Override
    public void narrowed(Segment other, int right) {
        forgetSpan();
        span = new Span(row, left, right);
        trace.tell(new Step(
                NARROW, "{0} comes in front at column {1}, so the span shrinks to {2}.", faceOf(other), right, span));
    }

    @Override
    public void painted(int right, Segment front) {
        forgetSpan();
        span = new Span(row, left, right);
        trace.tell(new Step(PAINT, "{0} hides all others along {1}, so it fills that span.", faceOf(front), span)
                .painting(row, left, right, front.triangle())
                .counting(Work.SPANS));
    }

    private void forgetSpan() {
        span = null;
        stretches.clear();
        compared = List.of();
    }

    private List<Panel> panels(ActiveSegments active) {
        List<Item> spans = Stream.concat(
                        Stream.ofNullable(span).map(whole -> Item.of(whole).noting("span")),
                        stretches.stream().map(stretch -> Item.of(stretch).marked(Mark.WAITING)))
                .toList();
        Stream<Panel.Segment> segments = segmentsOf(active)
                .filter(segment -> segment.left < segment.right)
                .map(segment -> Panel.Segment.of(segment.outline, new Span(row, segment.left, segment.right)));
        return List.of(
                new Panel.Section("The x–z plane of row " + row, segments, compared, spans),
                new Panel.Listing(
                        "Active segments, by left end", segmentsOf(active).map(Commentary::itemOf)));
    }

    private static Item itemOf(Segment segment) {
        return Item.of(faceOf(segment))
                .noting(
                        segment.left < segment.right
                                ? "columns " + segment.left + "–" + (segment.right - 1)
                                : "between two samples");
    }

    private static Stream<Segment> segmentsOf(ActiveSegments active) {
        return IntStream.range(0, active.size()).mapToObj(active::get);
    }

    private static Face faceOf(Segment segment) {
        return new Face(segment.triangle());
    }
}
