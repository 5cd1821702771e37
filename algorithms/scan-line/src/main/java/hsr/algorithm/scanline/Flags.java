package hsr.algorithm.scanline;

import java.util.Arrays;

/** The surfaces whose flags are on: those that the walk along the scan line is inside. */
public final class Flags {
    private static final int OFF = -1;

    private final int[] on;

    /** For each surface, its place among those that are on. */
    private final int[] places;

    private int count;

    Flags(int surfaces) {
        on = new int[surfaces];
        places = new int[surfaces];
        Arrays.fill(places, OFF);
    }

    void flip(int surface) {
        if (places[surface] == OFF) {
            places[surface] = count;
            on[count++] = surface;
        } else {
            int last = on[--count];
            on[places[surface]] = last;
            places[last] = places[surface];
            places[surface] = OFF;
        }
    }

    public int count() {
        return count;
    }

    public int get(int index) {
        return on[index];
    }

    int[] snapshot() {
        return Arrays.copyOf(on, count);
    }

    /** Whether the flags that are on are exactly those of a snapshot. */
    boolean areSameAs(int[] snapshot) {
        if (snapshot.length != count) {
            return false;
        }
        for (int surface : snapshot) {
            if (places[surface] == OFF) {
                return false;
            }
        }
        return true;
    }
}
