package hsr.algorithm.meshlet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Gives things back from the front, by depths rounded to 2^-32. It is a binary heap of longs, each a depth and a slot,
 * since a {@code PriorityQueue}'s comparisons are branches that no processor can predict.
 */
final class DepthQueue<T> {
    private static final int SLOT_MASK = (1 << 26) - 1;

    /** The heap; and after it, the slots that are free. */
    private long[] entries = new long[1 << 8];

    private final List<T> slots = new ArrayList<>();
    private int size;

    private static long rounded(double depth) {
        return KeyTile.keyBefore(depth) & ~SLOT_MASK;
    }

    int size() {
        return size;
    }

    /** Whether anything is at this depth or nearer. */
    boolean hasUpTo(double depth) {
        return size > 0 && entries[0] <= (rounded(depth) | SLOT_MASK);
    }

    void add(T thing, double depth) {
        int slot = size < slots.size() ? (int) entries[size] & SLOT_MASK : size;
        if (slot < slots.size()) {
            slots.set(slot, thing);
        } else {
            slots.add(thing);
            entries = size < entries.length ? entries : Arrays.copyOf(entries, 2 * size);
        }
        raise(rounded(depth) | slot, size++);
    }

    T remove() {
        long first = entries[0];
        long last = entries[--size];
        int hole = 0;
        // The last entry is still in its place, so each child has a neighbour to be compared with.
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += (int) ((entries[child + 1] - entries[child]) >>> 63);
            entries[hole] = entries[child];
            hole = child;
        }
        if (hole < size) {
            raise(last, hole);
        }
        entries[size] = first;
        return slots.get((int) first & SLOT_MASK);
    }

    private void raise(long entry, int from) {
        int hole = from;
        for (; hole > 0 && entries[(hole - 1) >> 1] > entry; hole = (hole - 1) >> 1) {
            entries[hole] = entries[(hole - 1) >> 1];
        }
        entries[hole] = entry;
    }
}
