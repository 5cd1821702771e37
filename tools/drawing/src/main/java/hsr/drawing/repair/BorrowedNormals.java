package hsr.drawing.repair;

import hsr.drawing.geometry.Vectors;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.PriorityQueue;

/** A thin triangle's own normal is noise, so it takes that of a better neighbour in whose plane it lies. */
final class BorrowedNormals {
    /** In radians. A normal that is better than this is kept. */
    private static final double GOOD_ENOUGH = 1e-3;

    /** A neighbour's normal has to be this many times better. */
    private static final double GAIN = 4;

    private record Offer(double doubt, int triangle, Vector3 normal) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            return doubt != other.doubt
                    ? Double.compare(doubt, other.doubt)
                    : Integer.compare(triangle, other.triangle);
        }
    }

    private final Facets facets;
    private final Adjacency adjacency;
    private final PriorityQueue<Offer> offers = new PriorityQueue<>();

    BorrowedNormals(Facets facets, Adjacency adjacency) {
        this.facets = facets;
        this.adjacency = adjacency;
    }

    /** The best normals spread first. */
    void spread(Job job) {
        for (int triangle = 0; triangle < facets.scene().triangleCount(); triangle++) {
            if (facets.doubtOf(triangle) > GOOD_ENOUGH && adjacency.counts(triangle)) {
                offerAround(triangle);
            }
        }
        while (!offers.isEmpty()) {
            job.checkpoint();
            Offer offer = offers.remove();
            if (GAIN * offer.doubt < facets.doubtOf(offer.triangle)) {
                facets.setNormal(offer.triangle, offer.normal, offer.doubt);
                offerAround(offer.triangle);
            }
        }
    }

    private void offerAround(int triangle) {
        for (int link : adjacency.linksOf(triangle)) {
            if (adjacency.useCount(link) == 2) {
                int use = adjacency.firstUse(link);
                offer(link, use, use + 1);
                offer(link, use + 1, use);
            }
        }
    }

    private void offer(int link, int giver, int taker) {
        int triangle = adjacency.triangleOf(taker);
        double doubt = facets.doubtOf(adjacency.triangleOf(giver));
        if (facets.doubtOf(triangle) <= Math.max(GOOD_ENOUGH, GAIN * doubt)) {
            return;
        }
        // Neighbours that are wound alike run opposite ways along their edge.
        Vector3 normal = facets.normalOf(adjacency.triangleOf(giver))
                .times(-adjacency.directionOf(giver) * adjacency.directionOf(taker));
        double tolerance = facets.toleranceOf(triangle);
        boolean isFoldedBack =
                facets.heightOf(triangle) > GAIN * tolerance && normal.dot(facets.normalOf(triangle)) < 0;
        Vector3 offset = offsetFrom(link, adjacency.apexOf(taker));
        if (!isFoldedBack && Math.abs(offset.dot(normal)) <= tolerance + doubt * Vectors.length(offset)) {
            offers.add(new Offer(doubt, triangle, normal));
        }
    }

    /** From the nearest point of the link. */
    private Vector3 offsetFrom(int link, int vertex) {
        Scene scene = facets.scene();
        Vector3 from = scene.position(adjacency.from(link));
        Vector3 way = scene.position(adjacency.to(link)).minus(from);
        Vector3 offset = scene.position(vertex).minus(from);
        return offset.minus(way.times(Math.max(0, Math.min(1, offset.dot(way) / way.dot(way)))));
    }
}
