package hsr.algorithm.meshlet;

/** Some triangles of a cluster, in flat arrays for the loops that pass over them. */
final class TriangleList {
    /** Each one's corners, with its place in the cluster in the highest byte. */
    final int[] corners = new int[Cluster.MOST_TRIANGLES];

    /** Each one's {@link PackedBox} in the tile, which is not empty. */
    final long[] boxes = new long[Cluster.MOST_TRIANGLES];

    int size;

    static int withPlace(int corners, int place) {
        return corners | place << 24;
    }

    static int placeOf(int corners) {
        return corners >>> 24;
    }

    void add(TriangleList from, int k) {
        corners[size] = from.corners[k];
        boxes[size++] = from.boxes[k];
    }
}
