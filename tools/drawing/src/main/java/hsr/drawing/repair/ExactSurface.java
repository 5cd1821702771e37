package hsr.drawing.repair;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.geometry.Fragment;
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
public final class ExactSurface implements Surface {
    private final Welded welded;
    private final Scene scene;
    private final Vector3[] faceNormals;
    private final Adjacency adjacency;
    private final List<Copy> copies = new ArrayList<>();

    /** For an edge of a triangle with no area: all edges that such triangles tie into one line with it. */
    private final Map<Ends, Set<Ends>> lineOf = new HashMap<>();

    public ExactSurface(Welded welded, Job job) {
        this.welded = welded;
        scene = welded.scene();
        faceNormals =
                IntStream.range(0, scene.faceCount()).mapToObj(this::normalOf).toArray(Vector3[]::new);
        Map<List<Integer>, Integer> distinct = new HashMap<>();
        BitSet counted = Adjacency.withThreeVertices(scene);
        for (int triangle : counted.stream().toArray()) {
            job.checkpoint();
            if (Fragment.of(scene, triangle) == null) {
                counted.clear(triangle);
                tie(triangle);
                continue;
            }
            List<Integer> corners = Stream.of(
                            scene.vertex(triangle, 0), scene.vertex(triangle, 1), scene.vertex(triangle, 2))
                    .sorted()
                    .toList();
            Integer first = distinct.putIfAbsent(corners, triangle);
            if (first != null) {
                counted.clear(triangle);
                copies.add(new Copy(List.of(first), List.of(triangle)));
            }
        }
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
        List<Set<Ends>> lines = IntStream.range(0, 3)
                .mapToObj(k ->
                        lineOf.computeIfAbsent(Ends.ofEdge(scene, triangle, k), link -> new HashSet<>(List.of(link))))
                .toList();
        Set<Ends> longest = Collections.max(lines, Comparator.comparingInt(Set::size));
        for (Set<Ends> line : lines) {
            if (!longest.contains(line.iterator().next())) {
                longest.addAll(line);
                line.forEach(link -> lineOf.put(link, longest));
            }
        }
    }

    private Map<Ends, List<Integer>> stops() {
        // Adding zero makes -0.0 equal to 0.0.
        Comparator<Integer> alongAnyLine = Comparator.<Integer>comparingDouble(vertex -> scene.x(vertex) + 0.0)
                .thenComparingDouble(vertex -> scene.y(vertex) + 0.0)
                .thenComparingDouble(vertex -> scene.z(vertex) + 0.0);
        IdentityHashMap<Set<Ends>, List<Integer>> verticesAlong = new IdentityHashMap<>();
        Map<Ends, List<Integer>> stops = new HashMap<>();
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
    public Welded welded() {
        return welded;
    }

    @Override
    public double slackOf(int triangle) {
        return 0;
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
    public List<Copy> copies() {
        return copies;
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
    public boolean areFlush(int link, int use, int other) {
        return false;
    }
}
