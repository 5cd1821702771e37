package hsr.algorithm.abuffer;

import java.util.Arrays;

/** A linked list of fragments for each pixel of a tile. A fragment is its place in one array. */
final class FragmentLists {
    static final int END = -1;

    private static final int LONGS_EACH = 4;

    private final int[] heads = new int[PixelGrid.TILE_SIDE * PixelGrid.TILE_SIDE];

    /**
     * For each fragment: its link and its coverage, its triangle and whether that is opaque, and its two depth bounds.
     */
    private long[] fragments = new long[LONGS_EACH * heads.length];

    private int end;
    private int newestTriangle;
    private int firstOfNewest;

    void clear() {
        Arrays.fill(heads, END);
        end = 0;
        firstOfNewest = 0;
    }

    /**
     * Records samples of a triangle in a pixel, with bounds on their depths. They join the triangle's fragment there if
     * it has one, which is then the head of the list, since triangles come one at a time.
     */
    void add(int pixel, int triangle, boolean isOpaque, int coverage, double near, double far) {
        if (triangle != newestTriangle) {
            newestTriangle = triangle;
            firstOfNewest = end;
        }
        int head = heads[pixel];
        if (head >= firstOfNewest) {
            fragments[head] |= Integer.toUnsignedLong(coverage);
            setBounds(head, Math.min(near(head), near), Math.max(far(head), far));
            return;
        }
        if (end == fragments.length) {
            fragments = Arrays.copyOf(fragments, Math.multiplyExact(end, 2));
        }
        fragments[end] = (long) head << Integer.SIZE | Integer.toUnsignedLong(coverage);
        fragments[end + 1] = (long) triangle << 1 | (isOpaque ? 1 : 0);
        setBounds(end, near, far);
        heads[pixel] = end;
        end += LONGS_EACH;
    }

    private void setBounds(int fragment, double near, double far) {
        fragments[fragment + 2] = Double.doubleToRawLongBits(near);
        fragments[fragment + 3] = Double.doubleToRawLongBits(far);
    }

    int size() {
        return end / LONGS_EACH;
    }

    long bytes() {
        return (long) Integer.BYTES * heads.length + (long) Long.BYTES * end;
    }

    int head(int pixel) {
        return heads[pixel];
    }

    int next(int fragment) {
        return (int) (fragments[fragment] >> Integer.SIZE);
    }

    int triangle(int fragment) {
        return (int) (fragments[fragment + 1] >> 1);
    }

    int coverage(int fragment) {
        return (int) fragments[fragment];
    }

    boolean isOpaque(int fragment) {
        return (fragments[fragment + 1] & 1) != 0;
    }

    double near(int fragment) {
        return Double.longBitsToDouble(fragments[fragment + 2]);
    }

    double far(int fragment) {
        return Double.longBitsToDouble(fragments[fragment + 3]);
    }
}
