package hsr.drawing;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The triangles that can hide a line. One hides what is behind it by more than its tolerance. Threads may share it. */
final class Occluders {
    /** Of a depth: a triangle that is farther than a line by more than this is not looked at. */
    private static final double DEPTH_ROUNDING = 0x1p-40;

    /**
     * A triangle, or its part in view.
     *
     * @param away its normal, pointing away from the eye
     * @param unevenness how far its own corners are from that plane
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Occluder(
            double[] outline,
            double blur,
            Vector3 corner,
            Vector3 away,
            double unevenness,
            Sheet sheet,
            double nearest) {
        double depthBehind(Vector3 point) {
            return away.x() * (point.x() - corner.x())
                    + away.y() * (point.y() - corner.y())
                    + away.z() * (point.z() - corner.z());
        }
    }

    private final Viewport viewport;
    private final List<Occluder> all;
    private final OrientedBoxes index;

    /** The caps are triangles that close a section. */
    Occluders(RepairedSurface surface, List<Caps.Piece> caps, Viewport viewport, Job job) {
        this.viewport = viewport;
        Scene scene = surface.scene();
        all = Batches.collect(scene.triangleCount(), job, (triangle, into) -> {
            if (surface.adjacency().counts(triangle)
                    && surface.windingOf(triangle) != 0
                    && !surface.isCulled(triangle)) {
                add(
                        Vectors.cornersOf(scene, triangle),
                        surface.facets().normalOf(triangle),
                        surface.welded().sheetOf(triangle),
                        into);
            }
        });
        caps.forEach(cap -> add(cap.corners(), viewport.cutters().get(0).normal(), cap.sheet(), all));
        OrientedBoxes.Builder boxes = new OrientedBoxes.Builder();
        for (Occluder occluder : all) {
            List<Vector3> corners = new ArrayList<>();
            for (int k = 0; k < occluder.outline.length; k += 2) {
                corners.add(new Vector3(occluder.outline[k], occluder.outline[k + 1], 0));
            }
            boxes.add(corners, occluder.blur, occluder.nearest);
        }
        index = boxes.build(job);
    }

    private void add(List<Vector3> triangle, Vector3 normal, Sheet sheet, List<Occluder> into) {
        List<Vector3> inView = viewport.clip(triangle, sheet.tolerance());
        if (inView.size() < 3) {
            return;
        }
        List<Spot> spots = new ArrayList<>(inView.size());
        double nearest = Double.POSITIVE_INFINITY;

        for (Vector3 corner : inView) {
            spots.add(viewport.spotOf(corner));
            nearest = Math.min(nearest, viewport.depthOf(corner));
        }
        into.add(new Occluder(
                Polylines.withInsideToTheLeft(spots),
                viewport.blurOf(inView, sheet.tolerance()),
                inView.get(0),
                normal.times(normal.dot(viewport.frustum().wayToEye(inView.get(0))) > 0 ? -1 : 1),
                Vectors.unevennessOf(inView, normal),
                sheet,
                nearest));
    }

    /**
     * Where a segment in view turns hidden and visible again, in turn, as shares of the way along it in the world.
     *
     * @param blur in pixels, which its length on screen exceeds
     */
    double[] changesAlong(Vector3 from, Vector3 to, Sheet sheet, double blur) {
        Spot start = viewport.spotOf(from);
        Spot end = viewport.spotOf(to);
        double startW = viewport.wOf(from);
        double endW = viewport.wOf(to);
        Passage.Course course = Passage.Course.between(start, end);
        HiddenParts hidden = new HiddenParts();
        index.anyNear(
                List.of(new Vector3(start.x(), start.y(), 0), new Vector3(end.x(), end.y(), 0)),
                new Vector3(-course.alongY(), course.alongX(), 0),
                blur,
                Math.max(viewport.depthOf(from), viewport.depthOf(to)) + DEPTH_ROUNDING,
                item -> {
                    Occluder occluder = all.get(item);
                    double tolerance = occluder.sheet.toleranceFor(sheet) + occluder.unevenness;
                    double atStart = occluder.depthBehind(from);
                    double atEnd = occluder.depthBehind(to);
                    if (atStart <= tolerance && atEnd <= tolerance) {
                        return false;
                    }
                    Passage passage = Passage.of(occluder.outline, course, Math.max(blur, occluder.blur));
                    // Over w, a depth behind a plane is linear on screen.
                    return passage != null
                            && addShadow(
                                    passage,
                                    new Beyond((atStart - tolerance) / startW, (atEnd - tolerance) / endW),
                                    new Beyond(atStart / startW, atEnd / endW),
                                    new Beyond((atStart + tolerance) / startW, (atEnd + tolerance) / endW),
                                    hidden);
                });
        double[] changes = hidden.changes(2 * blur / course.length());
        Arrays.setAll(changes, k -> changes[k] * startW / (changes[k] * startW + (1 - changes[k]) * endW));
        return changes;
    }

    /** The part of the line where something is positive that has these values at its ends. */
    private record Beyond(double atStart, double atEnd) {
        double from() {
            return atStart >= 0 ? 0 : atEnd <= 0 ? 2 : atStart / (atStart - atEnd);
        }

        double to() {
            return atEnd >= 0 ? 1 : atStart <= 0 ? -1 : atStart / (atStart - atEnd);
        }
    }

    /** A line that is nowhere well behind the triangle lies on it. One that is, is hidden from where it goes in. */
    private static boolean addShadow(Passage passage, Beyond well, Beyond behind, Beyond nearly, HiddenParts hidden) {
        return Math.max(passage.outerFrom(), well.from()) <= Math.min(passage.outerTo(), well.to())
                && hidden.add(
                        Math.max(passage.outerFrom(), nearly.from()),
                        Math.min(passage.outerTo(), nearly.to()),
                        Math.max(passage.coreFrom(), behind.from()),
                        Math.min(passage.coreTo(), behind.to()));
    }
}
