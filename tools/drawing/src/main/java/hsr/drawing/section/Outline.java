package hsr.drawing.section;

import hsr.drawing.Spot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The closed loops in the cut of one solid, or of some that touch and close only together.
 *
 * @param sides those that tell inside from outside
 * @param walls those between two solids that share a face
 * @param isOriented whether the sides follow each other head to tail; if not, a point is inside where it is enclosed an
 *     odd number of times
 */
record Outline(Set<Integer> shells, List<Side> sides, List<Side> walls, boolean isOriented) {
    /** In the order of their shells. Loose ends are left out. */
    static List<Outline> allIn(List<Side> cut, Shells shells) {
        List<Outline> outlines = new ArrayList<>();
        for (List<Side> sheet :
                grouped(cut, side -> shells.sheetOf(side.triangle()).number())) {
            Loops.bySolid(sheet, shells)
                    .ifPresentOrElse(
                            solids -> solids.forEach(own -> outlines.add(of(own, List.of(), shells))),
                            () -> addByShell(sheet, shells, outlines));
        }
        outlines.sort(Comparator.comparing(outline -> Collections.min(outline.shells)));
        return outlines;
    }

    /** For a sheet whose solids cannot be told apart: the shells that do not close alone make one outline. */
    private static void addByShell(List<Side> sheet, Shells shells, List<Outline> into) {
        boolean hasWalls = sheet.stream().anyMatch(side -> shells.hasCopy(side.triangle()));
        boolean isOriented = Loops.isBalanced(Loops.withoutLooseEnds(sheet));
        List<Side> open = new ArrayList<>();
        for (List<Side> own : byShell(sheet, shells)) {
            if (!hasWalls
                    && (isOriented
                            ? Loops.isBalanced(own)
                            : Loops.oddEndsOf(own).isEmpty())) {
                into.add(of(own, List.of(), shells));
            } else {
                open.addAll(own);
            }
        }
        List<Side> together = Loops.withoutLooseEnds(open);
        List<Side> whole = shells.bodies().withCopies(together);
        if (!isThereTwice(together, shells) && Loops.isBalanced(whole)) {
            into.add(of(whole, whole.stream().filter(Side::isCopy).toList(), shells));
            return;
        }
        List<Side> closed = withoutWalls(together, shells);
        List<Side> walls = new ArrayList<>(together);
        walls.removeAll(new HashSet<>(closed));
        if (!closed.isEmpty()) {
            into.add(of(closed, walls, shells));
        }
    }

    private static Collection<List<Side>> grouped(List<Side> sides, Function<Side, Integer> key) {
        return sides.stream()
                .collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()))
                .values();
    }

    private static Collection<List<Side>> byShell(List<Side> sides, Shells shells) {
        return grouped(sides, side -> shells.of(side.triangle()));
    }

    private static boolean isThereTwice(List<Side> piece, Shells shells) {
        return piece.stream().allMatch(side -> shells.hasCopy(side.triangle()));
    }

    private static Outline of(List<Side> sides, List<Side> walls, Shells shells) {
        Set<Integer> own =
                sides.stream().map(side -> shells.of(side.triangle())).collect(Collectors.toSet());
        return new Outline(own, sides, walls, Loops.isBalanced(sides));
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
        if (!single.isEmpty() && Loops.oddEndsOf(single).isEmpty()) {
            return single;
        }
        pieces.sort(Comparator.comparingDouble(piece -> piece.stream()
                .mapToDouble(side -> side.from().distanceTo(side.to()))
                .sum()));
        Set<Spot> odd = Loops.oddEndsOf(sides);
        List<Side> kept = new ArrayList<>();
        for (List<Side> piece : pieces) {
            Set<Spot> ends = Loops.oddEndsOf(piece);
            if (!ends.isEmpty() && odd.containsAll(ends)) {
                ends.forEach(odd::remove);
            } else {
                kept.addAll(piece);
            }
        }
        return Loops.withoutLooseEnds(kept);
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
