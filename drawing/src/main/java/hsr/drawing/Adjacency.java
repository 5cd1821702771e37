package hsr.drawing;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.geometry.Fragment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The triangles along each edge of a welded scene.
 *
 * <p>A triangle with no area joins one long edge to two short ones. It is left out, and the long edge is divided, so
 * that the triangles on both sides become neighbours. A triangle that is there twice counts once.
 */
final class Adjacency {
    /** Two vertices, the lower index first. */
    record Link(int from, int to) {
        static Link of(int a, int b) {
            return new Link(Math.min(a, b), Math.max(a, b));
        }
    }

    /**
     * One triangle at an edge.
     *
     * @param runsForwards whether its winding runs from the link's first vertex to its second
     */
    record Use(int triangle, boolean runsForwards) {}

    private final Scene scene;
    private final Map<Link, List<Use>> uses = new LinkedHashMap<>();

    /** For an edge of a triangle with no area: all edges that such triangles tie into one line with it. */
    private final Map<Link, Set<Link>> lineOf = new HashMap<>();

    private final Set<Link> tiedTriangles = new HashSet<>();
    private final BitSet counted = new BitSet();

    /** Of the copies of a triangle, one that is preferred stands for all. */
    Adjacency(Scene scene, IntPredicate preferred, Job job) {
        this.scene = scene;
        Map<Set<Integer>, Integer> distinct = new HashMap<>();
        for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
            job.checkpoint();
            Set<Integer> corners = Set.copyOf(List.of(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2)));
            if (Fragment.of(scene, triangle) != null) {
                distinct.merge(
                        corners,
                        triangle,
                        (first, later) -> preferred.test(later) && !preferred.test(first) ? later : first);
            } else if (corners.size() == 3) {
                tie(triangle);
            }
        }
        distinct.values().forEach(counted::set);
        IdentityHashMap<Set<Link>, List<Integer>> stops = new IdentityHashMap<>();
        counted.stream()
                .forEach(triangle -> IntStream.range(0, 3).forEach(k -> {
                    Set<Link> line = lineOf.get(Link.of(corner(triangle, k), corner(triangle, k + 1)));
                    addEdge(
                            triangle,
                            corner(triangle, k),
                            corner(triangle, k + 1),
                            line == null ? List.of() : stops.computeIfAbsent(line, this::verticesAlong));
                }));
        uses.forEach((link, around) -> {
            if (around.size() == 2 && !stops.isEmpty()) {
                tiedTriangles.add(Link.of(around.get(0).triangle, around.get(1).triangle));
            }
        });
    }

    private int corner(int triangle, int k) {
        return scene.vertex(triangle, k % 3);
    }

    private void tie(int triangle) {
        List<Set<Link>> lines = IntStream.range(0, 3)
                .mapToObj(k -> lineOf.computeIfAbsent(
                        Link.of(corner(triangle, k), corner(triangle, k + 1)), link -> new HashSet<>(List.of(link))))
                .toList();
        Set<Link> longest = Collections.max(lines, Comparator.comparingInt(Set::size));
        for (Set<Link> line : lines) {
            if (!longest.contains(line.iterator().next())) {
                longest.addAll(line);
                line.forEach(link -> lineOf.put(link, longest));
            }
        }
    }

    private List<Integer> verticesAlong(Set<Link> line) {
        return line.stream()
                .flatMap(link -> Stream.of(link.from, link.to))
                .distinct()
                .sorted(alongAnyLine())
                .toList();
    }

    private Comparator<Integer> alongAnyLine() {
        // Adding zero makes -0.0 equal to 0.0.
        return Comparator.<Integer>comparingDouble(vertex -> scene.x(vertex) + 0.0)
                .thenComparingDouble(vertex -> scene.y(vertex) + 0.0)
                .thenComparingDouble(vertex -> scene.z(vertex) + 0.0);
    }

    private void addEdge(int triangle, int from, int to, List<Integer> stops) {
        if (stops.isEmpty()) {
            uses.computeIfAbsent(Link.of(from, to), link -> new ArrayList<>(2)).add(new Use(triangle, from < to));
            return;
        }
        int first = Collections.binarySearch(stops, from, alongAnyLine());
        int last = Collections.binarySearch(stops, to, alongAnyLine());
        for (int k = first, step = Integer.signum(last - first); k != last; k += step) {
            addEdge(triangle, stops.get(k), stops.get(k + step), List.of());
        }
    }

    Map<Link, List<Use>> uses() {
        return uses;
    }

    /** Whether a triangle has area, and stands for its copies. */
    boolean counts(int triangle) {
        return counted.get(triangle);
    }

    /** Whether they share an edge, or a part of one that was divided. */
    boolean areNeighbours(int a, int b) {
        int shared = 0;
        for (int k = 0; k < 9; k++) {
            shared += corner(a, k / 3) == corner(b, k) ? 1 : 0;
        }
        return shared >= 2 || tiedTriangles.contains(Link.of(a, b));
    }
}
