package hsr.model.index;

import hsr.model.Scene;

/** Recognises ties by comparing coordinates, with no arithmetic. */
public final class KnownTies {
    private KnownTies() {}

    /**
     * True only for triangles in one plane. It knows the commonest: a triangle that is there twice, and two in one
     * plane at right angles to an axis.
     */
    public static boolean areCoplanar(Scene scene, int a, int b) {
        int origin = scene.vertex(a, 0);
        int sameAxes = 7;
        boolean sameCorners = true;
        for (int k = 0; k < 3; k++) {
            int vertex = scene.vertex(b, k);
            int withOrigin = axesInCommon(scene, vertex, origin);
            sameAxes &= withOrigin & axesInCommon(scene, scene.vertex(a, k), origin);
            sameCorners &= withOrigin == 7
                    || axesInCommon(scene, vertex, scene.vertex(a, 1)) == 7
                    || axesInCommon(scene, vertex, scene.vertex(a, 2)) == 7;
        }
        return sameAxes != 0 || sameCorners;
    }

    /** One bit for each coordinate in which two vertices are equal. */
    private static int axesInCommon(Scene scene, int a, int b) {
        return (scene.x(a) == scene.x(b) ? 1 : 0)
                | (scene.y(a) == scene.y(b) ? 2 : 0)
                | (scene.z(a) == scene.z(b) ? 4 : 0);
    }
}
