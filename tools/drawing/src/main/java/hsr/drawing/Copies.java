package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Adjacency.Use;
import hsr.drawing.Welding.Welded;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds faces that are there twice, as a double-sided export has them. One of each pair stands for both: the earlier,
 * unless only the later is left by culling.
 */
final class Copies {
    private static final int MOST_CORNERS_SEARCHED = 24;

    /** Triangles that continue each other, up to the edges where a copy could branch off. */
    private record Patch(List<Integer> triangles, Map<Link, Use> rim) {}

    private final Welded welded;
    private final Scene scene;
    private final IntPredicate isCulled;
    private final Wings wings;

    Copies(Welded welded, IntPredicate isCulled) {
        this.welded = welded;
        this.isCulled = isCulled;
        scene = welded.scene();
        wings = new Wings(welded);
    }

    /** The triangles of polygons whose corners are another's, in the same order or in reverse. */
    BitSet ofWholeFaces(Job job) {
        BitSet copies = new BitSet();
        Map<List<Link>, Integer> faces = new HashMap<>();
        for (int face : suspects()) {
            job.checkpoint();
            int[] corners = scene.faceVertices(face);
            Link[] sides = new Link[corners.length];
            Arrays.setAll(sides, k -> Link.of(corners[k], corners[(k + 1) % corners.length]));
            Arrays.sort(sides);
            faces.merge(List.of(sides), face, (earlier, later) -> {
                boolean keepsLater = isBetter(trianglesOf(later), trianglesOf(earlier));
                trianglesOf(keepsLater ? earlier : later).forEach(copies::set);
                return keepsLater ? later : earlier;
            });
        }
        return copies;
    }

    /** The faces whose corners have the same checksum as another's. Most files have few. */
    private int[] suspects() {
        long[] sums = new long[scene.faceCount()];
        for (int face = 0; face < sums.length; face++) {
            for (long vertex : scene.faceVertices(face)) {
                sums[face] += Long.rotateLeft(vertex * vertex * 0x9E3779B97F4A7C15L, 29);
            }
        }
        long[] sorted = sums.clone();
        Arrays.sort(sorted);
        Set<Long> repeated = IntStream.range(1, sorted.length)
                .filter(k -> sorted[k] == sorted[k - 1])
                .mapToObj(k -> sorted[k])
                .collect(Collectors.toSet());
        return IntStream.range(0, sums.length)
                .filter(face -> repeated.contains(sums[face]))
                .toArray();
    }

    private List<Integer> trianglesOf(int face) {
        return IntStream.range(scene.firstTriangleOf(face), scene.firstTriangleOf(face + 1))
                .boxed()
                .toList();
    }

    private boolean isBetter(List<Integer> later, List<Integer> earlier) {
        return later.stream().filter(isCulled::test).count() * earlier.size()
                < earlier.stream().filter(isCulled::test).count() * later.size();
    }

    /**
     * The triangles of patches that have another's rim, and lie on it: copies that were cut into triangles otherwise.
     */
    BitSet ofPatches(Adjacency adjacency, Job job) {
        Set<Link> branches = wings.branchesOf(adjacency);
        if (branches.stream().allMatch(link -> adjacency.usesOf(link).size() == 1)) {
            return new BitSet();
        }
        Groups groups = new Groups(scene.triangleCount());
        adjacency.uses().forEach((link, uses) -> {
            if (!branches.contains(link)) {
                groups.join(uses.get(0).triangle(), uses.get(1).triangle());
            }
        });
        Map<Integer, Patch> patches = new TreeMap<>();
        for (Link link : branches) {
            for (Use use : adjacency.usesOf(link)) {
                patches.computeIfAbsent(groups.of(use.triangle()), any -> new Patch(new ArrayList<>(), new HashMap<>()))
                        .rim
                        .put(link, use);
            }
        }
        adjacency.counted().stream()
                .forEach(triangle -> Optional.ofNullable(patches.get(groups.of(triangle)))
                        .ifPresent(patch -> patch.triangles.add(triangle)));
        BitSet copies = new BitSet();
        Map<List<Link>, List<Patch>> byRim = new HashMap<>();
        for (Patch patch : patches.values()) {
            job.checkpoint();
            List<Patch> kept =
                    byRim.computeIfAbsent(patch.rim.keySet().stream().sorted().toList(), any -> new ArrayList<>());
            Patch earlier = kept.stream()
                    .filter(other -> coincide(other, patch, adjacency))
                    .findFirst()
                    .orElse(null);
            if (earlier != null && !isBetter(patch.triangles, earlier.triangles)) {
                patch.triangles.forEach(copies::set);
            } else {
                kept.add(patch);
                if (earlier != null) {
                    kept.remove(earlier);
                    earlier.triangles.forEach(copies::set);
                }
            }
        }
        return copies;
    }

    /** A bent polygon and its copy enclose a sliver of space. Only as a part of a larger surface is that no solid. */
    private boolean coincide(Patch a, Patch b, Adjacency adjacency) {
        Set<Link> rim = a.rim.keySet();
        if (rim.stream().allMatch(link -> wings.areFlush(link, useOf(a, link), useOf(b, link)))
                && ((isPolygon(a) && isPolygon(b)) || isFlat(a, b))) {
            return true;
        }
        return isPolygon(a)
                && isPolygon(b)
                && rim.stream().allMatch(link -> wings.areFolded(link, useOf(a, link), useOf(b, link)))
                && rim.stream().anyMatch(link -> adjacency.usesOf(link).size() > 2);
    }

    private static Use useOf(Patch patch, Link link) {
        return Objects.requireNonNull(patch.rim.get(link));
    }

    private IntStream verticesOf(Patch patch) {
        return patch.triangles.stream()
                .flatMapToInt(triangle -> IntStream.range(0, 3).map(k -> scene.vertex(triangle, k)));
    }

    /** Whether all of its vertices are on its rim, or else on the diagonals of a small one. */
    private boolean isPolygon(Patch patch) {
        Set<Integer> onRim = patch.rim.keySet().stream()
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .collect(Collectors.toSet());
        return verticesOf(patch)
                .allMatch(vertex -> onRim.contains(vertex)
                        || (onRim.size() <= MOST_CORNERS_SEARCHED && isOnDiagonal(vertex, onRim)));
    }

    private boolean isOnDiagonal(int vertex, Set<Integer> corners) {
        double tolerance = welded.sheets().get(vertex).tolerance();
        return corners.stream()
                .anyMatch(from -> corners.stream()
                        .anyMatch(to -> Vectors.liesBetween(
                                scene.position(vertex), scene.position(from), scene.position(to), tolerance)));
    }

    private boolean isFlat(Patch a, Patch b) {
        Vector3 normal = Vectors.unit(a.triangles.stream()
                .map(triangle -> Vectors.cornersOf(scene, triangle))
                .map(corners -> corners.get(1)
                        .minus(corners.get(0))
                        .cross(corners.get(2).minus(corners.get(0))))
                .reduce(Vector3.ZERO, (sum, area) -> sum.plus(area.times(sum.dot(area) < 0 ? -1 : 1))));
        DoubleSummaryStatistics heights = IntStream.concat(verticesOf(a), verticesOf(b))
                .mapToDouble(vertex -> scene.position(vertex).dot(normal))
                .summaryStatistics();
        return heights.getMax() - heights.getMin()
                <= 2 * welded.sheetOf(a.triangles.get(0)).tolerance();
    }
}
