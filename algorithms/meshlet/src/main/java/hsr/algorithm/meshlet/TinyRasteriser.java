package hsr.algorithm.meshlet;

import static hsr.algorithm.meshlet.SnappedVertices.BITS;
import static hsr.algorithm.meshlet.SnappedVertices.xOf;
import static hsr.algorithm.meshlet.SnappedVertices.yOf;
import static hsr.model.filter.Rounding.UNIT;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.filter.ExactWork;
import java.util.Arrays;

/**
 * Draws a cluster's tiny triangles from their snapped vertices. A sample's <i>weights</i> are twice the areas between
 * it and the three edges, in 2^-15 square samples. They lie side by side in one long, so one addition steps them all,
 * and one mask reads their signs.
 *
 * <p>Each step is a short loop over all the triangles, with no branch that a processor could not predict.
 */
final class TinyRasteriser {
    /** The most columns and rows in the box of a tiny triangle. */
    static final int LARGEST = 4;

    /**
     * A weight is less than this from the true one. In the box, no corner is over 4 samples from a sample either way,
     * and each is snapped by 0.51 units, which costs 4 · 4 · 0.51. Dropping the fraction costs 1 more, or 2 in the
     * weight that is made from the others.
     */
    private static final int MARGIN = 11;

    /** Twice an area in the box is under 25 square samples, so a weight and its sign fit. */
    private static final int LANE = 21;

    private static final long ONES = 1 | (1L << LANE) | (1L << (2 * LANE));
    private static final long VALUE = (1L << (LANE - 1)) - 1;

    // A triangle's record. First: the weights at its box's first sample, their steps across and down, and their sum.
    private static final int WEIGHTS = 0;
    private static final int PER_COLUMN = 1;
    private static final int PER_ROW = 2;
    private static final int AREA = 3;

    // Then, if it may cover a sample: the depth at its first corner, the changes by two weights, and its id.
    private static final int DEPTH = 4;
    private static final int PER_B = 5;
    private static final int PER_C = 6;
    private static final int ID = 7;
    private static final int FIELDS = 8;

    /** By the columns and rows of a box: a bit for each of its samples, with 4 to a row. */
    private static final int[] SAMPLES = new int[LARGEST * LARGEST];

    static {
        Arrays.setAll(SAMPLES, k -> (((2 << (k / LARGEST)) - 1) * 0x1111) & ((16 << (LARGEST * (k % LARGEST))) - 1));
    }

    // These are fields so that they stay in registers: the compiler would spell a constant out at each use.
    /** A lane holds its value plus 2^20, so its top bit is set where the value is not negative. */
    private final long tops;

    /** Added to weights, it sets all top bits where a sample may be covered. */
    private final long toMaybe;

    /** Taken from those, it leaves them all set where a sample certainly is. */
    private final long toCertain;

    private final ScreenVertices vertices;
    private final SnappedVertices snapped;
    private final KeyTile tile;
    private final Counters<FrameWork> work;

    private final long[] records = new long[FIELDS * Cluster.MOST_TRIANGLES];

    /** From the top: a triangle's samples still to be drawn, its box's first sample, and a byte for its place. */
    private final long[] pending = new long[Cluster.MOST_TRIANGLES];

    private final int[] doubts = new int[Cluster.MOST_TRIANGLES];

    TinyRasteriser(ScreenVertices vertices, SnappedVertices snapped, KeyTile tile, Counters<FrameWork> work) {
        tops = ONES << (LANE - 1);
        toMaybe = tops + MARGIN * ONES;
        toCertain = 2 * MARGIN * ONES;
        this.vertices = vertices;
        this.snapped = snapped;
        this.tile = tile;
        this.work = work;
    }

    /** Triangles that it leaves in doubt, drawn in part or not at all, are added to the others. */
    void draw(Cluster cluster, BoxTransform.Placed placed, TriangleList tiny, TriangleList others) {
        fetchCorners(tiny);
        setEdges(tiny.size);
        int count = findSamples(tiny, others);
        long lift = liftFor(setPlanes(cluster.triangles, tiny.corners, count), placed.depthError());
        tile.allowFor(lift);
        while (count > 0) {
            work.add(FrameWork.DEPTH_TESTS, count);
            count = drawOneSampleOfEach(count, lift, tiny, others);
        }
    }

    /**
     * Lends each record's first fields to the ways from each first corner: to the two others, and to the box's first
     * sample.
     */
    private void fetchCorners(TriangleList tiny) {
        for (int k = 0; k < tiny.size; k++) {
            int corners = tiny.corners[k];
            long box = tiny.boxes[k];
            long a = snapped.position(corners, 0);
            long b = snapped.position(corners, 1);
            long c = snapped.position(corners, 2);
            records[FIELDS * k] = b - a;
            records[FIELDS * k + 1] = c - a;
            records[FIELDS * k + 2] = PackedBox.firstSample(box, BITS) - a;
        }
    }

    private void setEdges(int count) {
        for (int at = 0; at < FIELDS * count; at += FIELDS) {
            long toB = records[at];
            long toC = records[at + 1];
            long toBox = records[at + 2];
            long area = cross(toB, toC);
            long sign = area >> 63 | 1;
            long ofB = cross(toBox, toC);
            long ofC = cross(toB, toBox);
            records[at + WEIGHTS] = pack(area - ofB - ofC, ofB, ofC) * sign + toMaybe;
            records[at + PER_COLUMN] = pack(yOf(toB) - yOf(toC), yOf(toC), -yOf(toB)) * sign;
            records[at + PER_ROW] = pack(xOf(toC) - xOf(toB), -xOf(toC), xOf(toB)) * sign;
            records[at + AREA] = area * sign;
        }
    }

    private static long cross(long p, long q) {
        return (xOf(p) * yOf(q) - yOf(p) * xOf(q)) >> BITS;
    }

    private static long pack(long ofA, long ofB, long ofC) {
        return ofB + (ofC << LANE) + (ofA << (2 * LANE));
    }

    /** Lists the triangles that may cover a sample, and returns how many there are. */
    private int findSamples(TriangleList tiny, TriangleList others) {
        int count = 0;
        int doubtful = 0;
        int size = tiny.size;
        for (int k = 0; k < size; k++) {
            ExactWork.ask();
            // The area is the sum of the weights, so within three margins of 0 its sign is not known.
            if (records[FIELDS * k + AREA] <= 3 * MARGIN) {
                doubts[doubtful++] = k;
                continue;
            }
            long box = tiny.boxes[k];
            long mask = maskOf(
                            records[FIELDS * k + WEIGHTS],
                            records[FIELDS * k + PER_COLUMN],
                            records[FIELDS * k + PER_ROW])
                    & SAMPLES[
                            (LARGEST * (PackedBox.columns(box) - 1) + PackedBox.rows(box) - 1) & (SAMPLES.length - 1)];
            pending[count] = mask << 32 | (KeyTile.sampleAt(PackedBox.left(box), PackedBox.top(box)) << Byte.SIZE | k);
            count += (int) (-mask >>> 63);
        }
        handOver(doubtful, tiny, others);
        return count;
    }

    /** Its lowest 16 bits are set where all three top bits are, in 4×4 samples. Outside the box they mean nothing. */
    private int maskOf(long first, long perColumn, long perRow) {
        long second = first + perRow;
        long third = second + perRow;
        long upper = signsOfRow(first, perColumn) >>> 4 | signsOfRow(second, perColumn);
        long lower = signsOfRow(third, perColumn) >>> 4 | signsOfRow(third + perRow, perColumn);
        long signs = upper >>> 8 | lower;
        return (int) (signs & (signs >>> LANE) & (signs >>> (2 * LANE))) >>> (LANE - 16);
    }

    /** The top bits of four samples become the four highest bits of their lanes. */
    private long signsOfRow(long first, long perColumn) {
        long second = first + perColumn;
        long third = second + perColumn;
        return (((first & tops) >>> 1 | (second & tops)) >>> 1 | (third & tops)) >>> 1 | ((third + perColumn) & tops);
    }

    /** Returns a bound on the summed sizes of any one's two changes by weight. */
    private long setPlanes(int[] triangles, int[] cornersOf, int count) {
        long steepest = 0;
        for (int rank = 0; rank < count; rank++) {
            int k = (int) pending[rank] & 0xFF;
            int corners = cornersOf[k];
            double inverse = KeyTile.SCALE / (double) records[FIELDS * k + AREA];
            double atA = vertices.depth(Cluster.vertexOf(corners, 0));
            long perB = (long) ((vertices.depth(Cluster.vertexOf(corners, 1)) - atA) * inverse);
            long perC = (long) ((vertices.depth(Cluster.vertexOf(corners, 2)) - atA) * inverse);
            records[FIELDS * k + WEIGHTS] -= toCertain;
            steepest |= Math.abs(perB) + Math.abs(perC);
            records[FIELDS * k + ID] = tile.keyOf(triangles[TriangleList.placeOf(corners)], 0);
            records[FIELDS * k + DEPTH] = KeyTile.fixed(atA);
            records[FIELDS * k + PER_B] = perB;
            records[FIELDS * k + PER_C] = perC;
        }
        return steepest;
    }

    private long liftFor(long steepest, double depthError) {
        // 1. A covered sample is a mean of the true corners. The same mean of the rounded depths is within their error.
        // 2. That mean of the snapped corners is within 0.51 units of the sample each way. No edge is over 5 samples
        //    long either way, so a weight differs from its share of the snapped area by under 5.1.
        // 3. The weight and the area each lose a fraction, and a certain weight is one margin too low: two in all.
        // 4. A change by weight loses under 1 in fixed point, and is multiplied by under 2^20. 16u cover the doubles.
        return tile.liftFor(depthError + 16 * UNIT, 0) + (1L << LANE) + 2 * MARGIN * steepest;
    }

    /** Returns how many triangles have samples left. A loop over one triangle's would end where nothing can foresee. */
    private int drawOneSampleOfEach(int count, long lift, TriangleList tiny, TriangleList others) {
        int left = 0;
        int doubtful = 0;
        for (int rank = 0; rank < count; rank++) {
            long entry = pending[rank];
            int bit = Long.numberOfTrailingZeros(entry >> 32);
            int at = FIELDS * ((int) entry & 0xFF);
            int sample = ((int) entry >> Byte.SIZE) + KeyTile.sampleAt(bit & 3, bit >> 2);
            long id = records[at + ID];
            long weights =
                    records[at + WEIGHTS] + (bit >> 2) * records[at + PER_ROW] + (bit & 3) * records[at + PER_COLUMN];
            long far = records[at + DEPTH]
                    + lift
                    + (weights & VALUE) * records[at + PER_B]
                    + (weights >> LANE & VALUE) * records[at + PER_C];
            long key = tile.withoutId(far) | id;
            if ((~weights & tops) == 0 && tile.drawUnlessClose(sample, key)) {
                long rest = entry & (entry - (1L << 32));
                pending[left] = rest;
                left += (int) (-(rest >> 32) >>> 63);
            } else {
                doubts[doubtful++] = at / FIELDS;
            }
        }
        handOver(doubtful, tiny, others);
        return left;
    }

    /** This comes after a loop, since a store to a list would make that read both lists' fields at each turn. */
    private void handOver(int doubtful, TriangleList tiny, TriangleList others) {
        for (int k = 0; k < doubtful; k++) {
            others.add(tiny, doubts[k]);
        }
    }
}
