package hsr.drawing.geometry;

import java.util.Arrays;

/** Numbers from 0, listed by a small key: a counting sort. Within a bucket they keep their order. */
public final class Buckets {
    private final int[] starts;
    private final int[] items;

    /** An item with a negative key is left out. */
    public Buckets(int[] keys, int bucketCount) {
        starts = new int[bucketCount + 2];
        for (int key : keys) {
            if (key >= 0) {
                starts[key + 2]++;
            }
        }
        for (int bucket = 2; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        items = new int[starts[bucketCount + 1]];
        for (int item = 0; item < keys.length; item++) {
            if (keys[item] >= 0) {
                items[starts[keys[item] + 1]++] = item;
            }
        }
    }

    public int count() {
        return starts.length - 2;
    }

    /** A bucket's first position. It ends where the next starts. */
    public int start(int bucket) {
        return starts[bucket];
    }

    public int itemAt(int position) {
        return items[position];
    }

    public int[] itemsOf(int bucket) {
        return Arrays.copyOfRange(items, starts[bucket], starts[bucket + 1]);
    }
}
