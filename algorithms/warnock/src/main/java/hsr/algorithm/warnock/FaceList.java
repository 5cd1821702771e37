package hsr.algorithm.warnock;

import java.util.Arrays;

/** A window's faces by number, each marked if it is known to surround the window. One is kept for each depth. */
public final class FaceList {
    private int[] entries = new int[16];
    private int size;

    void clear() {
        size = 0;
    }

    void add(int face, boolean surrounds) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = face << 1 | (surrounds ? 1 : 0);
    }

    /** The last face takes its place. */
    void remove(int index) {
        entries[index] = entries[--size];
    }

    public int size() {
        return size;
    }

    public int face(int index) {
        return entries[index] >> 1;
    }

    boolean surrounds(int index) {
        return (entries[index] & 1) != 0;
    }
}
