package hsr.drawing.repair;

import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.List;

/**
 * What it takes to pick the lines among a scene's edges: in the doubles as they are, or in the model that they stand
 * for.
 */
public sealed interface Surface permits ExactSurface, RepairedSurface {
    Welded welded();

    Scene scene();

    Adjacency adjacency();

    /** The triangles that are left out, since others stand for them. */
    List<Copy> copies();

    /** That of the triangle's whole face, so that a sliver in its tiling makes no crease. */
    Vector3 faceNormalOf(int triangle);

    /** Between their faces' normals. */
    default double cosineBetween(int triangle, int other) {
        return faceNormalOf(triangle).dot(faceNormalOf(other));
    }

    /** By how many radians rounding may have turned that normal. */
    double doubtOf(int triangle);

    /** See {@link Facets}. */
    double slackOf(int triangle);

    /** Whether two triangles leave an edge on top of each other. */
    boolean areFlush(int link, int use, int other);

    /** Twice a face's area, along its normal, after scaling by this factor. */
    static Vector3 areaOf(Scene scene, int face, double scale) {
        int[] corners = scene.faceVertices(face);
        Vector3 origin = scene.position(corners[0]).times(0.5);
        Vector3 sum = Vector3.ZERO;
        Vector3 last = Vector3.ZERO;
        for (int corner : corners) {
            Vector3 spoke =
                    scene.position(corner).times(0.5).minus(origin).times(scale).times(2);
            sum = sum.plus(last.cross(spoke));
            last = spoke;
        }
        return sum;
    }
}
