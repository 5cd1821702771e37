package hsr.algorithm.warnock;

import hsr.algorithm.warnock.Warnock.Work;
import hsr.algorithm.warnock.narration.Narrator;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Outline;
import hsr.model.geometry.Overlap;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.geometry.Spans;
import hsr.model.geometry.Tracer;
import hsr.model.tile.Tile;
import java.util.Arrays;

/** Holds the outlines of one first window's faces, and tests them against the windows inside it. */
final class WindowTests {
    static final int NO_FACE = -1;

    private final Projection projection;
    private final Job job;
    private final Counters<Work> work;
    private final DepthOrder order;
    private final Tracer tracer;
    private final Spans spans = new Spans(Warnock.FIRST_SIDE);
    private final IdImage image;
    final Narrator narrator;

    // The faces of the first window in hand. They are set again for the next.
    private Outline[] outlines = {};
    private SampleBox[] boxes = {};

    WindowTests(Projection projection, IdImage image, Job job, Counters<Work> work) {
        this.projection = projection;
        this.image = image;
        this.job = job;
        this.work = work;
        order = new DepthOrder(projection);
        tracer = new Tracer(projection);
        narrator = Narrator.of(job.trace(), image, this::triangleOf);
    }

    /** Sets up a first window's faces, and lists them. */
    void load(Tile window, FaceList all) {
        all.clear();
        window.forEachTriangle(triangle -> addFace(triangle, all));
    }

    private void addFace(int triangle, FaceList all) {
        job.checkpoint();
        int face = all.size();
        if (face == outlines.length) {
            outlines = Arrays.copyOf(outlines, 2 * face + 1);
            boxes = Arrays.copyOf(boxes, outlines.length);
            Arrays.setAll(outlines, k -> k < face ? outlines[k] : new Outline());
        }
        if (tracer.trace(triangle, outlines[face])) {
            boxes[face] = projection.samplesAround(triangle);
            all.add(face, false);
        }
    }

    void keepThoseThatTouch(SampleBox window, FaceList candidates, FaceList faces) {
        faces.clear();
        int contained = 0;
        int surrounding = 0;
        for (int k = 0; k < candidates.size(); k++) {
            int face = candidates.face(k);
            Overlap overlap = candidates.surrounds(k)
                    ? Overlap.SURROUNDING
                    : boxes[face].meets(window) ? outlines[face].against(window) : Overlap.DISJOINT;
            narrator.classed(face, overlap, candidates.surrounds(k));
            if (overlap != Overlap.DISJOINT) {
                faces.add(face, overlap == Overlap.SURROUNDING);
                contained += overlap == Overlap.CONTAINED ? 1 : 0;
                surrounding += overlap == Overlap.SURROUNDING ? 1 : 0;
            }
        }
        work.add(Work.DISJOINT, candidates.size() - faces.size());
        work.add(Work.CONTAINED, contained);
        work.add(Work.CROSSING, faces.size() - contained - surrounding);
        work.add(Work.SURROUNDING, surrounding);
    }

    /** Only the surrounding face that is nearest at one corner can be in front of all the others. */
    int nearestSurrounder(SampleBox window, FaceList faces) {
        int nearest = NO_FACE;
        for (int k = 0; k < faces.size(); k++) {
            if (faces.surrounds(k)
                    && (nearest == NO_FACE
                            || order.isNearer(
                                    outlines[faces.face(k)], outlines[nearest], window.left(), window.top()))) {
                nearest = faces.face(k);
            }
        }
        return nearest;
    }

    void dropThoseBehind(int surrounder, SampleBox window, FaceList faces) {
        for (int k = faces.size() - 1; k >= 0; k--) {
            int face = faces.face(k);
            if (face != surrounder && hides(surrounder, face, window)) {
                faces.remove(k);
                work.add(Work.HIDDEN);
            }
        }
    }

    private boolean hides(int surrounder, int face, SampleBox window) {
        boolean hides = order.isNearerThroughout(outlines[surrounder], outlines[face], boxes[face].within(window));
        narrator.compared(surrounder, face, hides);
        return hides;
    }

    int triangleOf(int face) {
        return outlines[face].triangle();
    }

    void draw(int face, SampleBox window) {
        Outline outline = outlines[face];
        spans.scan(outline, window);
        for (int row = spans.top(); row < spans.bottom(); row++) {
            image.fill(row, spans.start(row), spans.end(row), outline.triangle());
        }
    }
}
