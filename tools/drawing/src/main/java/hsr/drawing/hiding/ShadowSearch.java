package hsr.drawing.hiding;

import hsr.drawing.LineKind;
import hsr.drawing.Spot;
import hsr.drawing.geometry.Passage;
import hsr.drawing.geometry.Polylines;
import hsr.drawing.geometry.Sweep;
import hsr.drawing.geometry.Vectors;
import hsr.drawing.geometry.Viewport;
import hsr.drawing.lines.Feature;
import hsr.drawing.repair.Facets;
import hsr.drawing.repair.RepairedSurface;
import hsr.model.IntList;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds what the triangles between a line and the eye hide of it. One hides what is behind it by more than its
 * tolerance. It serves one thread, for one line after another.
 */
final class ShadowSearch {
    /** A line's neighbours are mostly hidden by the same triangles, so the last few that hid one are tried first. */
    private static final int REMEMBERED = 4;

    private final RepairedSurface surface;
    private final Viewport viewport;
    private final List<Occluders> layers;
    private final Sweep sweep = new Sweep();
    private final Passage passage = new Passage();
    private final HiddenParts hidden = new HiddenParts();
    private final double[] triangleOutline = new double[6];
    private final int[] recent = new int[REMEMBERED];
    private int recentCount;

    /** The most slack of a triangle that the line at hand passes behind. */
    private double widestCrack;

    /** The nodes of the surface's tree that may hide any of the lines which are expected. */
    private final IntList shortlist = new IntList();

    /** The line at hand. */
    private final class Segment {
        final Feature feature;
        final Vector3 from;
        final Vector3 to;
        final double startInverse;
        final double endInverse;
        final double blur;

        Segment(Feature feature, Vector3 from, Vector3 to, double blur) {
            this.feature = feature;
            this.from = from;
            this.to = to;
            this.blur = blur;
            startInverse = 1 / viewport.wOf(from);
            endInverse = 1 / viewport.wOf(to);
        }
    }

    /** The first layer is the surface's. */
    ShadowSearch(RepairedSurface surface, Viewport viewport, List<Occluders> layers) {
        this.surface = surface;
        this.viewport = viewport;
        this.layers = layers;
    }

    /**
     * Comes before {@link #changesAlong} for any of these, of which one at least is not at the back. It saves most if
     * they lie close together.
     */
    void expect(List<Feature> lines) {
        List<Vector3> ends = new ArrayList<>(2 * lines.size());
        double margin = 0;
        for (Feature line : lines) {
            if (!line.isAtTheBack()) {
                ends.add(line.from());
                ends.add(line.to());
                margin = Math.max(margin, marginOf(line));
            }
        }
        sweep.within(margin).skipping(region -> !mayHide(region, ends));
        viewport.before(ends, sweep).shortlist(layers.get(0).tree(), shortlist);
    }

    private static double marginOf(Feature line) {
        return 2 * line.sheet().tolerance();
    }

    /**
     * Where a segment in view turns hidden and visible again, in turn, as shares of the way along it in the world.
     *
     * @param blur in pixels, which its length on screen exceeds
     */
    double[] changesAlong(Feature feature, List<Vector3> ends, Spot start, Spot end, double blur) {
        Segment line = new Segment(feature, ends.get(0), ends.get(1), blur);
        passage.between(start, end);
        hidden.clear();
        widestCrack = 0;
        if (!isHiddenByRecent(line)) {
            search(line, ends);
        }
        double[] changes = hidden.changes(
                2 * blur / start.distanceTo(end),
                widestCrack == 0 ? 0 : 2 * viewport.blurOf(ends, widestCrack) / start.distanceTo(end));
        for (int k = 0; k < changes.length; k++) {
            double weight = changes[k] * line.endInverse;
            changes[k] = weight / (weight + (1 - changes[k]) * line.startInverse);
        }
        return changes;
    }

    private boolean isHiddenByRecent(Segment line) {
        for (int k = 0; k < recentCount; k++) {
            int triangle = recent[k];
            if (addShadow(layers.get(0), triangle, line)) {
                recent[k] = recent[0];
                recent[0] = triangle;
                return true;
            }
        }
        return false;
    }

    private void search(Segment line, List<Vector3> ends) {
        sweep.within(marginOf(line.feature));
        viewport.before(ends, viewport.inSightPlane(line.from, line.to, sweep));
        Occluders first = layers.get(0);
        sweep.skipping(region -> !mayHide(region, ends));
        boolean isHidden =
                sweep.any(first.tree(), shortlist, triangle -> addShadow(first, triangle, line) && remember(triangle));
        for (int k = 1; k < layers.size() && !isHidden; k++) {
            Occluders layer = layers.get(k);
            isHidden = sweep.any(layer.tree(), triangle -> addShadow(layer, triangle, line));
        }
    }

    /** For a flat region of the surface, by one of its triangles. */
    private boolean mayHide(int triangle, List<Vector3> points) {
        Facets facets = layers.get(0).facets();
        double away = facets.facingOf(triangle, viewport) > 0 ? -1 : 1;
        for (int k = 0; k < points.size(); k++) {
            if (away * facets.heightOver(triangle, points.get(k)) > facets.leastToleranceOf(triangle)) {
                return !layers.get(0).isAtTheBack().test(triangle);
            }
        }
        return false;
    }

    private boolean remember(int triangle) {
        System.arraycopy(recent, 0, recent, 1, REMEMBERED - 1);
        recent[0] = triangle;
        recentCount = Math.min(REMEMBERED, recentCount + 1);
        return true;
    }

    /** Returns whether all of the line is now hidden. */
    private boolean addShadow(Occluders layer, int triangle, Segment line) {
        Facets facets = layer.facets();
        double away = facets.facingOf(triangle, viewport) > 0 ? -1 : 1;
        double atStart = away * facets.heightOver(triangle, line.from);
        double atEnd = away * facets.heightOver(triangle, line.to);
        if (Math.max(atStart, atEnd) <= facets.leastToleranceOf(triangle)) {
            return false;
        }
        double tolerance = toleranceOf(facets, triangle, line.feature) + facets.unevennessOf(triangle);
        if (Math.max(atStart, atEnd) <= tolerance
                || !layer.shows().test(triangle)
                || !passesBehind(facets, triangle, line.blur)) {
            return false;
        }
        widestCrack = Math.max(widestCrack, facets.slackOf(triangle));
        return addPassage(line, atStart, atEnd, tolerance);
    }

    /** A loose line has no face to bear evidence, so it lies on any that is within reach. */
    private double toleranceOf(Facets facets, int triangle, Feature line) {
        double tolerance = facets.welded().sheetOf(triangle).toleranceFor(line.sheet());
        double slack = Math.max(
                facets.slackOf(triangle), line.kind() == LineKind.LINE ? facets.reachOf(triangle) : line.slack());
        return slack > tolerance && !facets.isSharp(triangle) && !isApart(facets, triangle, line) ? slack : tolerance;
    }

    /** Slack says nothing of a face that was never flush with the line's, nor of a bend in the line's own shell. */
    private boolean isApart(Facets facets, int triangle, Feature line) {
        if (facets != surface.facets()) {
            return false;
        }
        for (int face : line.faces()) {
            boolean isOwn =
                    surface.shellOf(triangle) == surface.shellOf(surface.scene().firstTriangleOf(face));
            if (facets.isApartFrom(triangle, face)
                    || (isOwn && line.kind() != LineKind.CROSSING && facets.slackOf(triangle) == 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean passesBehind(Facets facets, int triangle, double lineBlur) {
        Scene scene = facets.scene();
        double[] outline = triangleOutline;
        for (int corner = 0; corner < 3; corner++) {
            if (!viewport.place(scene, scene.vertex(triangle, corner), outline, 2 * corner)) {
                return passesBehindPartInView(facets, triangle, lineBlur);
            }
        }
        if ((outline[2] - outline[0]) * (outline[5] - outline[1])
                < (outline[3] - outline[1]) * (outline[4] - outline[0])) {
            for (int axis = 0; axis < 2; axis++) {
                double second = outline[2 + axis];
                outline[2 + axis] = outline[4 + axis];
                outline[4 + axis] = second;
            }
        }
        double blur = viewport.blurAt(facets.cornerOf(triangle, 0), facets.leastToleranceOf(triangle));
        return passage.enters(outline, Math.max(lineBlur, blur));
    }

    private boolean passesBehindPartInView(Facets facets, int triangle, double lineBlur) {
        List<Vector3> inView = viewport.clip(
                Vectors.cornersOf(facets.scene(), triangle),
                facets.welded().sheetOf(triangle).tolerance());
        return inView.size() >= 3
                && passage.enters(
                        Polylines.withInsideToTheLeft(viewport.spotsOf(inView)),
                        Math.max(lineBlur, viewport.blurOf(inView, facets.leastToleranceOf(triangle))));
    }

    /**
     * A line that is nowhere well behind the triangle lies on it. One that is, is hidden from where it goes in. Over w,
     * a depth behind a plane is linear on screen.
     */
    private boolean addPassage(Segment line, double atStart, double atEnd, double tolerance) {
        double start = atStart * line.startInverse;
        double end = atEnd * line.endInverse;
        double startSlack = tolerance * line.startInverse;
        double endSlack = tolerance * line.endInverse;
        return Math.max(passage.outerFrom(), positiveFrom(start - startSlack, end - endSlack))
                        <= Math.min(passage.outerTo(), positiveTo(start - startSlack, end - endSlack))
                && hidden.add(
                        Math.max(passage.outerFrom(), positiveFrom(start + startSlack, end + endSlack)),
                        Math.min(passage.outerTo(), positiveTo(start + startSlack, end + endSlack)),
                        Math.max(passage.coreFrom(), positiveFrom(start, end)),
                        Math.min(passage.coreTo(), positiveTo(start, end)));
    }

    /** Of the part of the line where something is positive that has these values at its ends. */
    private static double positiveFrom(double atStart, double atEnd) {
        return atStart >= 0 ? 0 : atEnd <= 0 ? 2 : atStart / (atStart - atEnd);
    }

    private static double positiveTo(double atStart, double atEnd) {
        return atEnd >= 0 ? 1 : atStart <= 0 ? -1 : atStart / (atStart - atEnd);
    }
}
