package hsr.drawing.fill;

import hsr.algorithm.weileratherton.WeilerAtherton;
import hsr.drawing.Region;
import hsr.drawing.Spot;
import hsr.drawing.geometry.Batches;
import hsr.io.Shader;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.snapround.SnapRoundingNoder;

/** The visible surfaces of the doubles as they are: Weiler–Atherton's fragments, merged for each face. */
public final class ExactFill {
    private ExactFill() {}

    public static List<Region> regions(Projection projection, Job job) {
        Scene scene = projection.scene();
        Shader shader = new Shader(scene, projection.view());
        List<List<Fragment>> byFace = List.copyOf(new WeilerAtherton()
                .visibleFragments(scene, projection.view(), job).stream()
                        .collect(Collectors.groupingBy(
                                fragment -> scene.faceOf(fragment.triangle()), TreeMap::new, Collectors.toList()))
                        .values());
        return Batches.collect(byFace.size(), job, () -> (index, into) -> {
            List<Fragment> fragments = byFace.get(index);
            List<List<Spot>> outlines = fragments.stream()
                    .map(fragment -> outlineOf(fragment, projection))
                    .toList();
            int triangle = fragments.get(0).triangle();
            into.add(new Region(scene.faceOf(triangle), shader.colourOf(triangle), fragments, merged(outlines)));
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
        Rings rings = new Rings();
        for (List<Spot> run : outlines.size() == 1 ? outlines : dividedAtEachOthersCorners(outlines)) {
            for (int k = 1; k < run.size(); k++) {
                rings.add(run.get(k - 1), run.get(k));
            }
        }
        return rings.all();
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
