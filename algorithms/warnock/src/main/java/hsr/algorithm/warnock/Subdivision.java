package hsr.algorithm.warnock;

import hsr.algorithm.warnock.Warnock.Work;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Outline;
import hsr.model.geometry.Overlap;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.geometry.Spans;
import hsr.model.geometry.Tiles;
import hsr.model.geometry.Tracer;
import java.util.Arrays;
import java.util.stream.Stream;

/** Divides windows on one thread. It recurses once for each halving of a window's side. */
final class Subdivision {
    static final int FIRST_SIDE = 128;

    private static final int NO_FACE = -1;

    private final Projection projection;
    private final Job job;
    private final Counters<Work> work;
    private final DepthOrder order;
    private final Tracer tracer;
    private final Spans spans = new Spans(FIRST_SIDE);
    private final IdImage image;
    private final FaceList[] lists = Stream.generate(FaceList::new)
            .limit(Integer.numberOfTrailingZeros(FIRST_SIDE) + 2)
            .toArray(FaceList[]::new);

    // The faces of the first window in hand. They are set again for the next.
    private Outline[] outlines = {};
    private SampleBox[] boxes = {};

    Subdivision(Projection projection, IdImage image, Job job) {
        this.projection = projection;
        this.image = image;
        this.job = job;
        work = job.counters(Work.class);
        order = new DepthOrder(projection);
        tracer = new Tracer(projection);
    }

    void solve(Tiles firstWindows, int index) {
        lists[0].clear();
        firstWindows.forEachTriangle(index, this::addFace);
        solve(firstWindows.box(index), 1);
    }

    private void addFace(int triangle) {
        job.checkpoint();
        int face = lists[0].size();
        if (face == outlines.length) {
            outlines = Arrays.copyOf(outlines, 2 * face + 1);
            boxes = Arrays.copyOf(boxes, outlines.length);
            Arrays.setAll(outlines, k -> k < face ? outlines[k] : new Outline());
        }
        if (tracer.trace(triangle, outlines[face])) {
            boxes[face] = projection.samplesAround(triangle);
            lists[0].add(face, false);
        }
    }

    private void solve(SampleBox window, int depth) {
        job.checkpoint();
        work.add(Work.WINDOWS);
        job.workMap().add(window, lists[depth - 1].size());
        FaceList faces = lists[depth];
        keepThoseThatTouch(window, lists[depth - 1], faces);
        int surrounder = nearestSurrounder(window, faces);
        boolean isOneSample = window.right() - window.left() == 1 && window.bottom() - window.top() == 1;
        if (surrounder != NO_FACE && isOneSample) {
            work.add(Work.SINGLE_SAMPLES, faces.size() > 1 ? 1 : 0);
            image.set(window.left(), window.top(), outlines[surrounder].triangle());
            return;
        }
        if (surrounder != NO_FACE) {
            dropThoseBehind(surrounder, window, faces);
        }
        if (faces.size() == 1) {
            draw(outlines[faces.face(0)], window);
        } else if (faces.size() > 1) {
            divide(window, depth + 1);
        }
    }

    private void keepThoseThatTouch(SampleBox window, FaceList candidates, FaceList faces) {
        faces.clear();
        int contained = 0;
        int surrounding = 0;
        for (int k = 0; k < candidates.size(); k++) {
            int face = candidates.face(k);
            Overlap overlap = candidates.surrounds(k)
                    ? Overlap.SURROUNDING
                    : boxes[face].meets(window) ? outlines[face].against(window) : Overlap.DISJOINT;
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
    private int nearestSurrounder(SampleBox window, FaceList faces) {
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

    private void dropThoseBehind(int surrounder, SampleBox window, FaceList faces) {
        for (int k = faces.size() - 1; k >= 0; k--) {
            int face = faces.face(k);
            if (face != surrounder
                    && order.isNearerThroughout(outlines[surrounder], outlines[face], boxes[face].within(window))) {
                faces.remove(k);
                work.add(Work.HIDDEN);
            }
        }
    }

    private void draw(Outline outline, SampleBox window) {
        spans.scan(outline, window);
        for (int row = spans.top(); row < spans.bottom(); row++) {
            image.fill(row, spans.start(row), spans.end(row), outline.triangle());
        }
    }

    private void divide(SampleBox window, int depth) {
        int column = (window.left() + window.right()) / 2;
        int row = (window.top() + window.bottom()) / 2;
        for (int quarter = 0; quarter < 4; quarter++) {
            SampleBox part = new SampleBox(
                    quarter % 2 == 0 ? window.left() : column,
                    quarter % 2 == 0 ? column : window.right(),
                    quarter < 2 ? window.top() : row,
                    quarter < 2 ? row : window.bottom());
            if (!part.isEmpty()) {
                solve(part, depth);
            }
        }
    }
}
