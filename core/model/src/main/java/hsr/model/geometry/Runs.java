package hsr.model.geometry;

import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.Arrays;

/**
 * The rows of an image as runs of one triangle, each with a record of numbers that a gauge has fitted to the triangle.
 * Recent records are kept, since the next row shows much the same triangles.
 *
 * <p>Each step is a loop of its own, over a batch of runs. In a fine mesh most corners are in no cache, and a loop that
 * only fetches them waits for many at once. The loops avoid branches, whose prediction such a mesh would defeat.
 */
final class Runs {
    /** Writes a triangle's record at an offset. */
    @FunctionalInterface
    interface Fitter {
        void fit(RoundedTriangle triangle, double[] records, int offset);
    }

    private static final int BATCH = 128;
    private static final int MOST_KEPT = 4096;

    /** So many equal ids are passed over at once. */
    private static final int STRIDE = 8;

    /** A ring. */
    final double[] records;

    private final Scene scene;
    private final int recordLength;
    private final Fitter fitter;
    private final RoundedTriangle rounded;

    private final int[] ids;
    private final int[] starts;
    private int count;
    private int next;

    /** For each place in the ring its triangle, plus 1. */
    private final int[] kept;

    /** A hash table of the numbers that triangles were given. A number's low bits are its place in the ring. */
    private final int[] numbers;

    private int fitted;

    private final int[] batch = new int[BATCH];
    private final int[] places = new int[BATCH];
    private final int[] fresh = new int[BATCH];
    private final int[] vertices = new int[3 * BATCH];
    private final double[] corners = new double[RoundedTriangle.COORDINATES * BATCH];
    private int batchSize;
    private int run;

    Runs(Scene scene, int columns, Vector3 origin, int recordLength, Fitter fitter) {
        this.scene = scene;
        this.recordLength = recordLength;
        this.fitter = fitter;
        rounded = new RoundedTriangle(origin);
        ids = new int[columns + STRIDE];
        starts = new int[columns + STRIDE + 1];
        kept = new int[Math.min(MOST_KEPT, 4 * Integer.highestOneBit(Math.max(BATCH, columns)))];
        numbers = new int[2 * kept.length];
        records = new double[recordLength * kept.length];
    }

    void scan(IdImage image, int row) {
        int columns = image.columns();
        image.getRow(row, ids);
        Arrays.fill(ids, columns, ids.length, ids[columns - 1]);
        int found = 1;
        for (int from = 1; from < columns; from += STRIDE) {
            int last = ids[from - 1];
            int changes = 0;
            for (int k = 0; k < STRIDE; k++) {
                changes |= ids[from + k] ^ last;
            }
            for (int k = 0; changes != 0 && k < STRIDE; k++) {
                int id = ids[from + k];
                starts[found] = from + k;
                found += oneUnlessZero(id ^ last);
                last = id;
            }
        }
        starts[found] = columns;
        count = found;
        next = 0;
        batchSize = 0;
    }

    private static int oneUnlessZero(int value) {
        return (value | -value) >>> 31;
    }

    /** Moves to the next run in which something is seen. False if there is none. */
    boolean advance() {
        if (++run >= batchSize) {
            takeBatch();
        }
        return batchSize > 0;
    }

    private void takeBatch() {
        int size = 0;
        int candidate = next;
        for (; candidate < count && size < BATCH; candidate++) {
            batch[size] = candidate;
            size += oneUnlessZero(ids[starts[candidate]] + 1);
        }
        next = candidate;
        batchSize = size;
        run = 0;
        fitFresh(findPlaces());
    }

    /** Returns how many of the batch's triangles have no record yet. */
    private int findPlaces() {
        int mask = kept.length - 1;
        int shift = Integer.numberOfLeadingZeros(numbers.length) + 1;
        int oldest = kept.length - 2 * BATCH;
        int first = fitted;
        int lacking = 0;
        for (int k = 0; k < batchSize; k++) {
            int triangle = ids[starts[batch[k]]];
            int slot = (triangle * 0x9E3779B9) >>> shift;
            int known = numbers[slot];
            // A record that this batch may overwrite counts as lost.
            int isLost = oneUnlessZero((kept[known & mask] ^ (triangle + 1)) | ((oldest - (first - known)) >>> 31));
            int number = known + ((first + lacking - known) & -isLost);
            numbers[slot] = number;
            kept[number & mask] = triangle + 1;
            places[k] = number & mask;
            fresh[lacking] = triangle;
            lacking += isLost;
        }
        return lacking;
    }

    private void fitFresh(int lacking) {
        for (int k = 0; k < lacking; k++) {
            vertices[3 * k] = scene.vertex(fresh[k], 0);
            vertices[3 * k + 1] = scene.vertex(fresh[k], 1);
            vertices[3 * k + 2] = scene.vertex(fresh[k], 2);
        }
        for (int k = 0; k < 3 * lacking; k++) {
            scene.getPosition(vertices[k], corners, 3 * k);
        }
        for (int k = 0; k < lacking; k++) {
            rounded.takeUp(corners, RoundedTriangle.COORDINATES * k);
            fitter.fit(rounded, records, recordLength * ((fitted + k) & (kept.length - 1)));
        }
        fitted += lacking;
    }

    /** Fits a triangle that is in no run, and returns its record's offset. It ends the row in hand. */
    int recordOf(int triangle) {
        ids[0] = triangle;
        starts[1] = 1;
        count = 1;
        next = 0;
        takeBatch();
        return record();
    }

    int triangle() {
        return ids[from()];
    }

    int from() {
        return starts[batch[run]];
    }

    int to() {
        return starts[batch[run] + 1];
    }

    /** The offset of the run's record. */
    int record() {
        return recordLength * places[run];
    }
}
