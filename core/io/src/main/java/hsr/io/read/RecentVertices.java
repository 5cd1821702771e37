package hsr.io.read;

import hsr.model.SceneBuilder;

/**
 * Gives a vertex that was added lately its index again. STL repeats each vertex about six times, and memory and frame
 * time grow with the copies. Only equal doubles are merged, so no image changes.
 */
final class RecentVertices {
    private static final int SLOT_BITS = 16;

    private final SceneBuilder scene;

    /** For each slot: the bits of x, y and z, and the index plus 1. */
    private final long[] slots = new long[4 << SLOT_BITS];

    RecentVertices(SceneBuilder scene) {
        this.scene = scene;
    }

    int at(double x, double y, double z) {
        long xBits = Double.doubleToRawLongBits(x);
        long yBits = Double.doubleToRawLongBits(y);
        long zBits = Double.doubleToRawLongBits(z);
        int slot = 4 * (int) (mix(mix(mix(xBits) + yBits) + zBits) >>> (Long.SIZE - SLOT_BITS));
        if (slots[slot + 3] == 0 || slots[slot] != xBits || slots[slot + 1] != yBits || slots[slot + 2] != zBits) {
            slots[slot + 3] = scene.vertex(x, y, z) + 1L;
            slots[slot] = xBits;
            slots[slot + 1] = yBits;
            slots[slot + 2] = zBits;
        }
        return (int) slots[slot + 3] - 1;
    }

    private static long mix(long bits) {
        return (bits ^ bits >>> 32) * 0x9E3779B97F4A7C15L;
    }
}
