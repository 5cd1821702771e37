package hsr.model.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A tree to mark during a walk. A small one is shown whole, and a large one along the way to the current node. */
public final class TreeSketch {
    private static final int MOST_SHOWN_WHOLE = 25;
    private static final int MOST_SIDE_BY_SIDE = 13;
    private static final int LEVELS_SHOWN = 5;

    /** A node of the sketch. */
    public static final class Twig {
        private final @Nullable Twig parent;
        private final String way;
        private final List<Twig> children = new ArrayList<>();
        private Item item;

        private Twig(@Nullable Twig parent, String way, Item item) {
            this.parent = parent;
            this.way = way;
            this.item = item;
        }

        public void show(Item other) {
            item = other;
        }
    }

    private final Map<Twig, Mark> marks = new HashMap<>();
    private @Nullable Twig root;
    private @Nullable Twig current;
    private int size;
    private int leaves;

    /** Adds a node. The way is written on the line from its parent; the root has neither. */
    public Twig add(@Nullable Twig parent, String way, Item item) {
        Twig twig = new Twig(parent, way, item);
        leaves += parent == null || !parent.children.isEmpty() ? 1 : 0;
        if (parent == null) {
            root = twig;
        } else {
            parent.children.add(twig);
            parent.children.sort(Comparator.comparing(child -> child.way));
        }
        size++;
        return twig;
    }

    /** Makes a node the current one. When the walk has moved on, it shows this mark. */
    public void visit(Twig twig, Mark afterwards) {
        current = twig;
        marks.put(twig, afterwards);
    }

    public void clearMarks() {
        marks.clear();
        current = null;
    }

    public Panel panel(String title) {
        boolean isWhole = size <= MOST_SHOWN_WHOLE && leaves <= MOST_SIDE_BY_SIDE;
        List<Panel.Branch> branches = new ArrayList<>();
        if (root != null) {
            List<Twig> way = wayUpFrom(current == null ? root : current);
            list(isWhole ? root : way.get(way.size() - 1), -1, twig -> isWhole || way.contains(twig), branches);
        }
        return new Panel.Tree(isWhole ? title : title + ", in part", branches);
    }

    /**
     * The node's parent and further ancestors, as many as have room for all their children; the node too, if it has.
     */
    private static List<Twig> wayUpFrom(Twig node) {
        List<Twig> way = new ArrayList<>();
        Twig parent = node.parent;
        if (parent == null || parent.children.size() + node.children.size() <= MOST_SIDE_BY_SIDE) {
            way.add(node);
        }
        for (Twig twig = parent; twig != null && way.size() < LEVELS_SHOWN; twig = twig.parent) {
            int beside = way.stream().mapToInt(open -> open.children.size() - 1).sum();
            if (twig != parent && beside + twig.children.size() > MOST_SIDE_BY_SIDE) {
                break;
            }
            way.add(twig);
        }
        return way;
    }

    private void list(Twig twig, int parent, Predicate<Twig> isOpen, List<Panel.Branch> branches) {
        int place = branches.size();
        Item item = twig.item.marked(twig == current ? Mark.CURRENT : marks.getOrDefault(twig, Mark.PLAIN));
        branches.add(new Panel.Branch(parent, twig.way, item));
        if (isOpen.test(twig)) {
            twig.children.forEach(child -> list(child, place, isOpen, branches));
        }
    }
}
