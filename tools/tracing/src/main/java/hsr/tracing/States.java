package hsr.tracing;

import com.fasterxml.jackson.annotation.JsonInclude;
import hsr.model.Labels;
import hsr.model.trace.Item;
import hsr.model.trace.Panel;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The states that a trace has been through. Most steps change little, so equal lines and panels are kept once. */
final class States {
    private static final int MOST_LISTED = 150;
    private static final int MOST_DRAWN = 1500;
    private static final int MOST_IN_A_LINE = 4;

    /** An {@link Item}, with the first of its things as numbers, and how many it has. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Line(
            List<Integer> things,
            int count,
            String note,
            String mark,
            Item.@Nullable Range depths,
            Item.@Nullable Mask mask) {}

    record Fork(int parent, String way, int line) {}

    record Stroke(int thing, int from, int to, double firstDepth, double lastDepth) {}

    /** A {@link Panel}. Each kind fills in only some of these. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Sheet(
            String kind,
            String title,
            List<Integer> lines,
            List<Fork> forks,
            List<Stroke> segments,
            List<Stroke> boxes) {}

    record Tables(List<Line> lines, List<Sheet> panels, List<List<Integer>> states) {}

    private final Cast cast;
    private final Focus focus;
    private final Pool<Line> lines = new Pool<>();
    private final Pool<Sheet> sheets = new Pool<>();
    private final Pool<List<Integer>> states = new Pool<>();

    States(Cast cast, Focus focus) {
        this.cast = cast;
        this.focus = focus;
    }

    int numberOf(List<Panel> panels) {
        return states.numberOf(
                panels.stream().map(this::sheetOf).map(sheets::numberOf).toList());
    }

    Tables tables() {
        return new Tables(lines.values(), sheets.values(), states.values());
    }

    private Sheet sheetOf(Panel panel) {
        String kind = panel.getClass().getSimpleName().toLowerCase(Locale.ROOT);
        if (panel instanceof Panel.Listing listing) {
            return listed(kind, panel.title(), listing.items(), MOST_LISTED);
        }
        if (panel instanceof Panel.Plan plan) {
            return listed(kind, panel.title(), plan.items(), MOST_DRAWN);
        }
        if (panel instanceof Panel.Section section) {
            return new Sheet(
                    kind,
                    panel.title(),
                    section.spans().stream().map(this::numberOf).toList(),
                    List.of(),
                    section.segments()
                            .filter(segment -> focus.concerns(List.of(segment.span())))
                            .limit(MOST_LISTED)
                            .map(this::strokeOf)
                            .toList(),
                    section.boxes().stream().map(this::strokeOf).toList());
        }
        List<Fork> forks = panel instanceof Panel.Tree tree
                ? tree.branches().stream()
                        .map(branch -> new Fork(branch.parent(), branch.way(), numberOf(branch.item())))
                        .toList()
                : List.of();
        return new Sheet(kind, panel.title(), List.of(), forks, List.of(), List.of());
    }

    private Sheet listed(String kind, String title, Stream<Item> items, int most) {
        List<Integer> numbers = items.filter(item -> focus.concerns(item.things()))
                .limit(most)
                .map(this::numberOf)
                .toList();
        String fullTitle = numbers.size() < most ? title : title + " (the first " + most + ")";
        return new Sheet(kind, fullTitle, numbers, List.of(), List.of(), List.of());
    }

    private Integer numberOf(Item item) {
        return lines.numberOf(new Line(
                item.things().stream().limit(MOST_IN_A_LINE).map(cast::numberOf).toList(),
                item.things().size(),
                item.note(),
                Labels.of(item.mark()),
                item.depths(),
                item.mask()));
    }

    private Stroke strokeOf(Panel.Segment segment) {
        return new Stroke(
                cast.numberOf(segment.triangle()),
                segment.span().from(),
                segment.span().to(),
                segment.firstDepth(),
                segment.lastDepth());
    }
}
