package hsr.algorithm.scanline;

import hsr.algorithm.scanline.ScanLine.Work;
import hsr.algorithm.scanline.narration.Narrator;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.geometry.DepthOrder;
import org.jspecify.annotations.Nullable;

/** Decides what is visible between two neighbouring edges of a band. */
final class SpanPainter {
    private final boolean checksCrossings;
    private final SurfaceOrder order;
    private final IdImage image;
    private final Counters<Work> work;
    private final Narrator narrator;

    /** For each edge, what was found on an earlier line in the span that starts there. */
    private final @Nullable SpanMemory[] memories;

    SpanPainter(
            EdgeTable table,
            boolean checksCrossings,
            DepthOrder depthOrder,
            IdImage image,
            Counters<Work> work,
            Narrator narrator) {
        this.checksCrossings = checksCrossings;
        order = new SurfaceOrder(table.surfaces(), depthOrder, work, narrator);
        this.image = image;
        this.work = work;
        this.narrator = narrator;
        memories = new SpanMemory[table.edgeCount()];
    }

    void paint(int row, int leftEdge, int start, int end, Flags flags) {
        work.add(Work.SPANS);
        narrator.began(start, end);
        if (flags.count() == 1) {
            image.fill(row, start, end, order.triangleOf(flags.get(0)));
            narrator.paintedAlone(start, end);
            return;
        }
        SpanMemory memory = memories[leftEdge];
        if (memory == null || !flags.areSameAs(memory.surfaces)) {
            memories[leftEdge] = new SpanMemory(flags.snapshot(), paintByDepth(row, start, end, flags));
        } else if (!checksCrossings || memory.holds(order)) {
            work.add(Work.SPANS_REUSED);
            image.fill(row, start, end, order.triangleOf(memory.winner));
            narrator.reused(start, end, memory.winner);
        } else {
            paintByDepth(row, start, end, flags);
        }
    }

    /** Paints a span with several flags on, and returns the surface at its left end. */
    private int paintByDepth(int row, int start, int end, Flags flags) {
        int first = nearestAt(start, row, flags);
        int front = first;
        int from = start;
        while (true) {
            int to = checksCrossings ? endOfLead(front, row, from, end, flags) : end;
            image.fill(row, from, to, order.triangleOf(front));
            narrator.paintedFront(from, to, front, to < end);
            if (to == end) {
                return first;
            }
            work.add(Work.CROSSINGS);
            from = to;
            front = nearestAt(from, row, flags);
        }
    }

    private int nearestAt(int column, int row, Flags flags) {
        int nearest = flags.get(0);
        for (int k = 1; k < flags.count(); k++) {
            if (order.isNearer(flags.get(k), nearest, column, row)) {
                nearest = flags.get(k);
            }
        }
        return nearest;
    }

    /** Surfaces are flat, so one that is behind at both ends of a stretch is behind all along it. */
    private int endOfLead(int front, int row, int start, int limit, Flags flags) {
        int end = limit;
        for (int k = 0; k < flags.count() && end - start > 1; k++) {
            int other = flags.get(k);
            if (other != front && order.isNearer(other, front, end - 1, row)) {
                end = order.crossingColumn(other, front, row, start, end - 1);
            }
        }
        return end;
    }
}
