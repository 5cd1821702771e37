package hsr.drawing;

import hsr.drawing.Edges.Edge;
import hsr.drawing.Intersections.Meeting;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.geometry.Piercings;
import hsr.model.geometry.Stretch;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The lines of the model that a file stands for, each divided into its visible and hidden parts. */
final class RepairedLines {
    private static final double MOST_SPREAD = 20;

    private final RepairedSurface surface;
    private final Scene scene;

    private final Viewport viewport;
    private final Options options;
    private final Occluders occluders;

    /**
     * A whole line.
     *
     * @param spread how many times farther rounding may move it than a vertex
     * @param exact the stretch of the doubles as they are; null if they have none
     */
    private record Feature(
            LineKind kind, List<Integer> faces, Sheet sheet, double spread, Supplier<@Nullable Stretch> exact) {}

    RepairedLines(RepairedSurface surface, Occluders occluders, Viewport viewport, Options options) {
        this.surface = surface;

        this.occluders = occluders;
        this.viewport = viewport;
        this.options = options;
        scene = surface.scene();
    }

    List<Line> all(List<Meeting> meetings, Job job) {
        List<Edge> edges = new Edges(surface, options).all(job);
        List<Line> lines = Batches.collect(edges.size(), job, (index, into) -> addEdge(edges.get(index), into));
        lines.addAll(Batches.collect(scene.triangleCount(), job, this::addCuts));
        lines.addAll(Batches.collect(meetings.size(), job, (index, into) -> addCrossing(meetings.get(index), into)));
        return lines;
    }

    private void addEdge(Edge edge, List<Line> into) {
        Scene welded = scene;
        int from = edge.link().from();
        int to = edge.link().to();
        Sheet sheet = coarser(
                surface.welded().sheets().get(from), surface.welded().sheets().get(to));
        add(
                new Feature(edge.kind(), edge.faces(), sheet, 1, () -> Stretch.between(welded, from, to)),
                List.of(scene.position(from), scene.position(to)),
                into);
    }

    private static Sheet coarser(Sheet a, Sheet b) {
        return a.equals(b)
                ? a
                : new Sheet(a.number(), Math.max(a.blur(), b.blur()), Math.max(a.thinnest(), b.thinnest()));
    }

    /** Where planes meet at a small angle, a small shift of one moves their line far. */
    private double spreadOf(int triangle, Vector3 otherNormal) {
        return 1
                / Math.max(
                        1 / MOST_SPREAD,
                        Vectors.length(surface.facets().normalOf(triangle).cross(otherNormal)));
    }

    private void addCuts(int triangle, List<Line> into) {
        if (surface.adjacency().counts(triangle)) {
            Sheet sheet = surface.welded().sheetOf(triangle);
            List<Vector3> rim = surface.adjacency().rimOf(triangle);
            for (HalfSpace cutter : viewport.cutters()) {
                for (List<Vector3> cut : cutter.cutsOf(rim, sheet.tolerance())) {
                    add(
                            new Feature(
                                    LineKind.CUT,
                                    List.of(scene.faceOf(triangle)),
                                    sheet,
                                    spreadOf(triangle, cutter.normal()),
                                    () -> null),
                            cut,
                            into);
                }
            }
        }
    }

    private void addCrossing(Meeting meeting, List<Line> into) {
        if (!meeting.isFlush()) {
            Scene welded = scene;
            int triangle = meeting.triangle();
            int other = meeting.earlier();
            Feature crossing = new Feature(
                    LineKind.CROSSING,
                    List.of(scene.faceOf(other), scene.faceOf(triangle)),
                    coarser(surface.welded().sheetOf(triangle), surface.welded().sheetOf(other)),
                    spreadOf(triangle, surface.facets().normalOf(other)),
                    () -> Piercings.meeting(welded, other, triangle));
            add(crossing, meeting.ends(), into);
        }
    }

    private void add(Feature feature, List<Vector3> whole, List<Line> into) {
        double tolerance = feature.sheet.tolerance();
        List<Vector3> ends = viewport.clip(whole, tolerance);
        if (ends.size() < 2) {
            return;
        }
        Vector3 from = ends.get(0);
        Vector3 to = ends.get(1);
        double blur = viewport.blurOf(ends, tolerance);
        if (viewport.spotOf(from).distanceTo(viewport.spotOf(to)) <= blur) {
            return;
        }
        double[] changes = occluders.changesAlong(from, to, feature.sheet, blur);
        for (int k = 0; k <= changes.length; k++) {
            boolean isVisible = k % 2 == 0;
            Vector3 start = Vectors.between(from, to, k == 0 ? 0 : changes[k - 1]);
            Vector3 end = Vectors.between(from, to, k == changes.length ? 1 : changes[k]);
            if ((isVisible || options.hidden()) && Vectors.distance(start, end) > 0) {
                Supplier<@Nullable Stretch> exact = feature.exact;
                into.add(new Line(
                        feature.kind,
                        isVisible,
                        feature.faces,
                        viewport.spotOf(start),
                        viewport.spotOf(end),
                        blur * feature.spread,
                        () -> exactPart(exact.get(), start, end, tolerance)));
            }
        }
    }

    private static Stretch exactPart(@Nullable Stretch whole, Vector3 start, Vector3 end, double tolerance) {
        Stretch part = whole == null ? null : whole.abreastOf(start, end);
        boolean fits = part != null
                && Vectors.distance(part.roundedEnd(0), start) <= tolerance
                && Vectors.distance(part.roundedEnd(1), end) <= tolerance;
        return part != null && fits ? part : Stretch.between(start, end);
    }
}
