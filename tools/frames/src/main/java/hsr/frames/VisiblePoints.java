package hsr.frames;

import hsr.algorithm.raycast.PointCaster;
import hsr.algorithm.raycast.RayCast;
import hsr.harness.Shot;
import hsr.io.Csv;
import hsr.io.NpyWriter;
import hsr.io.camera.LensSamples;
import hsr.model.Job;
import hsr.model.Labels;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import hsr.model.ray.CameraRays;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of some points a shot shows, whatever its image's size and the faces' opacity. */
public final class VisiblePoints {
    /** In the order of COCO's flags for keypoints. */
    public enum State {
        /** Out of view, or not finite. */
        OUTSIDE,
        HIDDEN,
        VISIBLE
    }

    private static final State[] STATES = State.values();
    private static final int POINTS_A_TASK = 1 << 11;

    private final Points points;
    private final Shot shot;
    private final double[] matrix;
    private final byte[] states;

    /** Through a lens, whether a point is in the image is decided in doubles. All else is exact. */
    public VisiblePoints(RayCast.Prepared scene, Shot shot, Points points, Job job) {
        this.points = points;
        this.shot = shot;
        matrix = shot.view().matrix();
        states = new byte[points.count()];
        Predicate<Vector3> isInView = inView();
        CameraRays camera = new CameraRays(shot.view());
        job.inParallel((states.length + POINTS_A_TASK - 1) / POINTS_A_TASK, () -> {
            PointCaster caster = scene.pointCasterFor(camera, points.tolerance());
            return task -> {
                for (int k = task * POINTS_A_TASK; k < Math.min(states.length, (task + 1) * POINTS_A_TASK); k++) {
                    Vector3 at = points.get(k);
                    State state = !at.isFinite() || !isInView.test(at)
                            ? State.OUTSIDE
                            : caster.isHidden(at.x(), at.y(), at.z()) ? State.HIDDEN : State.VISIBLE;
                    states[k] = (byte) state.ordinal();
                }
            };
        });
    }

    /** A plane that was chosen to keep all faces must not cut off a point. */
    private Predicate<Vector3> inView() {
        boolean isStraight = shot.lens() == null;
        Predicate<Vector3> inFrustum = new Frustum(shot.view())
                .holding(new Frustum.Cutting(
                        shot.planes().nearIsGiven(), shot.planes().farIsGiven(), isStraight));
        return isStraight ? inFrustum : inFrustum.and(this::isInImage);
    }

    private boolean isInImage(Vector3 point) {
        LensSamples.Place at = placeOf(point);
        View view = shot.view();
        return at != null && at.x() >= 0 && at.x() <= view.width() && at.y() >= 0 && at.y() <= view.height();
    }

    /** Null for a point that has none: it is not ahead of the eye, or beyond the lens's reach. */
    private LensSamples.@Nullable Place placeOf(Vector3 point) {
        double w = rowTimes(3, point);
        double x = (1 + rowTimes(0, point) / w) * shot.view().width() / 2;
        double y = (1 - rowTimes(1, point) / w) * shot.view().height() / 2;
        if (!(w > 0 && Double.isFinite(x + y))) {
            return null;
        }
        LensSamples lens = shot.lens();
        return lens == null ? new LensSamples.Place(x, y) : lens.distorted(x, y);
    }

    private double rowTimes(int row, Vector3 point) {
        return new Vector3(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2]).dot(point) + matrix[4 * row + 3];
    }

    public int count() {
        return states.length;
    }

    public State stateOf(int point) {
        return STATES[states[point]];
    }

    /** An array of shape {@code (N,)}: each {@link State} as 0, 1 or 2. */
    public void writeStates(OutputStream out) throws IOException {
        NpyWriter.write("|u1", states, out);
    }

    /** An array of shape {@code (N,)}: whether each is visible. */
    public void writeMask(OutputStream out) throws IOException {
        byte[] mask = new byte[states.length];
        for (int point = 0; point < mask.length; point++) {
            mask[point] = (byte) (stateOf(point) == State.VISIBLE ? 1 : 0);
        }
        NpyWriter.write("|b1", mask, out);
    }

    /** With each vertex's position, since STL and glTF give them no numbers of their own. */
    void writeCsvOfVertices(OutputStream out) throws IOException {
        Csv.write(
                List.of("vertex", "state", "x", "y", "z"),
                IntStream.range(0, count()).mapToObj(this::rowOf),
                out);
    }

    /** With each point's place in the image too. */
    void writeCsv(OutputStream out) throws IOException {
        Csv.write(
                List.of("point", "state", "x", "y", "z", "u", "v"),
                IntStream.range(0, count()).mapToObj(point -> {
                    LensSamples.Place at = placeOf(points.get(point));
                    return Stream.concat(
                                    rowOf(point).stream(), at == null ? Stream.of("", "") : Stream.of(at.x(), at.y()))
                            .toList();
                }),
                out);
    }

    private List<Object> rowOf(int point) {
        Vector3 at = points.get(point);
        return List.of(point, Labels.of(stateOf(point)), at.x(), at.y(), at.z());
    }
}
