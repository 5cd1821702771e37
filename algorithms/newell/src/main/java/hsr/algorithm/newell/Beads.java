package hsr.algorithm.newell;

import hsr.model.IdImage;
import hsr.model.View;
import java.util.Arrays;

/** The picture so far, as a bucket of beads for each scan line. A bead is a run of samples that show one triangle. */
final class Beads {
    private final int columns;
    private final Bucket[] buckets;

    Beads(View view) {
        columns = view.columns();
        buckets = new Bucket[view.rows()];
        Arrays.setAll(buckets, row -> new Bucket(columns));
    }

    /** Adds a bead, which shortens or removes the beads under it. */
    void write(int row, int from, int to, int triangle) {
        buckets[row].write(from, to, triangle);
    }

    long count() {
        return Arrays.stream(buckets).mapToLong(bucket -> bucket.size - 1).sum();
    }

    IdImage toImage() {
        IdImage image = new IdImage(columns, buckets.length);
        for (int row = 0; row < buckets.length; row++) {
            Bucket bucket = buckets[row];
            for (int bead = 0; bead < bucket.size - 1; bead++) {
                image.fill(row, bucket.starts[bead], bucket.starts[bead + 1], bucket.triangles[bead]);
            }
        }
        return image;
    }

    /** Beads from left to right. Each ends where the next starts, and the last only marks the end of the line. */
    private static final class Bucket {
        int[] starts;
        int[] triangles = {IdImage.NOTHING, IdImage.NOTHING};
        int size = 2;

        Bucket(int columns) {
            starts = new int[] {0, columns};
        }

        void write(int from, int to, int triangle) {
            int found = Arrays.binarySearch(starts, 0, size, from);
            int first = found >= 0 ? found : -1 - found;
            int after = first;
            while (after < size && starts[after] <= to) {
                after++;
            }
            // The beads that start from `from` to `to` give way to the new one and the rest of the last that it meets.
            int resumed = triangles[after - 1];
            int newSize = first + 2 + size - after;
            if (newSize > starts.length) {
                starts = Arrays.copyOf(starts, 2 * newSize);
                triangles = Arrays.copyOf(triangles, 2 * newSize);
            }
            System.arraycopy(starts, after, starts, first + 2, size - after);
            System.arraycopy(triangles, after, triangles, first + 2, size - after);
            starts[first] = from;
            triangles[first] = triangle;
            starts[first + 1] = to;
            triangles[first + 1] = resumed;
            size = newSize;
        }
    }
}
