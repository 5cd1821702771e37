package hsr.drawing.section;

import hsr.drawing.Spot;
import hsr.drawing.geometry.Groups;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The closed loops in the cut of one shell, or of some that touch and close only together.
 *
 * @param sides those that tell inside from outside
 * @param walls those between two solids that share a face
 * @param isOriented whether the sides follow each other head to tail; if not, a point is inside where it is enclosed an
 *     odd number of times
 */
record Outline(Set<Integer> shells, List<Side> sides, List<Side> walls, boolean isOriented) {
    /** In the order of their shells. Loose ends are left out. */
    static List<Outline> allIn(List<Side> cut, Shells shells) {
        Collection<List<Side>> pieces = byShell(cut, shells);
        Set<Integer> sheetsWithWalls = pieces.stream()
                .filter(piece -> isThereTwice(piece, shells))
                .map(piece -> shells.sheetOf(piece.get(0).triangle()).number())
                .collect(Collectors.toSet());
        List<Outline> outlines = new ArrayList<>();
        List<Side> open = new ArrayList<>();
        for (List<Side> own : pieces) {
            if (oddEndsOf(own).isEmpty()
                    && !sheetsWithWalls.contains(
                            shells.sheetOf(own.get(0).triangle()).number())) {
                outlines.add(of(own, List.of(), shells));
            } else {
                open.addAll(own);
            }
        }
        for (List<Side> together : connected(withoutLooseEnds(open), shells)) {
            List<Side> closed = withoutWalls(together, shells);
            List<Side> walls = new ArrayList<>(together);
            walls.removeAll(new HashSet<>(closed));
            if (!closed.isEmpty()) {
                outlines.add(of(closed, walls, shells));
            }
        }
        outlines.sort(Comparator.comparing(outline -> Collections.min(outline.shells)));
        return outlines;
    }

    private static Collection<List<Side>> byShell(List<Side> sides, Shells shells) {
        return sides.stream()
                .collect(Collectors.groupingBy(side -> shells.of(side.triangle()), TreeMap::new, Collectors.toList()))
                .values();
    }

    private static boolean isThereTwice(List<Side> piece, Shells shells) {
        return piece.stream().allMatch(side -> shells.hasCopy(side.triangle()));
    }

    private static Outline of(List<Side> sides, List<Side> walls, Shells shells) {
        Map<Spot, Integer> balances = new HashMap<>();
        Set<Integer> own = new HashSet<>();
        for (Side side : sides) {
            balances.merge(side.from(), 1, Integer::sum);
            balances.merge(side.to(), -1, Integer::sum);
            own.add(shells.of(side.triangle()));
        }
        return new Outline(own, sides, walls, balances.values().stream().allMatch(balance -> balance == 0));
    }

    private static Set<Spot> oddEndsOf(List<Side> sides) {
        Set<Spot> odd = new HashSet<>();
        for (Side side : sides) {
            toggle(side.from(), odd);
            toggle(side.to(), odd);
        }
        return odd;
    }

    private static void toggle(Spot end, Set<Spot> odd) {
        if (!odd.remove(end)) {
            odd.add(end);
        }
    }

    private static List<Side> withoutLooseEnds(List<Side> sides) {
        Map<Spot, List<Side>> meeting = new HashMap<>();
        for (Side side : sides) {
            meeting.computeIfAbsent(side.from(), any -> new ArrayList<>(2)).add(side);
            meeting.computeIfAbsent(side.to(), any -> new ArrayList<>(2)).add(side);
        }
        Set<Side> left = new LinkedHashSet<>(sides);
        Deque<List<Side>> toLookAt = new ArrayDeque<>(meeting.values());
        while (!toLookAt.isEmpty()) {
            List<Side> here = toLookAt.pop();
            here.retainAll(left);
            if (here.size() == 1) {
                left.remove(here.get(0));
                toLookAt.push(Objects.requireNonNull(meeting.get(here.get(0).from())));
                toLookAt.push(Objects.requireNonNull(meeting.get(here.get(0).to())));
            }
        }
        return List.copyOf(left);
    }

    /** The sides of shells that meet in the cut, or that are parts of one sheet and so may bound one solid. */
    private static Collection<List<Side>> connected(List<Side> sides, Shells shells) {
        Groups groups = new Groups(sides.size());
        Map<Object, Integer> firsts = new HashMap<>();
        for (int k = 0; k < sides.size(); k++) {
            Side side = sides.get(k);
            for (Object key : List.of(side.from(), side.to(), shells.sheetOf(side.triangle()))) {
                groups.join(k, Objects.requireNonNullElse(firsts.putIfAbsent(key, k), k));
            }
        }
        Map<Integer, List<Side>> parts = new TreeMap<>();
        for (int k = 0; k < sides.size(); k++) {
            parts.computeIfAbsent(groups.of(k), any -> new ArrayList<>()).add(sides.get(k));
        }
        return parts.values();
    }

    /**
     * Solids that share a face mostly have it twice. Where those are not the walls, the shortest shells between two
     * places with an odd number of sides are taken for them.
     */
    private static List<Side> withoutWalls(List<Side> sides, Shells shells) {
        List<List<Side>> pieces = new ArrayList<>(byShell(sides, shells));
        List<Side> single = pieces.stream()
                .filter(piece -> !isThereTwice(piece, shells))
                .flatMap(List::stream)
                .toList();
        if (!single.isEmpty() && oddEndsOf(single).isEmpty()) {
            return single;
        }
        pieces.sort(Comparator.comparingDouble(piece -> piece.stream()
                .mapToDouble(side -> side.from().distanceTo(side.to()))
                .sum()));
        Set<Spot> odd = oddEndsOf(sides);
        List<Side> kept = new ArrayList<>();
        for (List<Side> piece : pieces) {
            Set<Spot> ends = oddEndsOf(piece);
            if (!ends.isEmpty() && odd.containsAll(ends)) {
                ends.forEach(odd::remove);
            } else {
                kept.addAll(piece);
            }
        }
        return withoutLooseEnds(kept);
    }

    boolean encloses(int winding) {
        return (isOriented ? winding : winding % 2) != 0;
    }

    /** Twice the area, and positive if most of it runs anticlockwise. */
    double signedArea() {
        double x = sides.stream().mapToDouble(side -> side.from().x()).average().orElseThrow();
        double y = sides.stream().mapToDouble(side -> side.from().y()).average().orElseThrow();
        return sides.stream()
                .mapToDouble(side -> (side.from().x() - x) * (side.to().y() - y)
                        - (side.from().y() - y) * (side.to().x() - x))
                .sum();
    }
}
