package hsr.algorithm.painter.narration;

import hsr.algorithm.painter.Painter.Keyed;
import hsr.algorithm.painter.Painter.Work;
import hsr.model.Trace;
import hsr.model.trace.Item;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import java.util.List;

/** Tells a trace of the painter's one sort. */
public final class Narrator {
    private static final String SORT = "Sort the triangles by one depth each.";

    private Narrator() {}

    public static List<String> steps() {
        return List.of(SORT, Trace.FILL);
    }

    public static void sorted(List<Keyed> sorted, Trace trace) {
        trace.show(() -> List.of(new Panel.Listing(
                "The list, farthest first",
                sorted.stream().map(keyed -> Item.of(keyed.fragment()).spanning(keyed.depth(), keyed.depth())))));
        if (trace.isOn()) {
            trace.tell(new Step(SORT, "Each triangle gets one depth, and that alone decides the order.")
                    .counting(Work.TRIANGLES_SORTED, sorted.size()));
        }
    }
}
