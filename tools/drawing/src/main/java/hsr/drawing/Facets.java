package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Adjacency.Use;
import hsr.drawing.Welding.Welded;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The triangles' normals, and how far rounding may have turned them. A thin triangle's own normal is noise, so it takes
 * that of a better neighbour in whose plane it lies.
 */
final class Facets {
    /** In radians. A normal that is better than this is kept. */
    private static final double GOOD_ENOUGH = 1e-3;

    /** A neighbour's normal has to be this many times better. */
    private static final double GAIN = 4;

    private record Offer(double doubt, int triangle, Vector3 normal) {}

    private final Welded welded;
    private final Scene scene;
    private final Vector3[] normals;
    private final double[] doubts;

    /** Each triangle's least width. */
    private final double[] heights;

    Facets(Welded welded) {
        this.welded = welded;
        scene = welded.scene();
        normals = new Vector3[scene.triangleCount()];
        doubts = new double[normals.length];
        heights = new double[normals.length];
        for (int triangle = 0; triangle < normals.length; triangle++) {
            List<Vector3> corners = Vectors.cornersOf(scene, triangle);
            Vector3 first = corners.get(1).minus(corners.get(0));
            Vector3 second = corners.get(2).minus(corners.get(0));
            Vector3 area = first.cross(second);
            double longest =
                    Math.max(Vectors.distance(first, second), Math.max(Vectors.length(first), Vectors.length(second)));
            normals[triangle] = Vectors.unit(area);
            heights[triangle] = longest == 0 ? 0 : Vectors.length(area) / longest;
            doubts[triangle] = toleranceOf(triangle) / Math.max(heights[triangle], Double.MIN_NORMAL);
        }
    }

    private double toleranceOf(int triangle) {
        return welded.sheetOf(triangle).tolerance();
    }

    /** The best normals spread first. */
    void settle(Adjacency adjacency, Job job) {
        PriorityQueue<Offer> offers =
                new PriorityQueue<>(Comparator.comparingDouble(Offer::doubt).thenComparingInt(Offer::triangle));
        adjacency.uses().forEach((link, uses) -> offerAcross(link, uses, offers));
        while (!offers.isEmpty()) {
            job.checkpoint();
            Offer offer = offers.remove();
            if (GAIN * offer.doubt < doubts[offer.triangle]) {
                normals[offer.triangle] = offer.normal;
                doubts[offer.triangle] = offer.doubt;
                adjacency.linksOf(offer.triangle).forEach(link -> offerAcross(link, adjacency.usesOf(link), offers));
            }
        }
    }

    private void offerAcross(Link link, List<Use> uses, PriorityQueue<Offer> offers) {
        if (uses.size() != 2) {
            return;
        }
        boolean isFirstBetter =
                doubts[uses.get(0).triangle()] < doubts[uses.get(1).triangle()];
        Use giver = uses.get(isFirstBetter ? 0 : 1);
        Use taker = uses.get(isFirstBetter ? 1 : 0);
        int triangle = taker.triangle();
        double doubt = doubts[giver.triangle()];
        if (doubts[triangle] <= Math.max(GOOD_ENOUGH, GAIN * doubt)) {
            return;
        }
        // Neighbours that are wound alike run opposite ways along their edge.
        Vector3 normal = normals[giver.triangle()].times(giver.runsForwards() == taker.runsForwards() ? -1 : 1);
        boolean isFoldedBack = heights[triangle] > GAIN * toleranceOf(triangle) && normal.dot(normals[triangle]) < 0;
        double leeway = toleranceOf(triangle) + doubt * distanceFrom(link, taker.apex());
        if (!isFoldedBack && Math.abs(offsetFrom(link, taker.apex()).dot(normal)) <= leeway) {
            offers.add(new Offer(doubt, triangle, normal));
        }
    }

    private double distanceFrom(Link link, int vertex) {
        return Vectors.length(offsetFrom(link, vertex));
    }

    /** From the nearest point of the link. */
    private Vector3 offsetFrom(Link link, int vertex) {
        Vector3 from = scene.position(link.from());
        Vector3 way = scene.position(link.to()).minus(from);
        Vector3 offset = scene.position(vertex).minus(from);
        return offset.minus(way.times(Math.max(0, Math.min(1, offset.dot(way) / way.dot(way)))));
    }

    Vector3 normalOf(int triangle) {
        return normals[triangle];
    }

    /** In radians. */
    double doubtOf(int triangle) {
        return doubts[triangle];
    }

    double heightOf(int triangle) {
        return heights[triangle];
    }

    /** Whether rounding alone could have given it its area. */
    boolean isSliver(int triangle) {
        return heights[triangle] <= toleranceOf(triangle);
    }
}
