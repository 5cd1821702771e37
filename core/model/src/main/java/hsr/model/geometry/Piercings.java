package hsr.model.geometry;

import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds where a scene's triangles pass through each other. */
public final class Piercings {
    private final Scene scene;
    private final BoxTree boxes;

    public Piercings(Scene scene) {
        this.scene = scene;
        double[] bounds = new double[6 * scene.triangleCount()];
        for (int triangle = 0; triangle < scene.triangleCount(); triangle++) {
            Vector3 a = scene.position(scene.vertex(triangle, 0));
            Vector3 b = scene.position(scene.vertex(triangle, 1));
            Vector3 c = scene.position(scene.vertex(triangle, 2));
            BoxTree.put(a.min(b).min(c), a.max(b).max(c), bounds, triangle);
        }
        boxes = new BoxTree(bounds);
    }

    /** Whether the insides of this triangle and of another meet in a line. Touching is not piercing. */
    public boolean anyThrough(int triangle) {
        Fragment own = Fragment.of(scene, triangle);
        return own != null && boxes.anyMeeting(triangle, other -> pierce(own, Fragment.of(scene, other)));
    }

    private static boolean pierce(Fragment a, @Nullable Fragment b) {
        if (b == null || a.against(b.plane()) != Placement.ACROSS || b.against(a.plane()) != Placement.ACROSS) {
            return false;
        }
        // Both meet the planes' common line in an interval. With each triangle named from its corner that is alone
        // above or below, two orientations say whether the intervals overlap (Guigue and Devillers, 2003).
        int aSide = loneSide(a, b.plane());
        int bSide = loneSide(b, a.plane());
        Vertex[] p = fromLoneCorner(a, b.plane(), aSide, bSide);
        Vertex[] q = fromLoneCorner(b, a.plane(), bSide, aSide);
        return orientation(p[0], p[1], q[0], q[1]) < 0 && orientation(p[0], p[2], q[2], q[0]) < 0;
    }

    private static int loneSide(Fragment whole, Plane plane) {
        return IntStream.range(0, 3)
                                .filter(k -> plane.sideOf(whole.corner(k)) > 0)
                                .count()
                        == 1
                ? 1
                : -1;
    }

    /** The corners, turned over if that puts the other triangle's lone corner above them. */
    private static Vertex[] fromLoneCorner(Fragment whole, Plane plane, int side, int otherSide) {
        int lone = IntStream.range(0, 3)
                .filter(k -> plane.sideOf(whole.corner(k)) == side)
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, 3)
                .mapToObj(k -> (Vertex) whole.corner((lone + 3 + k * otherSide) % 3))
                .toArray(Vertex[]::new);
    }

    private static int orientation(Vertex a, Vertex b, Vertex c, Vertex d) {
        Plane plane = Plane.through(a, b, c);
        return plane == null ? 0 : plane.sideOf(d);
    }
}
