package hsr.scenes;

import hsr.model.FaceStyle;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;

/** Parts of scenes. Solids are closed and face outwards. */
final class Shapes {
    static final int BOX_TRIANGLES = 12;

    /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
    private static final int[] COLOURS = {0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7};

    private static final int[][] BOX_SIDES = {
        {0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}
    };

    private Shapes() {}

    static FaceStyle style(String object, int number) {
        return new FaceStyle(COLOURS[number % COLOURS.length], 1, object);
    }

    /** A point at an angle round the z axis, given in whole turns. */
    static Vector3 polar(double radius, double turns, double z) {
        return new Vector3(
                radius * StrictMath.cos(2 * Math.PI * turns), radius * StrictMath.sin(2 * Math.PI * turns), z);
    }

    /** Six quads, from a corner and a right-handed set of three edges. */
    static void box(SceneBuilder scene, Vector3 corner, Vector3 x, Vector3 y, Vector3 z) {
        int first = scene.vertexCount();
        for (int k = 0; k < 8; k++) {
            scene.vertex(corner.plus(x.times(k >> 2)).plus(y.times(k >> 1 & 1)).plus(z.times(k & 1)));
        }
        for (int[] side : BOX_SIDES) {
            scene.face(first + side[0], first + side[1], first + side[2], first + side[3]);
        }
    }

    static void box(SceneBuilder scene, Vector3 corner, Vector3 size) {
        box(
                scene,
                corner,
                Vector3.X_AXIS.times(size.x()),
                Vector3.Y_AXIS.times(size.y()),
                Vector3.Z_AXIS.times(size.z()));
    }

    /** {@code 4 · rings²} triangles between circles of latitude. */
    static void sphere(SceneBuilder scene, Vector3 centre, double radius, int rings) {
        int around = 2 * rings;
        int north = scene.vertex(centre.plus(new Vector3(0, radius, 0)));
        int south = scene.vertex(centre.plus(new Vector3(0, -radius, 0)));
        int first = scene.vertexCount();
        for (int ring = 1; ring <= rings; ring++) {
            Vector3 latitude = polar(radius, ring / (2.0 * rings + 2), 0);
            for (int k = 0; k < around; k++) {
                Vector3 longitude = polar(latitude.y(), (double) k / around, 0);
                scene.vertex(centre.plus(new Vector3(longitude.y(), latitude.x(), longitude.x())));
            }
        }
        for (int k = 0; k < around; k++) {
            int here = first + k;
            int next = first + (k + 1) % around;
            scene.face(north, here, next);
            for (int ring = 1; ring < rings; ring++, here += around, next += around) {
                scene.face(here, here + around, next + around).face(here, next + around, next);
            }
            scene.face(here, south, next);
        }
    }
}
