package hsr.drawing.hiding;

import java.util.Arrays;

/**
 * The hidden parts of one line, as shares of the way along it. Shadows that come within the tolerance of each other are
 * one, so that no crack between faces shows what is behind them; but a shadow ends where its face does.
 */
final class HiddenParts {
    // A part's outer stretch, and its core. That is empty if it only grazes the line.
    private static final int OUTER_FROM = 0;
    private static final int OUTER_TO = 1;
    private static final int CORE_FROM = 2;
    private static final int CORE_TO = 3;
    private static final int STRIDE = 4;

    /** In order, and apart from each other. */
    private double[] parts = new double[8 * STRIDE];

    private int end;

    void clear() {
        end = 0;
    }

    /** Adds a shadow, and returns whether all of the line is now hidden. */
    boolean add(double outerFrom, double outerTo, double coreFrom, double coreTo) {
        double from = outerFrom;
        double to = outerTo;
        double innerFrom = coreFrom < coreTo ? coreFrom : Double.POSITIVE_INFINITY;
        double innerTo = coreFrom < coreTo ? coreTo : Double.NEGATIVE_INFINITY;
        int first = firstReaching(outerFrom);
        int next = first;
        for (; next < end && parts[next + OUTER_FROM] <= outerTo; next += STRIDE) {
            from = Math.min(from, parts[next + OUTER_FROM]);
            to = Math.max(to, parts[next + OUTER_TO]);
            innerFrom = Math.min(innerFrom, parts[next + CORE_FROM]);
            innerTo = Math.max(innerTo, parts[next + CORE_TO]);
        }
        if (end == parts.length) {
            parts = Arrays.copyOf(parts, 2 * end);
        }
        if (next < end) {
            System.arraycopy(parts, next, parts, first + STRIDE, end - next);
        }
        end += first + STRIDE - next;
        parts[first + OUTER_FROM] = from;
        parts[first + OUTER_TO] = to;
        parts[first + CORE_FROM] = innerFrom;
        parts[first + CORE_TO] = innerTo;
        return from <= 0 && to >= 1 && innerFrom < innerTo;
    }

    private int firstReaching(double share) {
        int low = 0;
        int high = end / STRIDE;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (parts[STRIDE * middle + OUTER_TO] < share) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return STRIDE * low;
    }

    /**
     * Where the line turns hidden and visible again, in turn.
     *
     * @param shortest a shadow whose core is no longer than this is only rounding, unless it covers all
     * @param crack a gap between two shadows that is no longer than this is closed
     */
    double[] changes(double shortest, double crack) {
        double[] changes = new double[2 * end / STRIDE];
        int count = 0;
        for (int at = 0; at < end; at += STRIDE) {
            boolean holdsStart = parts[at + OUTER_FROM] <= 0;
            boolean holdsEnd = parts[at + OUTER_TO] >= 1;
            if (parts[at + CORE_TO] - parts[at + CORE_FROM] > (holdsStart && holdsEnd ? 0 : shortest)) {
                if (count > 0 && parts[at + CORE_FROM] - changes[count - 1] <= crack) {
                    count--;
                } else {
                    changes[count++] = holdsStart ? 0 : parts[at + CORE_FROM];
                }
                changes[count++] = holdsEnd ? 1 : parts[at + CORE_TO];
            }
        }
        return count == changes.length ? changes : Arrays.copyOf(changes, count);
    }
}
