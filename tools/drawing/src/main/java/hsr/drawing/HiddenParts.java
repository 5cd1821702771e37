package hsr.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The hidden parts of one line, as shares of the way along it. Shadows that come within the tolerance of each other are
 * one, so that no crack between faces shows what is behind them; but a shadow ends where its face does.
 */
final class HiddenParts {
    /** Its core is empty if it only grazes the line. */
    private static final class Part {
        double outerFrom;
        double outerTo;
        double coreFrom = Double.POSITIVE_INFINITY;
        double coreTo = Double.NEGATIVE_INFINITY;

        void takeCore(double from, double to) {
            if (from < to) {
                coreFrom = Math.min(coreFrom, from);
                coreTo = Math.max(coreTo, to);
            }
        }
    }

    /** In order, and apart from each other. */
    private final List<Part> parts = new ArrayList<>();

    /** Adds a shadow, and returns whether all of the line is now hidden. */
    boolean add(double outerFrom, double outerTo, double coreFrom, double coreTo) {
        Part part = new Part();
        part.outerFrom = outerFrom;
        part.outerTo = outerTo;
        part.takeCore(coreFrom, coreTo);
        int at = firstReaching(outerFrom);
        while (at < parts.size() && parts.get(at).outerFrom <= outerTo) {
            Part other = parts.remove(at);
            part.outerFrom = Math.min(part.outerFrom, other.outerFrom);
            part.outerTo = Math.max(part.outerTo, other.outerTo);
            part.takeCore(other.coreFrom, other.coreTo);
        }
        parts.add(at, part);
        return part.outerFrom <= 0 && part.outerTo >= 1 && part.coreFrom < part.coreTo;
    }

    private int firstReaching(double share) {
        int low = 0;
        int high = parts.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (parts.get(middle).outerTo < share) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /**
     * Where the line turns hidden and visible again, in turn.
     *
     * @param shortest a shadow whose core is no longer than this is only rounding, unless it covers all
     */
    double[] changes(double shortest) {
        double[] changes = new double[2 * parts.size()];
        int count = 0;
        for (Part part : parts) {
            if (part.coreTo - part.coreFrom > (part.outerFrom <= 0 && part.outerTo >= 1 ? 0 : shortest)) {
                changes[count++] = part.outerFrom <= 0 ? 0 : part.coreFrom;
                changes[count++] = part.outerTo >= 1 ? 1 : part.coreTo;
            }
        }
        return Arrays.copyOf(changes, count);
    }
}
