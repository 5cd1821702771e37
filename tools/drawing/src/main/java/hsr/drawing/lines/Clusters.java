package hsr.drawing.lines;

import hsr.drawing.geometry.Batches;
import hsr.drawing.geometry.Buckets;
import hsr.drawing.geometry.TriangleTree;
import hsr.drawing.geometry.Vectors;
import hsr.drawing.geometry.Viewport;
import hsr.drawing.repair.Adjacency;
import hsr.drawing.repair.Facets;
import hsr.drawing.repair.RepairedSurface;
import hsr.model.Job;
import hsr.model.Vector3;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A surface's links, in clusters that lie close together. A smooth cluster has a cone round its normals and a ball
 * round its triangles. If those show that all of it faces one way, it has no silhouette, and a view passes it over.
 */
final class Clusters {
    private static final int TRIANGLES_A_CLUSTER = 24;

    /** Every normal, with its doubt, is within the spread of the axis. */
    private record Cone(Vector3 axis, double spread, Vector3 centre, double radius) {}

    private final Facets facets;
    private final Adjacency adjacency;
    private final Buckets links;
    private final @Nullable Cone[] cones;

    Clusters(RepairedSurface surface, Edges edges, Job job) {
        facets = surface.facets();
        adjacency = surface.adjacency();
        TriangleTree tree = surface.tree();
        int[] ofTriangles = new int[surface.scene().triangleCount()];
        Batches.forEach(tree.size(), job, at -> ofTriangles[tree.triangleAt(at)] = at / TRIANGLES_A_CLUSTER);
        int[] ofLinks = new int[adjacency.linkCount()];
        Batches.forEach(
                ofLinks.length,
                job,
                link -> ofLinks[link] = ofTriangles[adjacency.triangleOf(adjacency.firstUse(link))]);
        links = new Buckets(ofLinks, tree.size() / TRIANGLES_A_CLUSTER + 1);
        cones = new Cone[links.count()];
        Batches.forEach(cones.length, job, cluster -> cones[cluster] = coneOf(cluster, edges));
    }

    private @Nullable Cone coneOf(int cluster, Edges edges) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int at = links.start(cluster); at < links.start(cluster + 1); at++) {
            if (!edges.isSmooth(links.itemAt(at))) {
                return null;
            }
            Vector3 normal = facets.normalOf(adjacency.triangleOf(adjacency.firstUse(links.itemAt(at))));
            x += normal.x();
            y += normal.y();
            z += normal.z();
        }
        return links.start(cluster) == links.start(cluster + 1)
                ? null
                : coneAround(Vectors.unit(new Vector3(x, y, z)), cluster);
    }

    private Cone coneAround(Vector3 axis, int cluster) {
        int from = links.start(cluster);
        int to = links.start(cluster + 1);
        Vector3 centre = facets.scene().position(adjacency.from(links.itemAt((from + to) / 2)));
        double leastCosine = 1;
        double doubt = 0;
        double squaredRadius = 0;
        for (int at = 2 * from; at < 2 * to; at++) {
            int triangle = adjacency.triangleOf(adjacency.firstUse(links.itemAt(at >> 1)) + (at & 1));
            // A triangle's facing is judged at its first corner.
            Vector3 way = facets.cornerOf(triangle, 0).minus(centre);
            leastCosine = Math.min(leastCosine, facets.normalOf(triangle).dot(axis));
            doubt = Math.max(doubt, facets.doubtOf(triangle));
            squaredRadius = Math.max(squaredRadius, way.dot(way));
        }
        // The root of the cosine's rounding is about 1e-8.
        return new Cone(axis, Math.sqrt(2 - 2 * leastCosine) + doubt + 1e-7, centre, Math.sqrt(squaredRadius));
    }

    int count() {
        return cones.length;
    }

    /** Hands over a cluster's links, unless none can be drawn in this view. */
    void forEachLink(int cluster, Viewport viewport, IntConsumer action) {
        Cone cone = cones[cluster];
        if (cone == null || mayTurn(cone, viewport)) {
            for (int at = links.start(cluster); at < links.start(cluster + 1); at++) {
                action.accept(links.itemAt(at));
            }
        }
    }

    private static boolean mayTurn(Cone cone, Viewport viewport) {
        Vector3 toEye = viewport.wayToEye(cone.centre);
        return !(Math.abs(cone.axis.dot(toEye))
                > cone.spread * Vectors.length(toEye) + (1 + cone.spread) * viewport.convergence() * cone.radius);
    }
}
