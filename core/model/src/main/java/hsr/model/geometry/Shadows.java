package hsr.model.geometry;

import hsr.model.Job;
import hsr.model.Vector3;
import hsr.model.exact.ExactVector;
import hsr.model.index.BoxTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What each triangle of a view hides of a line. A point is in a triangle's shadow if the triangle, its edges included,
 * meets the point's sight line strictly nearer and in view. One that is edge-on or culled has none. Threads may share
 * it.
 */
public final class Shadows {
    /** The walls are closed, and the triangle's own plane is open. */
    private record Shadow(Plane plane, int farSide, List<Side.Cut> walls) {}

    private final Projection projection;
    private final BoxTree boxes;

    // Threads may race to fill this; they store equal, immutable values.
    private final @Nullable Shadow[] shadows;

    public Shadows(Projection projection, Job job) {
        this.projection = projection;
        int count = projection.scene().triangleCount();
        shadows = new Shadow[count];
        double[] bounds = new double[6 * count];
        for (int triangle = 0; triangle < count; triangle++) {
            job.checkpoint();
            Extent extent = extentOf(triangle);
            BoxTree.put(
                    new Vector3(extent.left(), extent.top(), extent.nearest()),
                    new Vector3(extent.right(), extent.bottom(), extent.farthest()),
                    bounds,
                    triangle);
        }
        boxes = new BoxTree(bounds);
    }

    private Extent extentOf(int triangle) {
        Fragment part = projection.partInView(triangle);
        if (part != null) {
            return projection.extentOf(part);
        }
        // With no area in view, it may still touch the view's border, and hide a line there.
        Extent around = projection.shows(triangle, projection.windingOf(triangle))
                ? projection.extentOf(Box.around(projection.scene(), triangle))
                : null;
        return around != null ? around : new Extent(-2, -2, -2, -2, 2, 2);
    }

    /** Offers each triangle that may hide some of a stretch that is in view, until one is accepted. */
    public boolean anyThatMayHide(Stretch stretch, IntPredicate accepts) {
        Extent extent = projection.extentOf(stretch);
        return boxes.anyMeeting(
                new double[] {
                    extent.left(),
                    extent.top(),
                    Double.NEGATIVE_INFINITY,
                    extent.right(),
                    extent.bottom(),
                    extent.farthest()
                },
                accepts);
    }

    /** The part of a stretch that is in the shadow of a triangle that was offered; null if that has no length. */
    public @Nullable Stretch partBehind(int triangle, Stretch stretch) {
        Shadow shadow = shadowOf(triangle);
        Stretch part = stretch.on(shadow.farSide, shadow.plane, false);
        for (int k = 0; k < shadow.walls.size() && part != null; k++) {
            part = part.on(shadow.walls.get(k).inside(), shadow.walls.get(k).plane(), true);
        }
        return part;
    }

    private Shadow shadowOf(int triangle) {
        Shadow shadow = shadows[triangle];
        if (shadow == null) {
            shadow = shadowOf(Objects.requireNonNull(Fragment.of(projection.scene(), triangle)));
            shadows[triangle] = shadow;
        }
        return shadow;
    }

    private Shadow shadowOf(Fragment whole) {
        Frustum frustum = projection.frustum();
        int eyeSide = frustum.sideOfEye(whole.plane());
        List<Side.Cut> walls = new ArrayList<>(frustum.beamThrough(whole).sides());
        if (!projection.isPlain(whole.triangle())) {
            // At a point, this is the near plane's value where the point's sight line meets the triangle's plane.
            ExactVector form = frustum.nearPlane()
                    .blendToMeet(whole.plane().exact(), frustum.eye())
                    .times(eyeSide);
            Plane wall = Plane.of(form);
            if (wall != null) {
                walls.add(new Side.Cut(wall, 1));
            } else if (form.w().signum() < 0) {
                // All of the plane is before the near plane. No point is on both sides of it, so nothing is hidden.
                walls.add(new Side.Cut(whole.plane(), eyeSide));
            }
        }
        return new Shadow(whole.plane(), -eyeSide, walls);
    }
}
