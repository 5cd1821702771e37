package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Adjacency.Use;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scene's doubles, taken at their word.
 *
 * <p>A triangle with no area joins one long edge to two short ones. It is left out, and the long edge is divided, so
 * that the triangles on both sides become neighbours. A triangle that is there twice counts once.
 */
final class ExactSurface implements Surface {
    private final Scene scene;
    private final View view;
    private final int[] windings;
    private final Vector3[] faceNormals;
    private final Adjacency adjacency;

    /** For an edge of a triangle with no area: all edges that such triangles tie into one line with it. */
    private final Map<Link, Set<Link>> lineOf = new HashMap<>();

    ExactSurface(Projection projection, Job job) {
        scene = projection.scene();
        view = projection.view();
        windings = IntStream.range(0, scene.triangleCount())
                .map(projection::windingOf)
                .toArray();
        faceNormals =
                IntStream.range(0, scene.faceCount()).mapToObj(this::normalOf).toArray(Vector3[]::new);
        Map<Set<Integer>, Integer> distinct = new HashMap<>();
        for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
            job.checkpoint();
            Set<Integer> corners = Set.copyOf(
                    List.of(scene.vertex(triangle, 0), scene.vertex(triangle, 1), scene.vertex(triangle, 2)));
            if (Fragment.of(scene, triangle) != null) {
                distinct.merge(
                        corners, triangle, (first, later) -> isCulled(first) && !isCulled(later) ? later : first);
            } else if (corners.size() == 3) {
                tie(triangle);
            }
        }
        BitSet counted = new BitSet();
        distinct.values().forEach(counted::set);
        adjacency = new Adjacency(scene, counted, stops(), job);
    }

    private Vector3 normalOf(int face) {
        Vector3 origin = scene.position(scene.faceVertices(face)[0]).times(0.5);
        double size = Arrays.stream(scene.faceVertices(face))
                .mapToDouble(vertex ->
                        scene.position(vertex).times(0.5).minus(origin).length())
                .reduce(Double.MIN_NORMAL, Math::max);
        return Surface.areaOf(scene, face, 1 / size).unit();
    }

    private void tie(int triangle) {
        List<Set<Link>> lines = IntStream.range(0, 3)
                .mapToObj(k ->
                        lineOf.computeIfAbsent(Link.ofEdge(scene, triangle, k), link -> new HashSet<>(List.of(link))))
                .toList();
        Set<Link> longest = Collections.max(lines, Comparator.comparingInt(Set::size));
        for (Set<Link> line : lines) {
            if (!longest.contains(line.iterator().next())) {
                longest.addAll(line);
                line.forEach(link -> lineOf.put(link, longest));
            }
        }
    }

    private Map<Link, List<Integer>> stops() {
        // Adding zero makes -0.0 equal to 0.0.
        Comparator<Integer> alongAnyLine = Comparator.<Integer>comparingDouble(vertex -> scene.x(vertex) + 0.0)
                .thenComparingDouble(vertex -> scene.y(vertex) + 0.0)
                .thenComparingDouble(vertex -> scene.z(vertex) + 0.0);
        IdentityHashMap<Set<Link>, List<Integer>> verticesAlong = new IdentityHashMap<>();
        Map<Link, List<Integer>> stops = new HashMap<>();
        lineOf.forEach((link, line) -> {
            List<Integer> along = verticesAlong.computeIfAbsent(
                    line,
                    any -> line.stream()
                            .flatMap(part -> Stream.of(part.from(), part.to()))
                            .distinct()
                            .sorted(alongAnyLine)
                            .toList());
            int first = Collections.binarySearch(along, link.from(), alongAnyLine);
            int last = Collections.binarySearch(along, link.to(), alongAnyLine);
            List<Integer> between = new ArrayList<>(along.subList(Math.min(first, last) + 1, Math.max(first, last)));
            if (first > last) {
                Collections.reverse(between);
            }
            stops.put(link, between);
        });
        return stops;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public Adjacency adjacency() {
        return adjacency;
    }

    @Override
    public int windingOf(int triangle) {
        return windings[triangle];
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public Vector3 faceNormalOf(int triangle) {
        return faceNormals[scene.faceOf(triangle)];
    }

    @Override
    public double doubtOf(int triangle) {
        return 0;
    }

    @Override
    public boolean areFlush(Link link, Use a, Use b) {
        return false;
    }
}
