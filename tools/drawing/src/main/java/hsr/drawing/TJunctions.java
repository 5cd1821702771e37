package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Welding.Welded;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the vertices that lie on an edge without being one of its ends, where a surface is not otherwise closed. */
final class TJunctions {
    private final Welded welded;
    private final Scene scene;

    /** The ends of the edges across which the surface does not simply go on. */
    private final int[] ends;

    private final OrientedBoxes index;

    private TJunctions(Welded welded, BitSet isEnd, Job job) {
        this.welded = welded;
        scene = welded.scene();
        ends = isEnd.stream().toArray();
        OrientedBoxes.Builder points = new OrientedBoxes.Builder();
        for (int end : ends) {
            points.add(List.of(scene.position(end)), welded.sheets().get(end).blur(), 0);
        }
        index = points.build(job);
    }

    /** For each such edge, the vertices between its ends, in order. */
    static Map<Link, List<Integer>> in(Adjacency adjacency, Welded welded, Job job) {
        Set<Link> branches = new Wings(welded).branchesOf(adjacency);
        BitSet isEnd = new BitSet();
        for (Link link : branches) {
            isEnd.set(link.from());
            isEnd.set(link.to());
        }
        TJunctions junctions = new TJunctions(welded, isEnd, job);
        List<Link> links = adjacency.uses().keySet().stream()
                .filter(link -> isEnd.get(link.from()) && isEnd.get(link.to()))
                .toList();
        Map<Link, List<Integer>> stops = new HashMap<>();
        Batches.<Map.Entry<Link, List<Integer>>>collect(links.size(), job, (item, into) -> {
                    Link link = links.get(item);
                    List<Integer> between = junctions.verticesOn(link);
                    if (!between.isEmpty() && (branches.contains(link) || isChain(link, between, adjacency))) {
                        into.add(Map.entry(link, between));
                    }
                })
                .forEach(entry -> stops.put(entry.getKey(), entry.getValue()));
        return stops;
    }

    /** An edge that is closed already is divided only where other edges run with it from end to end, as a copy's do. */
    private static boolean isChain(Link link, List<Integer> between, Adjacency adjacency) {
        return between.stream()
                        .anyMatch(stop ->
                                !adjacency.usesOf(Link.of(link.from(), stop)).isEmpty())
                && between.stream()
                        .anyMatch(stop ->
                                !adjacency.usesOf(Link.of(link.to(), stop)).isEmpty());
    }

    private List<Integer> verticesOn(Link link) {
        Sheet sheet = welded.sheets().get(link.from());
        Vector3 from = scene.position(link.from());
        Vector3 to = scene.position(link.to());
        List<Integer> between = new ArrayList<>(0);
        index.anyNear(
                List.of(from, to), Vectors.anyAcross(Vectors.unit(to.minus(from))), sheet.tolerance(), 0, item -> {
                    int vertex = ends[item];
                    if (vertex != link.from()
                            && vertex != link.to()
                            && Vectors.liesBetween(
                                    scene.position(vertex),
                                    from,
                                    to,
                                    sheet.toleranceFor(welded.sheets().get(vertex)))) {
                        between.add(vertex);
                    }
                    return false;
                });
        between.sort(Comparator.comparingDouble(vertex -> Vectors.distance(from, scene.position(vertex))));
        return between;
    }
}
