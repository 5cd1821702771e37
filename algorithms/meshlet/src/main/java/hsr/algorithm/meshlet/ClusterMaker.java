package hsr.algorithm.meshlet;

import hsr.model.Scene;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives the vertices of a few triangles numbers of their own. Each thread needs its own. */
final class ClusterMaker {
    private static final int SLOT_BITS = 13;

    private final Scene scene;
    private final Centres centres;
    private final int[] triangles = new int[Cluster.MOST_TRIANGLES];
    private final int[] corners = new int[Cluster.MOST_TRIANGLES];

    /** The scene's vertices at the triangles' corners. */
    private final int[] shared = new int[3 * Cluster.MOST_TRIANGLES];

    /** The same, mostly without repeats. */
    private final int[] vertices = new int[1 << Byte.SIZE];

    /**
     * By a vertex's hash: its place in {@link #vertices}, which is believed only if it is there. So the table is never
     * cleared, and a collision costs no more than a vertex listed twice.
     */
    private final byte[] places = new byte[1 << SLOT_BITS];

    ClusterMaker(Scene scene, Centres centres) {
        this.scene = scene;
        this.centres = centres;
    }

    /** Null if the run has too many triangles or vertices for one cluster. */
    @Nullable
    Cluster make(int from, int to) {
        int count = to - from;
        if (count > Cluster.MOST_TRIANGLES) {
            return null;
        }
        // With nothing else in this loop, its cache misses overlap.
        for (int k = 0; k < count; k++) {
            int triangle = centres.triangleAt(from + k);
            triangles[k] = triangle;
            shared[3 * k] = scene.vertex(triangle, 0);
            shared[3 * k + 1] = scene.vertex(triangle, 1);
            shared[3 * k + 2] = scene.vertex(triangle, 2);
        }
        int vertexCount = numberVertices(3 * count);
        if (vertexCount > Cluster.MOST_VERTICES) {
            return null;
        }
        for (int k = 0; k < count; k++) {
            corners[k] = shared[3 * k] | shared[3 * k + 1] << Byte.SIZE | shared[3 * k + 2] << (2 * Byte.SIZE);
        }
        return new Cluster(
                scene,
                Arrays.copyOf(triangles, count),
                Arrays.copyOf(corners, count),
                Arrays.copyOf(vertices, vertexCount));
    }

    /** Replaces the shared vertices by their places, with no branch on whether one is new. Stops at too many. */
    private int numberVertices(int cornerCount) {
        int count = 0;
        for (int k = 0; k < cornerCount && count <= Cluster.MOST_VERTICES; k++) {
            int vertex = shared[k];
            int slot = (vertex * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
            int place = places[slot] & 0xFF;
            // All ones if the place is in use and holds the vertex.
            int isKnown = ((place - count) & ((vertices[place] ^ vertex) - 1)) >> 31;
            place = count + ((place - count) & isKnown);
            places[slot] = (byte) place;
            vertices[count] = vertex;
            shared[k] = place;
            count += 1 + isKnown;
        }
        return count;
    }
}
