package hsr.algorithm.meshlet;

import hsr.model.Scene;
import hsr.model.geometry.Box;

/** A few neighbouring triangles, with a packed copy of their vertices. Immutable. */
final class Cluster {
    static final int MOST_TRIANGLES = 128;

    /** A patch of a mesh with that many triangles has about 80. */
    static final int MOST_VERTICES = 96;

    private static final float[] NO_FLOATS = {};
    private static final double[] NO_DOUBLES = {};

    /** The triangles' numbers in the scene. */
    final int[] triangles;

    /** For each triangle, a byte for each of its three vertices. */
    final int[] corners;

    final int vertexCount;
    final Box box;

    // Three for each vertex. Most files hold floats, which take half the room; the other array is empty.
    private final float[] floats;
    private final double[] doubles;

    /** The scene's numbers for the vertices that the corners count. */
    private final int[] vertices;

    Cluster(Scene scene, int[] triangles, int[] corners, int[] vertices) {
        this.triangles = triangles;
        this.corners = corners;
        this.vertices = vertices;
        vertexCount = vertices.length;
        box = boxOf(scene, vertices, vertexCount);
        float[] rounded = new float[3 * vertexCount];
        boolean areFloats = round(scene, vertices, rounded);
        floats = areFloats ? rounded : NO_FLOATS;
        doubles = areFloats ? NO_DOUBLES : copy(scene, vertices, vertexCount);
    }

    Cluster movedTo(Scene scene) {
        return new Cluster(scene, triangles, corners, vertices);
    }

    /** Returns false at the first coordinate that is no float. */
    private static boolean round(Scene scene, int[] vertices, float[] out) {
        for (int k = 0; 3 * k < out.length; k++) {
            double x = scene.x(vertices[k]);
            double y = scene.y(vertices[k]);
            double z = scene.z(vertices[k]);
            out[3 * k] = (float) x;
            out[3 * k + 1] = (float) y;
            out[3 * k + 2] = (float) z;
            if ((float) x != x || (float) y != y || (float) z != z) {
                return false;
            }
        }
        return true;
    }

    private static double[] copy(Scene scene, int[] vertices, int count) {
        double[] out = new double[3 * count];
        for (int k = 0; k < count; k++) {
            out[3 * k] = scene.x(vertices[k]);
            out[3 * k + 1] = scene.y(vertices[k]);
            out[3 * k + 2] = scene.z(vertices[k]);
        }
        return out;
    }

    private static Box boxOf(Scene scene, int[] vertices, int count) {
        double lowX = Double.POSITIVE_INFINITY;
        double lowY = lowX;
        double lowZ = lowX;
        double highX = Double.NEGATIVE_INFINITY;
        double highY = highX;
        double highZ = highX;
        for (int k = 0; k < count; k++) {
            lowX = Math.min(lowX, scene.x(vertices[k]));
            lowY = Math.min(lowY, scene.y(vertices[k]));
            lowZ = Math.min(lowZ, scene.z(vertices[k]));
            highX = Math.max(highX, scene.x(vertices[k]));
            highY = Math.max(highY, scene.y(vertices[k]));
            highZ = Math.max(highZ, scene.z(vertices[k]));
        }
        return new Box(lowX, lowY, lowZ, highX, highY, highZ);
    }

    /** The vertex at corner 0, 1 or 2. */
    static int vertexOf(int corners, int corner) {
        return corners >> (Byte.SIZE * corner) & 0xFF;
    }

    double coordinate(int vertex, int axis) {
        return floats.length > 0 ? floats[3 * vertex + axis] : doubles[3 * vertex + axis];
    }
}
