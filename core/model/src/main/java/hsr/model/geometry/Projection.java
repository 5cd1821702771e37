package hsr.model.geometry;

import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import org.jspecify.annotations.Nullable;

/**
 * A scene in one view, with each vertex transformed once. Threads may share it.
 *
 * <p>Most triangles are <i>plain</i>: their corners are well placed on screen and between the near and far planes, so
 * they need no clipping. The others are clipped as {@link Fragment}s, before anything is divided by {@code w}.
 */
public final class Projection {
    private static final int VERTICES_A_TASK = 1 << 13;
    private static final int NOT_PLAIN = Lens.MAYBE_CLIPPED | Lens.UNPLACED;
    private static final SampleBox NO_SAMPLES = new SampleBox(0, 0, 0, 0);

    private final Scene scene;
    private final View view;
    private final Lens lens;
    private final Frustum frustum;

    /** For each vertex: x, y, depth, error and depth error, as in {@link ScreenPoint}. */
    private final double[] positions;

    /** For each vertex: the flags of {@link Lens}, the first column to its right and the first row below it. */
    private final int[] marks;

    /** Recently clipped triangles, since a large one is asked for once for each tile. Races only lose an entry. */
    private final @Nullable Fragment[] clipped = new Fragment[1 << 10];

    /** Transforms the vertices on the calling thread. */
    public static Projection of(Scene scene, View view, Job job) {
        Projection projection = new Projection(scene, view);
        for (int task = 0; task < projection.taskCount(); task++) {
            job.checkpoint();
            projection.transform(task);
        }
        return projection;
    }

    /** Transforms the vertices on all of the job's threads. */
    public static Projection inParallel(Scene scene, View view, Job job) {
        Projection projection = new Projection(scene, view);
        job.inParallel(projection.taskCount(), () -> projection::transform);
        return projection;
    }

    private Projection(Scene scene, View view) {
        this.scene = scene;
        this.view = view;
        lens = new Lens(view);
        frustum = new Frustum(view);
        positions = new double[Math.multiplyExact(5, scene.vertexCount())];
        marks = new int[3 * scene.vertexCount()];
    }

    private int taskCount() {
        return (scene.vertexCount() + VERTICES_A_TASK - 1) / VERTICES_A_TASK;
    }

    private void transform(int task) {
        ScreenPoint point = new ScreenPoint();
        int end = Math.min(scene.vertexCount(), (task + 1) * VERTICES_A_TASK);
        for (int vertex = task * VERTICES_A_TASK; vertex < end; vertex++) {
            int flags = lens.project(scene.x(vertex), scene.y(vertex), scene.z(vertex), 0, point);
            marks[3 * vertex] = flags;
            if ((flags & NOT_PLAIN) == 0) {
                int column = Lens.certainCeiling(point.x, point.error, lens.columns);
                int row = Lens.certainCeiling(point.y, point.error, lens.rows);
                marks[3 * vertex + 1] = column >= 0 ? column : lens.exactColumn(Vertex.of(scene, vertex));
                marks[3 * vertex + 2] = row >= 0 ? row : lens.exactRow(Vertex.of(scene, vertex));
                positions[5 * vertex] = point.x;
                positions[5 * vertex + 1] = point.y;
                positions[5 * vertex + 2] = point.depth;
                positions[5 * vertex + 3] = point.error;
                positions[5 * vertex + 4] = point.depthError;
            }
        }
    }

    public Scene scene() {
        return scene;
    }

    public View view() {
        return view;
    }

    public Frustum frustum() {
        return frustum;
    }

    /** A box around all samples that a triangle covers. It may hold some although the triangle is culled. */
    public SampleBox samplesAround(int triangle) {
        int a = 3 * scene.vertex(triangle, 0);
        int b = 3 * scene.vertex(triangle, 1);
        int c = 3 * scene.vertex(triangle, 2);
        if (((marks[a] | marks[b] | marks[c]) & NOT_PLAIN) != 0) {
            return samplesAroundClipped(triangle);
        }
        return new SampleBox(
                Math.min(marks[a + 1], Math.min(marks[b + 1], marks[c + 1])),
                Math.max(marks[a + 1], Math.max(marks[b + 1], marks[c + 1])),
                Math.min(marks[a + 2], Math.min(marks[b + 2], marks[c + 2])),
                Math.max(marks[a + 2], Math.max(marks[b + 2], marks[c + 2])));
    }

    private SampleBox samplesAroundClipped(int triangle) {
        Fragment part = partInView(triangle);
        return part == null ? NO_SAMPLES : extentOf(part).samples(view);
    }

    /** What the view's six planes leave of a triangle; null if that is nothing, or it is edge-on or culled. */
    public @Nullable Fragment partInView(int triangle) {
        if (isOutside(triangle)) {
            return null;
        }
        int slot = triangle % clipped.length;
        Fragment part = clipped[slot];
        if (part == null || part.triangle() != triangle) {
            Fragment whole = Fragment.of(scene, triangle);
            part = whole == null ? null : partInView(whole);
            if (part != null && !part.isWhole()) {
                clipped[slot] = part;
            }
        }
        return part;
    }

    /** What the view's six planes leave of a fragment; null if that is nothing, or it is edge-on or culled. */
    public @Nullable Fragment partInView(Fragment fragment) {
        int triangle = fragment.triangle();
        if (isOutside(triangle) || !shows(triangle, frustum.winding(fragment.plane()))) {
            return null;
        }
        boolean isInside = (anyFlags(triangle) & (Lens.MAYBE_CLIPPED | Lens.MAYBE_OFF_SCREEN)) == 0;
        return isInside ? fragment : frustum.clip(fragment);
    }

    /** The extent of a fragment that is in view. */
    public Extent extentOf(Fragment fragment) {
        Extent extent = Extent.NOWHERE;
        ScreenPoint point = new ScreenPoint();
        for (int k = 0; k < fragment.cornerCount(); k++) {
            lens.place(fragment.corner(k), point);
            extent = extent.with(point);
        }
        return extent;
    }

    /**
     * An extent round all of a box that is in view: the whole view if it reaches the eye, and null if none of it is in
     * view.
     */
    public @Nullable Extent extentOf(Box box) {
        Extent extent = Extent.NOWHERE;
        ScreenPoint point = new ScreenPoint();
        int allFlags = -1;
        int anyFlags = 0;
        for (int k = 0; k < 8; k++) {
            int flags = lens.project(
                    k < 4 ? box.lowX() : box.highX(),
                    k % 4 < 2 ? box.lowY() : box.highY(),
                    k % 2 == 0 ? box.lowZ() : box.highZ(),
                    0,
                    point);
            allFlags &= flags;
            anyFlags |= flags;
            extent = extent.with(point);
        }
        if ((allFlags & Lens.OUTSIDE) != 0) {
            return null;
        }
        return (anyFlags & Lens.UNPLACED) == 0
                ? extent
                : new Extent(-1, lens.columns, -1, lens.rows, lens.nearDepth, lens.farDepth);
    }

    /** A point's depth in plain doubles, with no bound: for methods that are approximate. */
    public double roundedDepthOf(Vector3 at) {
        ScreenPoint point = new ScreenPoint();
        lens.project(at.x(), at.y(), at.z(), 0, point);
        return point.depth + 0.0;
    }

    /** Whether a triangle that appears with this winding covers anything. */
    boolean shows(int triangle, int winding) {
        return winding > 0 || (winding < 0 && !view.cullsBackOf(scene, triangle));
    }

    boolean isPlain(int triangle) {
        return (anyFlags(triangle) & NOT_PLAIN) == 0;
    }

    private boolean isOutside(int triangle) {
        return (flags(triangle, 0) & flags(triangle, 1) & flags(triangle, 2) & Lens.OUTSIDE) != 0;
    }

    private int anyFlags(int triangle) {
        return flags(triangle, 0) | flags(triangle, 1) | flags(triangle, 2);
    }

    private int flags(int triangle, int corner) {
        return marks[3 * scene.vertex(triangle, corner)];
    }

    /** Copies out a corner of a plain triangle. */
    void load(int triangle, int corner, ScreenPoint out) {
        int vertex = scene.vertex(triangle, corner);
        out.x = positions[5 * vertex];
        out.y = positions[5 * vertex + 1];
        out.depth = positions[5 * vertex + 2];
        out.error = positions[5 * vertex + 3];
        out.depthError = positions[5 * vertex + 4];
        out.row = marks[3 * vertex + 2];
    }

    /** A corner of a triangle in exact homogeneous screen coordinates. */
    ExactVector exactCorner(int triangle, int corner) {
        return lens.exact(Vertex.of(scene, scene.vertex(triangle, corner)));
    }

    Lens lens() {
        return lens;
    }
}
