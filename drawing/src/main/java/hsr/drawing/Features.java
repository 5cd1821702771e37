package hsr.drawing;

import hsr.drawing.Adjacency.Use;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.geometry.Piercings;
import hsr.model.geometry.Projection;
import hsr.model.geometry.Stretch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Picks the lines of a welded scene that a drawing shows. */
final class Features {
    /** Normals are rounded, so without this a flat region would have creases at 0°, and a cube some at 90°. */
    private static final double ANGLE_ROUNDING = 1e-9;

    private final Scene scene;
    private final Options options;
    private final Job job;
    private final Adjacency adjacency;

    /** For each triangle: 1 if it appears anticlockwise, -1 if clockwise, 0 if it is edge-on or has no area. */
    private final int[] windings;

    private final BitSet culled = new BitSet();
    private final Vector3[] faceNormals;

    Features(Projection projection, Options options, Job job) {
        scene = projection.scene();
        this.options = options;
        this.job = job;
        windings = IntStream.range(0, scene.triangleCount())
                .map(projection::windingOf)
                .toArray();
        IntStream.range(0, windings.length)
                .filter(triangle -> windings[triangle] < 0 && projection.view().cullsBackOf(scene, triangle))
                .forEach(culled::set);
        faceNormals =
                IntStream.range(0, scene.faceCount()).mapToObj(this::normalOf).toArray(Vector3[]::new);
        adjacency = new Adjacency(scene, triangle -> !culled.get(triangle), job);
    }

    /** The whole face's, so that a sliver in its tiling makes no crease. */
    private Vector3 normalOf(int face) {
        int[] corners = scene.faceVertices(face);
        Vector3 origin = scene.position(corners[0]).times(0.5);
        List<Vector3> spokes = Arrays.stream(corners)
                .mapToObj(vertex -> scene.position(vertex).times(0.5).minus(origin))
                .toList();
        double size = Math.max(
                Double.MIN_NORMAL,
                spokes.stream().mapToDouble(Vector3::length).max().orElseThrow());
        return IntStream.range(2, corners.length)
                .mapToObj(k ->
                        spokes.get(k - 1).times(1 / size).cross(spokes.get(k).times(1 / size)))
                .reduce(Vector3.ZERO, Vector3::plus)
                .unit();
    }

    List<Feature> all() {
        List<Feature> features = new ArrayList<>();
        adjacency
                .uses()
                .forEach((link, uses) -> kindOf(uses)
                        .ifPresent(kind -> features.add(new Feature(
                                kind,
                                facesOf(uses.stream().mapToInt(Use::triangle)),
                                Stretch.between(scene, link.from(), link.to())))));
        Piercings piercings = new Piercings(scene);
        job.collect(scene.triangleCount(), triangle -> crossingsOf(triangle, piercings))
                .forEach(features::addAll);
        return features;
    }

    private List<Integer> facesOf(IntStream triangles) {
        return triangles.map(scene::faceOf).distinct().boxed().toList();
    }

    private Optional<LineKind> kindOf(List<Use> uses) {
        if (uses.stream().allMatch(use -> culled.get(use.triangle()))) {
            return Optional.empty();
        }
        if (uses.size() == 1) {
            return Optional.of(LineKind.BORDER);
        }
        // A triangle lies to the left of its edges if it appears anticlockwise.
        if (uses.stream()
                        .mapToInt(use -> windings[use.triangle()] * (use.runsForwards() ? 1 : -1))
                        .filter(side -> side != 0)
                        .distinct()
                        .count()
                == 1) {
            return Optional.of(LineKind.SILHOUETTE);
        }
        if (facesOf(uses.stream().mapToInt(Use::triangle)).size() == 1) {
            return Optional.empty();
        }
        if (uses.size() > 2 || degreesBetween(uses.get(0), uses.get(1)) > options.creaseDegrees() + ANGLE_ROUNDING) {
            return Optional.of(LineKind.CREASE);
        }
        return Optional.of(LineKind.EDGE).filter(edge -> options.allEdges());
    }

    /** Faces that run the same way along their edge are wound against each other, which is no crease. */
    private double degreesBetween(Use a, Use b) {
        Vector3 first = faceNormals[scene.faceOf(a.triangle())];
        Vector3 second = faceNormals[scene.faceOf(b.triangle())].times(a.runsForwards() == b.runsForwards() ? -1 : 1);
        return StrictMath.toDegrees(StrictMath.atan2(first.cross(second).length(), first.dot(second) + 0.0));
    }

    private List<Feature> crossingsOf(int triangle, Piercings piercings) {
        List<Feature> crossings = new ArrayList<>();
        if (adjacency.counts(triangle) && !culled.get(triangle)) {
            job.checkpoint();
            piercings.forEachMeeting(
                    triangle,
                    other -> other > triangle
                            && adjacency.counts(other)
                            && !culled.get(other)
                            && scene.faceOf(other) != scene.faceOf(triangle)
                            && !adjacency.areNeighbours(triangle, other),
                    (stretch, other) -> crossings.add(
                            new Feature(LineKind.CROSSING, facesOf(IntStream.of(triangle, other)), stretch)));
        }
        return crossings;
    }
}
