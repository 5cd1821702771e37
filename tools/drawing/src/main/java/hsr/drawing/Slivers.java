package hsr.drawing;

import hsr.drawing.Welding.Welded;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Decides which triangles without a real area are left out. Their edges then close up as T-junctions do. */
record Slivers(Welded welded, Facets facets, Adjacency all) {
    /** A sliver stays only as a proper part of a band or fan of slivers, which has a real area as a whole. */
    BitSet withoutLooseOnes() {
        BitSet kept = all.counted();
        int[] slivers = kept.stream().filter(facets::isSliver).toArray();
        Groups groups = new Groups(welded.scene().triangleCount());
        for (int sliver : slivers) {
            all.linksOf(sliver).stream()
                    .flatMap(link -> all.usesOf(link).stream())
                    .filter(use -> facets.isSliver(use.triangle()))
                    .forEach(use -> groups.join(sliver, use.triangle()));
        }
        for (List<Integer> group : Arrays.stream(slivers)
                .boxed()
                .collect(Collectors.groupingBy(groups::of))
                .values()) {
            boolean isLine = isLine(group);
            group.stream().filter(sliver -> isLine || isLoose(sliver)).forEach(kept::clear);
        }
        return kept;
    }

    private boolean isLoose(int sliver) {
        return all.linksOf(sliver).stream().anyMatch(link -> all.usesOf(link).size() != 2);
    }

    private boolean isLine(List<Integer> slivers) {
        List<Vector3> corners = slivers.stream()
                .flatMap(sliver -> Vectors.cornersOf(welded.scene(), sliver).stream())
                .toList();
        Vector3 from = Vectors.farthest(corners, corners.get(0));
        Vector3 to = Vectors.farthest(corners, from);
        double tolerance = welded.sheetOf(slivers.get(0)).tolerance();
        return corners.stream()
                .allMatch(at -> at.equals(from) || at.equals(to) || Vectors.liesBetween(at, from, to, tolerance));
    }
}
