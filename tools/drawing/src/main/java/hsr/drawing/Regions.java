package hsr.drawing;

import hsr.algorithm.weileratherton.WeilerAtherton;
import hsr.io.Shader;
import hsr.model.Job;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.snapround.SnapRoundingNoder;

/** Merges the visible fragments of each face: the sides that two of them share cancel, and the rest join into rings. */
final class Regions {
    private Regions() {}

    static List<Region> exact(Projection projection, Job job) {
        Shader shader = new Shader(projection.scene(), projection.view());
        return of(
                new WeilerAtherton().visibleFragments(projection.scene(), projection.view(), job),
                fragments -> shader.colourOf(fragments.get(0).triangle()),
                projection,
                job);
    }

    /** The function gives the colour of one face's fragments. */
    static List<Region> of(
            List<Fragment> visible, ToIntFunction<List<Fragment>> colour, Projection projection, Job job) {
        List<List<Fragment>> byFace = List.copyOf(visible.stream()
                .collect(Collectors.groupingBy(
                        fragment -> projection.scene().faceOf(fragment.triangle()), TreeMap::new, Collectors.toList()))
                .values());
        return Batches.collect(byFace.size(), job, (index, into) -> {
            List<Fragment> fragments = byFace.get(index);
            List<List<Spot>> outlines = fragments.stream()
                    .map(fragment -> outlineOf(fragment, projection))
                    .toList();
            int face = projection.scene().faceOf(fragments.get(0).triangle());
            into.add(new Region(face, colour.applyAsInt(fragments), fragments, merged(outlines)));
        });
    }

    /** Closed, and anticlockwise whichever side is seen. */
    private static List<Spot> outlineOf(Fragment fragment, Projection projection) {
        List<Spot> outline = new ArrayList<>();
        for (int k = 0; k <= fragment.cornerCount(); k++) {
            outline.add(Spot.of(projection.roundedCorner(fragment, k % fragment.cornerCount())));
        }
        if (projection.windingOf(fragment.triangle()) < 0) {
            Collections.reverse(outline);
        }
        return outline;
    }

    private static List<List<Spot>> merged(List<List<Spot>> outlines) {
        Map<Spot, List<Spot>> onwards = new LinkedHashMap<>();
        for (List<Spot> run : outlines.size() == 1 ? outlines : dividedAtEachOthersCorners(outlines)) {
            for (int k = 1; k < run.size(); k++) {
                Spot from = run.get(k - 1).snapped();
                Spot to = run.get(k).snapped();
                if (!from.equals(to)
                        && !onwards.computeIfAbsent(to, any -> new ArrayList<>())
                                .remove(from)) {
                    onwards.computeIfAbsent(from, any -> new ArrayList<>()).add(to);
                }
            }
        }
        // As many sides leave each corner as reach it, so every walk ends where it began.
        List<List<Spot>> rings = new ArrayList<>();
        onwards.forEach((start, first) -> {
            List<Spot> ring = new ArrayList<>(List.of(start));
            for (List<Spot> next = first;
                    !next.isEmpty();
                    next = onwards.getOrDefault(ring.get(ring.size() - 1), List.of())) {
                ring.add(next.remove(next.size() - 1));
            }
            List<Spot> corners = Polylines.simplified(Polylines.fromACorner(ring));
            if (corners.size() > 3) {
                rings.add(corners.subList(1, corners.size()));
            }
        });
        return rings;
    }

    @SuppressWarnings("unchecked") // JTS has raw collections.
    private static List<List<Spot>> dividedAtEachOthersCorners(List<List<Spot>> outlines) {
        SnapRoundingNoder noder = new SnapRoundingNoder(new PrecisionModel(Spot.STEPS_A_PIXEL));
        noder.computeNodes(outlines.stream()
                .map(outline -> new NodedSegmentString(
                        outline.stream()
                                .map(spot -> new Coordinate(spot.x(), spot.y()))
                                .toArray(Coordinate[]::new),
                        null))
                .toList());
        return ((Collection<SegmentString>) noder.getNodedSubstrings())
                .stream()
                        .map(run -> Arrays.stream(run.getCoordinates())
                                .map(at -> new Spot(at.x, at.y))
                                .toList())
                        .toList();
    }
}
