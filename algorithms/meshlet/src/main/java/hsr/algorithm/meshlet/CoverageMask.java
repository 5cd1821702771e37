package hsr.algorithm.meshlet;

import hsr.model.filter.ExactWork;

/**
 * Finds which samples of a window of up to 8×8 lie inside three edges. The three edge functions are whole numbers side
 * by side in one long, so one addition steps them all, and one mask reads their signs.
 */
final class CoverageMask {
    /** An edge function has to stay below this in size throughout the window. */
    static final int RANGE = (1 << 20) - 64;

    /** Stands for a window in which a sample is too close to an edge to tell. No triangle has this mask. */
    static final long IN_DOUBT = 0b101;

    private static final int LANE = 21;
    private static final long ONES = 1 | (1L << LANE) | (1L << (2 * LANE));

    /** A lane holds its value plus 2^20, so its top bit is set where the value is not negative. */
    private static final long TOPS = ONES << (LANE - 1);

    private static final long EACH_ROW = 0x0101010101010101L;

    private CoverageMask() {}

    /** Each value loses less than 1. */
    static long pack(double first, double second, double third) {
        return (long) first + ((long) second << LANE) + ((long) third << (2 * LANE));
    }

    /**
     * Bit {@code 8 · row + column} is set where all three true values are positive. The functions are given by their
     * packed values at the first sample and their packed steps. Before packing, they have to be less than 1 from the
     * true ones in the window. They have to stay in range for 3 more columns and 1 more row, up to 8×8.
     */
    static long of(long atFirst, long perColumn, long perRow, int columns, int rows) {
        // A sample has the functions' own error, and loses 1 for the first value and for each step: under this in all.
        long margin = (columns + rows) * ONES;
        long gap = 2 * margin;
        long window = -1L >>> (Long.SIZE - 8 * rows) & ((1L << columns) - 1) * EACH_ROW;
        long mask = 0;
        long changes = 0;
        long start = atFirst + TOPS - margin;
        // Two rows at a time, whose 16 signs fit in a lane.
        for (long shift = 0; shift < 8L * rows; shift += 16, start += 2 * perRow) {
            long signs = signsOfSquare(start, perColumn, perRow);
            changes |= changesInSquare(start, perColumn, perRow, gap);
            if (columns > 2) {
                signs |= signsOfSquare(start + 2 * perColumn, perColumn, perRow) << 2;
                changes |= changesInSquare(start + 2 * perColumn, perColumn, perRow, gap);
            }
            if (columns > 4) {
                signs |= signsOfSquare(start + 4 * perColumn, perColumn, perRow) << 4
                        | signsOfSquare(start + 6 * perColumn, perColumn, perRow) << 6;
                changes |= changesInSquare(start + 4 * perColumn, perColumn, perRow, gap)
                        | changesInSquare(start + 6 * perColumn, perColumn, perRow, gap);
            }
            mask |= (signs & (signs >>> LANE) & (signs >>> (2 * LANE)) & 0xFFFF) << shift;
        }
        ExactWork.ask();
        // A sign that the margin can change is not known.
        return (changes & TOPS) == 0 ? mask & window : IN_DOUBT;
    }

    /** Moves the top bits of 2×2 samples to bits 0, 1, 8 and 9 of their lanes. */
    private static long signsOfSquare(long first, long perColumn, long perRow) {
        return (first & TOPS) >>> 20
                | ((first + perColumn) & TOPS) >>> 19
                | ((first + perRow) & TOPS) >>> 12
                | ((first + perRow + perColumn) & TOPS) >>> 11;
    }

    private static long changesInSquare(long first, long perColumn, long perRow, long gap) {
        long second = first + perColumn;
        long third = first + perRow;
        long fourth = first + perRow + perColumn;
        return (first ^ (first + gap))
                | (second ^ (second + gap))
                | (third ^ (third + gap))
                | (fourth ^ (fourth + gap));
    }
}
