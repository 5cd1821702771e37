package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Adjacency.Use;
import hsr.drawing.Welding.Welded;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The model that a file stands for: its T-junctions are closed, its copies count once, and its slivers lie in the
 * surface round them. One tolerance, the sheet's, decides each of those.
 */
final class RepairedSurface implements Surface {
    private final Welded welded;
    private final Scene scene;
    private final Viewport viewport;
    private final Facets facets;
    private final Adjacency adjacency;
    private final BitSet copies;
    private final int[] windings;

    // For each face of several triangles, unless it is too thin to have a better normal than they have.
    private final @Nullable Vector3[] faceNormals;
    private final double[] faceDoubts;

    RepairedSurface(Welded welded, Viewport viewport, Job job) {
        this.welded = welded;
        this.viewport = viewport;
        scene = welded.scene();
        facets = new Facets(welded);
        Copies finder =
                new Copies(welded, triangle -> findWinding(triangle) < 0 && view().cullsBackOf(scene, triangle));
        copies = finder.ofWholeFaces(job);

        BitSet counted = new BitSet();
        IntStream.range(0, scene.triangleCount())
                .filter(triangle -> !copies.get(triangle) && hasThreeVertices(triangle))
                .forEach(counted::set);
        Adjacency plain = new Adjacency(scene, counted, Map.of(), job);
        Adjacency pruned = plain.of(new Slivers(welded, facets, plain).withoutLooseOnes(), job);
        Map<Link, List<Integer>> stops = TJunctions.in(pruned, welded, job);
        Adjacency closed = stops.isEmpty() ? pruned : new Adjacency(scene, pruned.counted(), stops, job);
        copies.or(finder.ofPatches(closed, job));
        BitSet single = closed.counted();
        single.andNot(copies);
        adjacency = closed.of(single, job);

        facets.settle(adjacency, job);
        windings =
                IntStream.range(0, scene.triangleCount()).map(this::findWinding).toArray();
        faceNormals = new Vector3[scene.faceCount()];
        faceDoubts = new double[scene.faceCount()];
        IntStream.range(0, scene.faceCount()).forEach(this::measureFace);
    }

    private boolean hasThreeVertices(int triangle) {
        int a = scene.vertex(triangle, 0);
        int b = scene.vertex(triangle, 1);
        int c = scene.vertex(triangle, 2);
        return a != b && b != c && c != a;
    }

    /** Edge-on is whatever rounding alone could have turned to the eye, or away from it. */
    private int findWinding(int triangle) {
        Vector3 corner = scene.position(scene.vertex(triangle, 0));
        Vector3 toEye = viewport.frustum().wayToEye(corner);
        double facing = facets.normalOf(triangle).dot(toEye);
        if (Math.abs(facing) <= facets.doubtOf(triangle)) {
            Vector3 first =
                    scene.position(scene.vertex(triangle, 1)).minus(corner).cross(toEye);
            Vector3 second =
                    scene.position(scene.vertex(triangle, 2)).minus(corner).cross(toEye);
            double longest =
                    Math.max(Vectors.distance(first, second), Math.max(Vectors.length(first), Vectors.length(second)));
            if (Vectors.length(first.cross(second))
                    <= longest * welded.sheetOf(triangle).tolerance()) {
                return 0;
            }
        }
        return (int) Math.signum(facing) * viewport.frustum().windingOfFronts();
    }

    private void measureFace(int face) {
        int first = scene.firstTriangleOf(face);
        if (scene.firstTriangleOf(face + 1) - first > 1) {
            Vector3 area = Surface.areaOf(scene, face, 1);
            Vector3 corner = scene.position(scene.vertex(first, 0));
            double length = Arrays.stream(scene.faceVertices(face))
                    .mapToDouble(vertex -> Vectors.distance(corner, scene.position(vertex)))
                    .max()
                    .orElseThrow();
            faceDoubts[face] = 2 * welded.sheetOf(first).tolerance() * length / Vectors.length(area);
            faceNormals[face] = Vectors.unit(area);
        }
    }

    private boolean usesWholeFace(int triangle) {
        int face = scene.faceOf(triangle);
        return faceNormals[face] != null && faceDoubts[face] < Math.max(0.01, 4 * facets.doubtOf(triangle));
    }

    Welded welded() {
        return welded;
    }

    Facets facets() {
        return facets;
    }

    /** The triangles that another stands for. */
    BitSet copies() {
        return (BitSet) copies.clone();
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
        return viewport.view();
    }

    @Override
    public Vector3 faceNormalOf(int triangle) {
        return usesWholeFace(triangle)
                ? Objects.requireNonNull(faceNormals[scene.faceOf(triangle)])
                : facets.normalOf(triangle);
    }

    @Override
    public double doubtOf(int triangle) {
        return usesWholeFace(triangle) ? faceDoubts[scene.faceOf(triangle)] : facets.doubtOf(triangle);
    }

    @Override
    public boolean areFlush(Link link, Use a, Use b) {
        // A sliver's apex may lie on either side of the edge, but the normal that it took tells the truth.
        return faceNormalOf(a.triangle()).dot(faceNormalOf(b.triangle())) * a.direction() * b.direction() > 0
                && new Wings(welded).areFlush(link, a, b);
    }
}
