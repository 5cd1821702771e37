package hsr.drawing;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The triangles along each edge of a welded scene. An edge on which other vertices lie is divided at them. */
final class Adjacency {
    /** Two vertices, the lower index first. */
    record Link(int from, int to) implements Comparable<Link> {
        static Link of(int a, int b) {
            return new Link(Math.min(a, b), Math.max(a, b));
        }

        static Link ofEdge(Scene scene, int triangle, int edge) {
            return of(scene.vertex(triangle, edge), scene.vertex(triangle, (edge + 1) % 3));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Link link && from == link.from && to == link.to;
        }

        /** The usual sum would put the edges of a mesh, whose ends have near numbers, into few buckets. */
        @Override
        public int hashCode() {
            return from * 0x9E3779B1 + to;
        }

        @Override
        public int compareTo(Link other) {
            return from != other.from ? Integer.compare(from, other.from) : Integer.compare(to, other.to);
        }
    }

    /**
     * One triangle at an edge.
     *
     * @param runsForwards whether its winding runs from the link's first vertex to its second
     * @param apex its vertex opposite the edge
     */
    record Use(int triangle, boolean runsForwards, int apex) {
        int direction() {
            return runsForwards ? 1 : -1;
        }
    }

    private final Scene scene;
    private final BitSet counted;
    private final Map<Link, List<Integer>> stops;
    private final Map<Link, List<Use>> uses;

    /** The pairs of triangles that share a part of an edge which was divided. */
    private final Set<Link> tiedTriangles = new HashSet<>();

    /**
     * Of the counted triangles alone.
     *
     * @param stops for some edges, the vertices between their ends, in order
     */
    Adjacency(Scene scene, BitSet counted, Map<Link, List<Integer>> stops, Job job) {
        this.scene = scene;
        this.counted = counted;
        this.stops = stops;
        uses = new LinkedHashMap<>(2 * counted.cardinality() + 16);
        Set<Link> parts = new HashSet<>();
        counted.stream().forEach(triangle -> {
            job.checkpoint();
            for (int edge = 0; edge < 3; edge++) {
                List<Integer> way = wayAlong(triangle, edge);
                for (int k = 1; k < way.size(); k++) {
                    Link link = Link.of(way.get(k - 1), way.get(k));
                    uses.computeIfAbsent(link, any -> new ArrayList<>(2))
                            .add(new Use(
                                    triangle, way.get(k - 1) < way.get(k), scene.vertex(triangle, (edge + 2) % 3)));
                    if (way.size() > 2) {
                        parts.add(link);
                    }
                }
            }
        });
        for (Link part : parts) {
            usesOf(part).forEach(a -> usesOf(part).forEach(b -> tiedTriangles.add(Link.of(a.triangle, b.triangle))));
        }
    }

    /** The vertices along a triangle's edge, both ends included. */
    private List<Integer> wayAlong(int triangle, int edge) {
        int from = scene.vertex(triangle, edge);
        int to = scene.vertex(triangle, (edge + 1) % 3);
        List<Integer> between = stops.isEmpty() ? null : stops.get(Link.of(from, to));
        if (between == null) {
            return List.of(from, to);
        }
        List<Integer> way = new ArrayList<>(between);
        way.remove((Integer) scene.vertex(triangle, (edge + 2) % 3));
        if (from > to) {
            Collections.reverse(way);
        }
        way.add(0, from);
        way.add(to);
        return way;
    }

    /** The same with other triangles counted. */
    Adjacency of(BitSet triangles, Job job) {
        return triangles.equals(counted) ? this : new Adjacency(scene, triangles, stops, job);
    }

    Map<Link, List<Use>> uses() {
        return uses;
    }

    List<Use> usesOf(Link link) {
        return uses.getOrDefault(link, List.of());
    }

    List<Link> linksOf(int triangle) {
        List<Link> links = new ArrayList<>(3);
        for (int edge = 0; edge < 3; edge++) {
            List<Integer> way = wayAlong(triangle, edge);
            for (int k = 1; k < way.size(); k++) {
                links.add(Link.of(way.get(k - 1), way.get(k)));
            }
        }
        return links;
    }

    /** A triangle's corners, with the vertices that divide its edges. */
    List<Vector3> rimOf(int triangle) {
        List<Vector3> rim = new ArrayList<>(3);
        for (int edge = 0; edge < 3; edge++) {
            List<Integer> way = wayAlong(triangle, edge);
            way.subList(0, way.size() - 1).forEach(vertex -> rim.add(scene.position(vertex)));
        }
        return rim;
    }

    /** A copy of the set of triangles that count. */
    BitSet counted() {
        return (BitSet) counted.clone();
    }

    boolean counts(int triangle) {
        return counted.get(triangle);
    }

    /** Whether they share an edge, or a part of one that was divided. */
    boolean areNeighbours(int a, int b) {
        int shared = 0;
        for (int k = 0; k < 9; k++) {
            shared += scene.vertex(a, k / 3) == scene.vertex(b, k % 3) ? 1 : 0;
        }
        return shared >= 2 || (!tiedTriangles.isEmpty() && tiedTriangles.contains(Link.of(a, b)));
    }
}
