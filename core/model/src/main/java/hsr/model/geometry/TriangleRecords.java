package hsr.model.geometry;

import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.util.Arrays;

/**
 * For each sample in a stretch of a row, a record of numbers that a gauge has fitted to its triangle. Recent records
 * are kept, since the next row shows much the same triangles.
 *
 * <p>Each step is a loop of its own. In a fine mesh most corners are in no cache, and a loop that only fetches them
 * waits for many at once. The loops avoid branches, whose prediction such a mesh would defeat.
 */
final class TriangleRecords {
    /** Writes a triangle's record at an offset. */
    @FunctionalInterface
    interface Fitter {
        void fit(RoundedTriangle triangle, double[] records, int offset);
    }

    /** Works on the columns from one up to another. */
    @FunctionalInterface
    interface Measurer {
        void measure(int from, int to);
    }

    private static final int LONGEST_STRETCH = 256;
    private static final int MOST_KEPT = 4096;
    private static final int LONG_RUN = 8;

    /** A ring. */
    final double[] values;

    private final Scene scene;
    private final int recordLength;
    private final Fitter fitter;
    private final RoundedTriangle rounded;

    // For each column of the row: its triangle, and the run of equal triangles that it is in.
    private final int[] ids;
    private final int[] runOf;

    // For each run of the stretch.
    private final int[] triangles = new int[LONGEST_STRETCH + 1];
    private final int[] offsets = new int[LONGEST_STRETCH + 1];
    private final int[] ends = new int[LONGEST_STRETCH];

    /** That of a stretch which is one run; else -1. */
    private int onlyOffset;

    // In the last row.
    private int samplesSeen;
    private int runsSeen;

    /** For each place in the ring its triangle, plus 1. */
    private final int[] kept;

    /** A hash table of the numbers that triangles were given. A number's low bits are its place in the ring. */
    private final int[] numbers;

    private int fitted;

    // For each triangle of the stretch that has no record yet.
    private final int[] fresh = new int[LONGEST_STRETCH + 1];
    private final int[] vertices = new int[3 * LONGEST_STRETCH];
    private final double[] corners = new double[RoundedTriangle.COORDINATES * LONGEST_STRETCH];

    TriangleRecords(Scene scene, int columns, Vector3 origin, int recordLength, Fitter fitter) {
        this.scene = scene;
        this.recordLength = recordLength;
        this.fitter = fitter;
        rounded = new RoundedTriangle(origin);
        ids = new int[columns];
        runOf = new int[columns];
        kept = new int[Math.min(MOST_KEPT, 4 * Integer.highestOneBit(Math.max(LONGEST_STRETCH, columns)))];
        numbers = new int[2 * kept.length];
        values = new double[recordLength * kept.length];
    }

    /** Hands over each stretch of a row in which something is seen throughout, once its records are ready. */
    void along(IdImage image, int row, Measurer measurer) {
        image.getRow(row, ids);
        boolean areLong = samplesSeen > LONG_RUN * runsSeen;
        samplesSeen = 0;
        runsSeen = 0;
        for (int from = nextSeen(0); from < ids.length; ) {
            int to = areLong ? measureRuns(from, measurer) : takeStretch(from);
            if (!areLong) {
                measurer.measure(from, to);
            }
            samplesSeen += to - from;
            from = nextSeen(to);
        }
    }

    /** Where the last row's runs were long, each is a stretch of its own, with one record. Returns where they end. */
    private int measureRuns(int from, Measurer measurer) {
        int runs = 0;
        for (int column = from; column < ids.length && ids[column] != IdImage.NOTHING && runs < LONGEST_STRETCH; ) {
            triangles[runs] = ids[column];
            column = endOfRun(column);
            ends[runs++] = column;
        }
        fitFresh(findRecords(runs));
        for (int run = 0; run < runs; run++) {
            onlyOffset = offsets[run];
            measurer.measure(run == 0 ? from : ends[run - 1], ends[run]);
        }
        return ends[runs - 1];
    }

    /** Fits a single triangle, as if column 0 showed it. */
    void takeUp(int triangle) {
        Arrays.fill(ids, 0, Math.min(2, ids.length), IdImage.NOTHING);
        ids[0] = triangle;
        takeStretch(0);
    }

    int triangleAt(int column) {
        return ids[column];
    }

    /** Where the column's record starts in {@link #values}. */
    int offsetAt(int column) {
        return onlyOffset >= 0 ? onlyOffset : offsets[runOf[column]];
    }

    private int nextSeen(int from) {
        return from < ids.length && ids[from] == IdImage.NOTHING ? endOfRun(from) : from;
    }

    private int endOfRun(int from) {
        int id = ids[from];
        int column = from + 1;
        while (column < ids.length && ids[column] == id) {
            column++;
        }
        return column;
    }

    /** Returns where it ends. */
    private int takeStretch(int from) {
        int end = Math.min(ids.length, from + LONGEST_STRETCH);
        int last = IdImage.NOTHING;
        int run = -1;
        int column = from;
        for (; column < end && ids[column] != IdImage.NOTHING; column++) {
            int id = ids[column];
            run += oneUnlessZero(id ^ last);
            triangles[run] = id;
            runOf[column] = run;
            last = id;
        }
        fitFresh(findRecords(run + 1));
        onlyOffset = -1;
        return column;
    }

    private static int oneUnlessZero(int value) {
        return (value | -value) >>> 31;
    }

    /** Returns how many of the runs' triangles have no record yet. */
    private int findRecords(int runs) {
        runsSeen += runs;
        int mask = kept.length - 1;
        int shift = Integer.numberOfLeadingZeros(numbers.length) + 1;
        int oldest = kept.length - 2 * LONGEST_STRETCH;
        int first = fitted;
        int lacking = 0;
        for (int run = 0; run < runs; run++) {
            int triangle = triangles[run];
            int slot = (triangle * 0x9E3779B9) >>> shift;
            int known = numbers[slot];
            // A record that this stretch may overwrite counts as lost.
            int isLost = oneUnlessZero((kept[known & mask] ^ (triangle + 1)) | ((oldest - (first - known)) >>> 31));
            int number = known + ((first + lacking - known) & -isLost);
            numbers[slot] = number;
            kept[number & mask] = triangle + 1;
            offsets[run] = recordLength * (number & mask);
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
            fitter.fit(rounded, values, recordLength * ((fitted + k) & (kept.length - 1)));
        }
        fitted += lacking;
    }
}
