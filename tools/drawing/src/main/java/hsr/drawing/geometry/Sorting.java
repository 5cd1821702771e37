package hsr.drawing.geometry;

/** A radix sort, which is several times as fast as comparing on the sizes that drawings have. */
public final class Sorting {
    private static final int BITS = 11;
    private static final int DIGITS = 1 << BITS;

    private Sorting() {}

    /** The positions of the keys, from the least key up; equal ones keep their order. Keys count as unsigned. */
    public static int[] orderOf(long[] keys) {
        int[] order = new int[keys.length];
        long varying = 0;
        for (int item = 0; item < keys.length; item++) {
            order[item] = item;
            varying |= keys[item] ^ keys[0];
        }
        int[] spare = new int[keys.length];
        for (int shift = 0; shift < Long.SIZE; shift += BITS) {
            if ((varying >>> shift & (DIGITS - 1)) != 0) {
                int[] sorted = spare;
                distribute(keys, shift, order, sorted);
                spare = order;
                order = sorted;
            }
        }
        return order;
    }

    private static void distribute(long[] keys, int shift, int[] order, int[] into) {
        int[] starts = new int[DIGITS + 1];
        for (long key : keys) {
            starts[(int) (key >>> shift & (DIGITS - 1)) + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int item : order) {
            into[starts[(int) (keys[item] >>> shift & (DIGITS - 1))]++] = item;
        }
    }

    /** A key that sorts as the number does. */
    public static long keyOf(double value) {
        long bits = Double.doubleToRawLongBits(value);
        return bits ^ (bits >> 63 | Long.MIN_VALUE);
    }
}
