package hsr.drawing.repair;

import hsr.drawing.geometry.Batches;
import hsr.drawing.geometry.NearPairs;
import hsr.drawing.geometry.TriangleTree;
import hsr.model.Job;
import hsr.model.Vector3;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells from the shape what coarse digits cannot: faces that overlap, are nearly parallel and lie within a rounding
 * step of each other were flush, and get slack. A gap between exactly parallel faces is real.
 */
final class FlushEvidence {
    /** Of a reach: what arithmetic may leave between things that are exactly parallel. */
    static final double EXACT = 1e-3;

    private record Finding(int base, int other, boolean isGap) {}

    private final Facets facets;
    private final Contacts contacts;
    private final boolean isGuessed;

    FlushEvidence(Facets facets) {
        this.facets = facets;
        contacts = new Contacts(facets);
        isGuessed = facets.welded().isGuessed();
    }

    /** Returns the widest reach within which faces were found to be flush; or 0. */
    double weigh(TriangleTree tree, Job job) {
        if (IntStream.range(0, tree.size()).noneMatch(position -> facets.reachOf(tree.triangleAt(position)) > 0)) {
            return 0;
        }
        List<Finding> findings = Batches.collect(tree.leafCount(), job, () -> {
            NearPairs pairs = new NearPairs(tree, (region, triangle) -> false);
            return (leaf, into) -> pairs.ofLeaf(leaf, (a, b) -> examine(a, b, into));
        });
        double widest = 0;
        for (Finding finding : findings) {
            if (!finding.isGap) {
                double reach = facets.reachOf(finding.base);
                giveSlackToFace(finding.base, reach);
                facets.giveSlack(finding.other, reach);
                widest = Math.max(widest, facets.welded().sheetOf(finding.base).reach());
            }
        }
        // Beside other signs of rounding, a pair is parallel by chance.
        for (Finding finding : findings) {
            if (finding.isGap && facets.slackOf(finding.base) == 0 && facets.slackOf(finding.other) == 0) {
                facets.noteGapBeside(finding.base);
                facets.noteGapBeside(finding.other);
            }
        }
        return widest;
    }

    private void giveSlackToFace(int base, double slack) {
        int face = facets.scene().faceOf(base);
        if (facets.slackOf(base) < slack) {
            IntStream.range(facets.scene().firstTriangleOf(face), facets.scene().firstTriangleOf(face + 1))
                    .forEach(triangle -> facets.giveSlack(triangle, slack));
        }
    }

    private void examine(int a, int b, List<Finding> into) {
        int base = contacts.baseOf(a, b);
        int other = a + b - base;
        double reach = facets.reachOf(base);
        if (reach == 0 || facets.scene().faceOf(a) == facets.scene().faceOf(b) || facets.isSliver(other)) {

            return;
        }
        // A guessed reach is two steps. Each coordinate of a point, and of the base, is off by half of one.
        Vector3 normal = facets.normalOf(base);
        double parted = isGuessed ? (Math.abs(normal.x()) + Math.abs(normal.y()) + Math.abs(normal.z())) / 2 : 1;
        if (!contacts.overlap(base, other, Math.min(reach, facets.heightOf(base) / 4))
                || !contacts.areInOnePlane(other, base, parted * reach)) {
            return;
        }
        double first = contacts.heightOf(other, 0, base);
        double second = contacts.heightOf(other, 1, base);
        double third = contacts.heightOf(other, 2, base);
        double tolerance = contacts.toleranceFor(a, b);
        boolean isParallel =
                Math.max(Math.abs(second - first), Math.abs(third - first)) <= Math.min(tolerance, EXACT * reach);
        if (!isParallel || Math.abs(first) > tolerance) {
            into.add(new Finding(base, other, isParallel && isGuessed));
        }
    }
}
