package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Adjacency.Use;
import hsr.model.Job;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The parts of a surface that enclose space, and how each one tells its inside from its outside. */
final class Solids {
    /**
     * One connected part.
     *
     * @param isOriented whether its faces are wound alike; if not, a point is inside where it is enclosed an odd number
     *     of times
     */
    record Solid(List<Integer> triangles, boolean isOriented) {}

    private Solids() {}

    static List<Solid> of(RepairedSurface surface, Job job) {
        Adjacency closed = surface.adjacency().of(withoutOpenParts(surface.adjacency(), job), job);
        Set<Sheet> joined = new HashSet<>();
        Set<Sheet> unoriented = new HashSet<>();
        closed.uses().forEach((link, uses) -> {
            if (uses.stream().mapToInt(Use::direction).sum() != 0) {
                (uses.size() % 2 == 0 ? unoriented : joined)
                        .add(surface.welded().sheets().get(link.from()));
            }
        });
        // Solids that share a face have it twice. Only with both copies does each of them close.
        BitSet triangles = closed.counted();
        surface.copies().stream()
                .filter(copy -> joined.contains(surface.welded().sheetOf(copy)))
                .forEach(triangles::set);
        return triangles.stream()
                .boxed()
                .collect(Collectors.groupingBy(surface.welded()::sheetOf, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(sheet -> new Solid(
                        sheet.getValue(), joined.contains(sheet.getKey()) || !unoriented.contains(sheet.getKey())))
                .toList();
    }

    /** Takes away triangles that have a free edge, until none has. */
    private static BitSet withoutOpenParts(Adjacency adjacency, Job job) {
        BitSet left = adjacency.counted();
        Deque<Link> toLookAt = new ArrayDeque<>(adjacency.uses().keySet());
        while (!toLookAt.isEmpty()) {
            job.checkpoint();
            List<Use> uses = adjacency.usesOf(toLookAt.pop()).stream()
                    .filter(use -> left.get(use.triangle()))
                    .toList();
            if (uses.size() == 1) {
                left.clear(uses.get(0).triangle());
                adjacency.linksOf(uses.get(0).triangle()).forEach(toLookAt::push);
            }
        }
        return left;
    }
}
