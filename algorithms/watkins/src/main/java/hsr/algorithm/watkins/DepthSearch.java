package hsr.algorithm.watkins;

import hsr.algorithm.watkins.Watkins.Work;
import hsr.algorithm.watkins.narration.Narrator;
import hsr.model.Counters;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Projection;

/** The logarithmic depth search, on two segments that both cover the columns from {@code from} up to {@code to}. */
public final class DepthSearch {
    public enum Lead {
        BEHIND,
        IN_FRONT,
        OPEN
    }

    private final DepthOrder order;
    private final Counters<Work> work;
    private final Narrator narrator;

    DepthSearch(Projection projection, Counters<Work> work, Narrator narrator) {
        order = new DepthOrder(projection);
        this.work = work;
        this.narrator = narrator;
    }

    /**
     * The first column at which one segment is in front of another, or else {@code to}. A stretch that the minimax test
     * settles is passed whole. Any other is halved, and the left half is searched first.
     */
    int firstColumnInFront(Segment other, Segment front, int from, int to) {
        Lead lead = minimax(other, front, from, to - 1);
        narrator.tested(other, front, from, to - 1, lead);
        if (lead == Lead.OPEN && areTooCloseToHalve(other, front, from, to - 1)) {
            lead = exactly(other, front, from, to - 1);
            narrator.settledExactly(other, front, lead);
        }
        return switch (lead) {
            case BEHIND -> to;
            case IN_FRONT -> from;
            case OPEN -> searchHalves(other, front, from, to);
        };
    }

    private int searchHalves(Segment other, Segment front, int from, int to) {
        work.add(Work.HALVINGS);
        int middle = (from + to) / 2;
        narrator.halved(middle);
        int found = firstColumnInFront(other, front, from, middle);
        return found < middle ? found : firstColumnInFront(other, front, middle, to);
    }

    boolean isNearerAt(Segment other, Segment front, int column) {
        return firstColumnInFront(other, front, column, column + 1) == column;
    }

    /** Compares the two depth extents over a stretch. Segments are straight, so their ends give those. */
    private Lead minimax(Segment other, Segment front, int first, int last) {
        work.add(Work.DEPTH_TESTS);
        double otherFirst = other.depthAt(first);
        double otherLast = other.depthAt(last);
        double frontFirst = front.depthAt(first);
        double frontLast = front.depthAt(last);
        double error = other.depthError() + front.depthError();
        if (liesBefore(Math.max(frontFirst, frontLast) + error, Math.min(otherFirst, otherLast))) {
            return Lead.BEHIND;
        }
        return liesBefore(Math.max(otherFirst, otherLast) + error, Math.min(frontFirst, frontLast))
                ? Lead.IN_FRONT
                : Lead.OPEN;
    }

    private static boolean liesBefore(double farthest, double nearest) {
        return farthest < nearest;
    }

    /** No halving parts the extents of one sample, or of segments that are within rounding of each other throughout. */
    private static boolean areTooCloseToHalve(Segment other, Segment front, int first, int last) {
        double error = other.depthError() + front.depthError();
        return first == last
                || (Math.abs(other.depthAt(first) - front.depthAt(first)) <= error
                        && Math.abs(other.depthAt(last) - front.depthAt(last)) <= error);
    }

    private Lead exactly(Segment other, Segment front, int first, int last) {
        work.add(Work.CLOSE_CALLS);
        if (order.winsCloseCall(other.triangle(), front.triangle(), first, other.row)) {
            return Lead.IN_FRONT;
        }
        return first < last && order.winsCloseCall(other.triangle(), front.triangle(), last, other.row)
                ? Lead.OPEN
                : Lead.BEHIND;
    }
}
