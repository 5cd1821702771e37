package hsr.algorithm.meshlet;

import hsr.model.IntList;
import hsr.model.Scene;
import hsr.model.geometry.Box;

/** A few neighbouring triangles, with a packed copy of their vertices. Immutable. */
final class Cluster {
    static final int MOST_TRIANGLES = 128;

    /** A patch of a mesh with that many triangles has about 80. */
    static final int MOST_VERTICES = 96;

    /** The triangles' numbers in the scene. */
    final int[] triangles;

    /** For each triangle, a byte for each of its three vertices. */
    final int[] corners;

    final int vertexCount;
    final Box box;

    // Three for each vertex. Most files hold floats, which take half the room; the other array is empty.
    private final float[] floats;
    private final double[] doubles;

    /** The vertices are the scene's numbers for those that the corners count. */
    Cluster(Scene scene, int[] triangles, int[] corners, IntList vertices) {
        this.triangles = triangles;
        this.corners = corners;
        vertexCount = vertices.size();
        double[] exact = new double[3 * vertexCount];
        float[] rounded = new float[exact.length];
        boolean areFloats = true;
        Box around = Box.EMPTY;
        for (int k = 0; k < exact.length; k++) {
            exact[k] = scene.coordinate(vertices.get(k / 3), k % 3);
            rounded[k] = (float) exact[k];
            areFloats &= rounded[k] == exact[k];
        }
        for (int k = 0; k < exact.length; k += 3) {
            around = around.join(new Box(exact[k], exact[k + 1], exact[k + 2], exact[k], exact[k + 1], exact[k + 2]));
        }
        box = around;
        floats = areFloats ? rounded : new float[0];
        doubles = areFloats ? new double[0] : exact;
    }

    /** The vertex at corner 0, 1 or 2. */
    static int vertexOf(int corners, int corner) {
        return corners >> (Byte.SIZE * corner) & 0xFF;
    }

    double coordinate(int vertex, int axis) {
        return floats.length > 0 ? floats[3 * vertex + axis] : doubles[3 * vertex + axis];
    }
}
