package hsr.drawing;

import hsr.drawing.Adjacency.Link;
import hsr.drawing.Adjacency.Use;
import hsr.drawing.Welding.Welded;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.LinkedHashSet;
import java.util.Set;

/** How the triangles at one edge lie against each other. A wing is the way from the edge to a triangle's apex. */
record Wings(Welded welded) {
    /** The cosine of the widest angle at which a bent polygon and its copy, cut the other way, still count as one. */
    private static final double FOLDED = 0.7;

    private Vector3 of(Link link, Use use) {
        Scene scene = welded.scene();
        Vector3 along = Vectors.unit(scene.position(link.to()).minus(scene.position(link.from())));
        Vector3 way = scene.position(use.apex()).minus(scene.position(link.from()));
        return way.minus(along.times(way.dot(along)));
    }

    /** Whether they leave the edge at a sharp angle. A sliver leaves it in no direction. */
    boolean areFolded(Link link, Use a, Use b) {
        Vector3 first = of(link, a);
        Vector3 second = of(link, b);
        return Vectors.unit(first).dot(Vectors.unit(second)) > FOLDED
                && Math.min(Vectors.length(first), Vectors.length(second))
                        > welded.sheetOf(a.triangle()).tolerance();
    }

    /** Whether they leave it on top of each other, as far as the tolerance tells. */
    boolean areFlush(Link link, Use a, Use b) {
        Vector3 first = of(link, a);
        Vector3 second = of(link, b);
        double shorterFromLonger =
                Vectors.length(first.cross(second)) / Math.max(Vectors.length(first), Vectors.length(second));
        // The edge's own direction is in doubt too, which counts for more the farther along it an apex lies.
        Scene scene = welded.scene();
        double length = Vectors.distance(scene.position(link.from()), scene.position(link.to()));
        double leverage = Math.max(1, Vectors.distance(scene.position(a.apex()), scene.position(b.apex())) / length);
        return areFolded(link, a, b)
                && shorterFromLonger <= leverage * welded.sheetOf(a.triangle()).tolerance();
    }

    /** The edges across which the surface does not simply go on: it ends, folds back or branches there. */
    Set<Link> branchesOf(Adjacency adjacency) {
        Set<Link> branches = new LinkedHashSet<>();
        adjacency.uses().forEach((link, uses) -> {
            if (uses.size() != 2 || areFolded(link, uses.get(0), uses.get(1))) {
                branches.add(link);
            }
        });
        return branches;
    }
}
