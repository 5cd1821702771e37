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
    static final int NOT_PLAIN = Lens.MAYBE_CLIPPED | Lens.UNPLACED;
    private static final SampleBox NO_SAMPLES = new SampleBox(0, 0, 0, 0);

    private final Scene scene;
    private final View view;
    private final Lens lens;
    private final Frustum frustum;

    /** For each vertex: the bits of x, y and depth, and its {@link Marks}. */
    private final long[] vertices;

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
        vertices = new long[4 * scene.vertexCount()];
    }

    private int taskCount() {
        return (scene.vertexCount() + VERTICES_A_TASK - 1) / VERTICES_A_TASK;
    }

    private void transform(int task) {
        ScreenPoint point = new ScreenPoint();
        int end = Math.min(scene.vertexCount(), (task + 1) * VERTICES_A_TASK);
        for (int vertex = task * VERTICES_A_TASK; vertex < end; vertex++) {
            int flags = lens.project(scene.x(vertex), scene.y(vertex), scene.z(vertex), 0, point);
            if ((flags & NOT_PLAIN) != 0) {
                vertices[4 * vertex + 3] = flags;
                continue;
            }
            boolean isOnGrid = lens.snapToGrid(scene.x(vertex), scene.y(vertex), scene.z(vertex), point);
            int column = isOnGrid
                    ? Lens.ceiling(point.x, lens.columns)
                    : Lens.certainCeiling(point.x, point.error, lens.columns);
            int row =
                    isOnGrid ? Lens.ceiling(point.y, lens.rows) : Lens.certainCeiling(point.y, point.error, lens.rows);
            vertices[4 * vertex] = Double.doubleToRawLongBits(point.x);
            vertices[4 * vertex + 1] = Double.doubleToRawLongBits(point.y);
            vertices[4 * vertex + 2] = Double.doubleToRawLongBits(point.depth);
            vertices[4 * vertex + 3] = Marks.of(
                    isOnGrid ? flags | Lens.ON_GRID : flags,
                    column >= 0 ? column : lens.exactColumn(Vertex.of(scene, vertex)),
                    row >= 0 ? row : lens.exactRow(Vertex.of(scene, vertex)),
                    point.error,
                    point.depthError);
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

    /** What of the view is behind a window, whose borders lie half-way between samples. For what is in view. */
    public Bounds boundsOf(SampleBox window) {
        return new Bounds(lens.wallsOf(window), new Plane.Anchors(null, null, null, frustum));
    }

    /**
     * A box around all samples that a triangle covers: bounds on its part in view, rounded up and held to the picture.
     * It may hold samples although the triangle is culled.
     */
    public SampleBox samplesAround(int triangle) {
        long a = marks(scene.vertex(triangle, 0));
        long b = marks(scene.vertex(triangle, 1));
        long c = marks(scene.vertex(triangle, 2));
        int left = Math.min(Marks.column(a), Math.min(Marks.column(b), Marks.column(c)));
        int right = Math.max(Marks.column(a), Math.max(Marks.column(b), Marks.column(c)));
        int top = Math.min(Marks.row(a), Math.min(Marks.row(b), Marks.row(c)));
        int bottom = Math.max(Marks.row(a), Math.max(Marks.row(b), Marks.row(c)));
        // With one place that makes the result, a caller's loop need not allocate it.
        if ((Marks.flags(a | b | c) & NOT_PLAIN) != 0) {
            SampleBox box = samplesAroundClipped(triangle);
            left = box.left();
            right = box.right();
            top = box.top();
            bottom = box.bottom();
        }
        return new SampleBox(left, right, top, bottom);
    }

    /** No sample of the triangle is nearer than this. */
    public double nearestDepthOf(int triangle) {
        int a = scene.vertex(triangle, 0);
        int b = scene.vertex(triangle, 1);
        int c = scene.vertex(triangle, 2);
        long joined = marks(a) | marks(b) | marks(c);
        return (Marks.flags(joined) & NOT_PLAIN) == 0 ? nearestDepthOf(a, b, c, joined) : lens.nearDepth;
    }

    double nearestDepthOf(int a, int b, int c, long joinedMarks) {
        // An error is at least 8u, so doubling it covers the rounding of the difference.
        return Math.min(depth(a), Math.min(depth(b), depth(c))) - 2 * Marks.depthError(joinedMarks);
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

    /** The extent of a stretch that is in view. */
    Extent extentOf(Stretch stretch) {
        ScreenPoint point = new ScreenPoint();
        stretch.place(0, lens, point);
        Extent extent = Extent.NOWHERE.with(point);
        stretch.place(1, lens, point);
        return extent.with(point);
    }

    /** The column, row and depth of one end, 0 or 1, of a stretch that is in view: for drawing. */
    public Vector3 roundedEnd(Stretch stretch, int end) {
        ScreenPoint point = new ScreenPoint();
        stretch.place(end, lens, point);
        return new Vector3(point.x, point.y, point.depth);
    }

    /** The column, row and depth of a corner of a fragment that is in view: for drawing. */
    public Vector3 roundedCorner(Fragment fragment, int corner) {
        ScreenPoint point = new ScreenPoint();
        lens.place(fragment.corner(corner), point);
        return new Vector3(point.x, point.y, point.depth);
    }

    /** 1 if a triangle appears anticlockwise, -1 if clockwise, 0 if it is edge-on or has no area. */
    public int windingOf(int triangle) {
        Fragment whole = Fragment.of(scene, triangle);
        return whole == null ? 0 : frustum.winding(whole.plane());
    }

    /** A point's depth in plain doubles, with no bound: for methods that are approximate. */
    public double roundedDepthOf(Vector3 at) {
        ScreenPoint point = new ScreenPoint();
        lens.project(at.x(), at.y(), at.z(), 0, point);
        return point.depth + 0.0;
    }

    /** Whether a triangle that appears with this winding covers anything. */
    boolean shows(int triangle, int winding) {
        return winding > 0 || (winding < 0 && !cullsBackOf(triangle));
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
        return Marks.flags(marks(scene.vertex(triangle, corner)));
    }

    boolean cullsBackOf(int triangle) {
        return view.cullsBackOf(scene, triangle);
    }

    long marks(int vertex) {
        return vertices[4 * vertex + 3];
    }

    double x(int vertex) {
        return Double.longBitsToDouble(vertices[4 * vertex]);
    }

    double y(int vertex) {
        return Double.longBitsToDouble(vertices[4 * vertex + 1]);
    }

    double depth(int vertex) {
        return Double.longBitsToDouble(vertices[4 * vertex + 2]);
    }

    /** Copies out a corner of a plain triangle. */
    void load(int triangle, int corner, ScreenPoint out) {
        int vertex = scene.vertex(triangle, corner);
        long marks = marks(vertex);
        out.x = x(vertex);
        out.y = y(vertex);
        out.depth = depth(vertex);
        out.error = Marks.error(marks);
        out.depthError = Marks.depthError(marks);
        out.row = Marks.row(marks);
        out.isOnGrid = (Marks.flags(marks) & Lens.ON_GRID) != 0;
    }

    /** A corner of a triangle in exact homogeneous screen coordinates. */
    ExactVector exactCorner(int triangle, int corner) {
        return lens.exact(Vertex.of(scene, scene.vertex(triangle, corner)));
    }

    Lens lens() {
        return lens;
    }
}
