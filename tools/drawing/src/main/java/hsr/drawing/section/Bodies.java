package hsr.drawing.section;

import hsr.drawing.geometry.Groups;
import hsr.drawing.repair.Adjacency;
import hsr.drawing.repair.Copy;
import hsr.drawing.repair.Facets;
import hsr.drawing.repair.RepairedSurface;
import hsr.model.Job;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A file's solids as they were before welding joined them and copies were dropped. Files list one solid after another,
 * so the triangles at a link belong together in pairs, in their order. Immutable.
 */
final class Bodies {
    /** A triangle that counts, or a dropped copy that it stands for, at a link. */
    private record Wing(int use, int source) {}

    private final RepairedSurface surface;

    /** For a triangle that counts, one triangle of each dropped copy. */
    private final Map<Integer, List<Integer>> copies = new HashMap<>();

    /** For each triangle: twice its body's first, plus 1 if the two are wound unlike. */
    private final int[] windings;

    /** For each body: the area that is wound like its first triangle, less the rest. */
    private final double[] majorities;

    private final BitSet repeats = new BitSet();

    Bodies(RepairedSurface surface, Job job) {
        this.surface = surface;
        surface.copies().forEach(this::note);
        copies.values().forEach(Collections::sort);
        if (surface.adjacency().counted().stream().allMatch(this::isFollowedByItsBack)) {
            copies.replaceAll((kept, sources) -> IntStream.range(0, sources.size() / 2)
                    .mapToObj(k -> sources.get(2 * k + 1))
                    .toList());
        }
        int triangles = surface.scene().triangleCount();
        // Each triangle is there twice: as it is, and reversed.
        Groups alike = new Groups(2 * triangles);
        for (int link = 0; link < surface.adjacency().linkCount(); link++) {
            job.checkpoint();
            joinAt(link, alike);
        }
        windings = new int[triangles];
        majorities = new double[triangles];
        for (int triangle = 0; triangle < triangles; triangle++) {
            windings[triangle] = alike.of(2 * triangle);
            majorities[of(triangle)] += signOf(triangle) * surface.facets().doubledAreaOf(triangle);
        }
        findRepeats();
    }

    private void note(Copy copy) {
        int largest = Collections.max(copy.dropped(), Comparator.comparingDouble(surface.facets()::doubledAreaOf));
        List<Integer> sources = sourcesOf(largest);
        copy.dropped().forEach(copies::remove);
        copy.kept()
                .forEach(kept ->
                        copies.computeIfAbsent(kept, any -> new ArrayList<>()).addAll(sources));
    }

    /** As in a double-sided export, whose backs bound no solids of their own. */
    private boolean isFollowedByItsBack(int triangle) {
        int[] faces = sourcesOf(triangle).stream()
                .mapToInt(surface.scene()::faceOf)
                .sorted()
                .toArray();
        return faces.length % 2 == 0
                && IntStream.range(0, faces.length / 2).allMatch(k -> faces[2 * k] + 1 == faces[2 * k + 1]);
    }

    private void joinAt(int link, Groups alike) {
        Adjacency adjacency = surface.adjacency();
        List<Wing> wings = new ArrayList<>(2);
        for (int use = adjacency.firstUse(link); use < adjacency.endOfUses(link); use++) {
            for (int source : sourcesOf(adjacency.triangleOf(use))) {
                wings.add(new Wing(use, source));
            }
        }
        wings.sort(Comparator.comparingInt(Wing::source));
        for (int k = 0; wings.size() % 2 == 0 && k < wings.size(); k += 2) {
            Wing first = wings.get(k);
            Wing second = wings.get(k + 1);
            int unlike = runsForwards(first) == runsForwards(second) ? 1 : 0;
            // Faces that lie on each other are the rims of two open solids. Among many, so may unlike ones be.
            if (first.use != second.use
                    && (unlike == 0 || wings.size() == 2)
                    && !surface.areFlush(link, first.use, second.use)) {
                alike.join(2 * first.source, 2 * second.source + unlike);
                alike.join(2 * first.source + 1, 2 * second.source + 1 - unlike);
            }
        }
    }

    private boolean runsForwards(Wing wing) {
        Adjacency adjacency = surface.adjacency();
        return (adjacency.directionOf(wing.use) > 0) != areOpposed(adjacency.triangleOf(wing.use), wing.source);
    }

    private void findRepeats() {
        Map<Integer, Set<Integer>> originals = new HashMap<>();
        copies.forEach((kept, sources) -> sources.forEach(source ->
                originals.computeIfAbsent(of(source), any -> new HashSet<>()).add(of(kept))));
        originals.forEach((body, repeated) -> repeats.set(body, repeated.size() == 1));
        surface.adjacency().counted().stream().forEach(triangle -> repeats.clear(of(triangle)));
    }

    /** A body that only repeats one other, as the back of a double-sided export does, is no solid of its own. */
    boolean isRepeat(int body) {
        return repeats.get(body);
    }

    private boolean areOpposed(int triangle, int source) {
        Facets facets = surface.facets();
        return triangle != source && facets.normalOf(triangle).dot(facets.normalOf(source)) < 0;
    }

    private List<Integer> sourcesOf(int triangle) {
        List<Integer> sources = new ArrayList<>(copies.getOrDefault(triangle, List.of()));
        sources.add(triangle);
        return sources;
    }

    private int signOf(int triangle) {
        return windings[triangle] % 2 == 0 ? 1 : -1;
    }

    /** A body is known by its first triangle. */
    int of(int triangle) {
        return windings[triangle] / 2;
    }

    /** The sides, and again for each dropped copy, in that one's winding. */
    List<Side> withCopies(List<Side> sides) {
        List<Side> all = new ArrayList<>();
        for (Side side : sides) {
            for (int source : sourcesOf(side.triangle())) {
                Side copy = new Side(side.from(), side.to(), side.triangle(), source);
                all.add(areOpposed(side.triangle(), source) ? copy.reversed() : copy);
            }
        }
        return all;
    }

    /** In the winding of most of its body. */
    Side oriented(Side side) {
        return (signOf(side.source()) < 0) != (majorities[of(side.source())] < 0) ? side.reversed() : side;
    }
}
