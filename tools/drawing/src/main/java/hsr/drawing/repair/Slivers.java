package hsr.drawing.repair;

import hsr.drawing.geometry.Groups;
import hsr.drawing.geometry.Vectors;
import hsr.model.IntList;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides which triangles without a real area are left out. Their edges then close up as T-junctions do. */
record Slivers(Facets facets, Adjacency all) {
    /** A sliver stays only as a proper part of a band or fan of slivers, which has a real area as a whole. */
    BitSet looseOnes() {
        IntList found = new IntList();
        for (int triangle = 0; triangle < facets.scene().triangleCount(); triangle++) {
            if (facets.isSliver(triangle) && all.counts(triangle)) {
                found.add(triangle);
            }
        }
        int[] slivers = found.toArray();
        Groups groups = new Groups(slivers.length);
        for (int k = 0; k < slivers.length; k++) {
            for (int link : all.linksOf(slivers[k])) {
                for (int use = all.firstUse(link); use < all.endOfUses(link); use++) {
                    int other = Arrays.binarySearch(slivers, all.triangleOf(use));
                    groups.join(k, other < 0 ? k : other);
                }
            }
        }
        Map<Integer, List<Integer>> bands = new HashMap<>();
        for (int k = 0; k < slivers.length; k++) {
            bands.computeIfAbsent(groups.of(k), any -> new ArrayList<>()).add(slivers[k]);
        }
        BitSet loose = new BitSet();
        for (List<Integer> band : bands.values()) {
            boolean isLine = isLine(band);
            band.stream().filter(sliver -> isLine || isLoose(sliver)).forEach(loose::set);
        }
        return loose;
    }

    private boolean isLoose(int sliver) {
        return Arrays.stream(all.linksOf(sliver)).anyMatch(link -> all.useCount(link) != 2);
    }

    private boolean isLine(List<Integer> slivers) {
        List<Vector3> corners = slivers.stream()
                .flatMap(sliver -> Vectors.cornersOf(facets.scene(), sliver).stream())
                .toList();
        Vector3 from = Vectors.farthest(corners, corners.get(0));
        Vector3 to = Vectors.farthest(corners, from);
        double tolerance = facets.toleranceOf(slivers.get(0));
        return corners.stream()
                .allMatch(at -> at.equals(from) || at.equals(to) || Vectors.liesBetween(at, from, to, tolerance));
    }
}
