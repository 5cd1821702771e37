package hsr.algorithm.abuffer;

import hsr.model.IdImage;
import java.util.Arrays;

/**
 * The pixels of a tile. Each has room for one opaque fragment that covers it whole, and a linked list for all others. A
 * listed fragment is its place in one array.
 */
public final class Pixels {
    public static final int END = -1;

    private static final int COUNT = PixelGrid.TILE_SIDE * PixelGrid.TILE_SIDE;
    private static final int LONGS_EACH = 4;

    private final int wholeMask;

    // The single entries: a triangle, or nothing at an infinite depth.
    private final int[] entries = new int[COUNT];
    private final double[] entryNears = new double[COUNT];
    private final double[] entryFars = new double[COUNT];

    private final int[] heads = new int[COUNT];

    /** For each list that is not empty: none of its fragments is nearer than this. */
    private final double[] listNears = new double[COUNT];

    /**
     * For each listed fragment: its link and its coverage, its triangle and whether that is opaque, and its two depth
     * bounds.
     */
    private long[] fragments = new long[LONGS_EACH * COUNT];

    private int end;

    Pixels(PixelGrid grid) {
        wholeMask = grid.wholeMask();
    }

    void clear() {
        Arrays.fill(entries, IdImage.NOTHING);
        Arrays.fill(entryNears, Double.POSITIVE_INFINITY);
        Arrays.fill(entryFars, Double.POSITIVE_INFINITY);
        Arrays.fill(heads, END);
        end = 0;
    }

    /** Adds a fragment, whose samples' depths lie from {@code near} to {@code far}. */
    void add(int pixel, int triangle, boolean isOpaque, int coverage, double near, double far) {
        if (isBehindEntry(pixel, near)) {
            return;
        }
        if (isOpaque && isWhole(coverage) && far < entryNears[pixel]) {
            entries[pixel] = triangle;
            entryNears[pixel] = near;
            entryFars[pixel] = far;
            if (heads[pixel] != END && far < listNears[pixel]) {
                heads[pixel] = END;
            }
        } else {
            link(pixel, triangle, isOpaque, coverage, near, far);
        }
    }

    private boolean isBehindEntry(int pixel, double near) {
        return near > entryFars[pixel];
    }

    private boolean isWhole(int coverage) {
        return coverage == wholeMask;
    }

    private void link(int pixel, int triangle, boolean isOpaque, int coverage, double near, double far) {
        if (end == fragments.length) {
            fragments = Arrays.copyOf(fragments, Math.multiplyExact(end, 2));
        }
        listNears[pixel] = heads[pixel] == END ? near : Math.min(near, listNears[pixel]);
        fragments[end] = (long) heads[pixel] << Integer.SIZE | Integer.toUnsignedLong(coverage);
        fragments[end + 1] = (long) triangle << 1 | (isOpaque ? 1 : 0);
        fragments[end + 2] = Double.doubleToRawLongBits(near);
        fragments[end + 3] = Double.doubleToRawLongBits(far);
        heads[pixel] = end;
        end += LONGS_EACH;
    }

    /** Makes a pixel's single entry, if it has one, a fragment of its list. */
    void listEntry(int pixel) {
        if (entries[pixel] != IdImage.NOTHING) {
            link(pixel, entries[pixel], true, wholeMask, entryNears[pixel], entryFars[pixel]);
        }
    }

    /** The triangle that is a pixel's single entry, or {@link IdImage#NOTHING}. */
    public int entry(int pixel) {
        return entries[pixel];
    }

    public double entryNear(int pixel) {
        return entryNears[pixel];
    }

    public double entryFar(int pixel) {
        return entryFars[pixel];
    }

    /** Of all fragments that have been listed. */
    long listBytes() {
        return (long) Long.BYTES * end;
    }

    public int head(int pixel) {
        return heads[pixel];
    }

    public int next(int fragment) {
        return (int) (fragments[fragment] >> Integer.SIZE);
    }

    public int triangle(int fragment) {
        return (int) (fragments[fragment + 1] >> 1);
    }

    public int coverage(int fragment) {
        return (int) fragments[fragment];
    }

    boolean isOpaque(int fragment) {
        return (fragments[fragment + 1] & 1) != 0;
    }

    public double near(int fragment) {
        return Double.longBitsToDouble(fragments[fragment + 2]);
    }

    public double far(int fragment) {
        return Double.longBitsToDouble(fragments[fragment + 3]);
    }
}
