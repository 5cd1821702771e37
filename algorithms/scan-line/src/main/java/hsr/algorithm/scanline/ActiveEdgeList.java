package hsr.algorithm.scanline;

import hsr.model.IntList;
import hsr.model.geometry.Edge;
import java.util.Arrays;

/** The edges that cross the current scan line, from left to right. */
public final class ActiveEdgeList {
    private final EdgeTable table;
    private final int[] columnStarts;

    /** In the order in which they became active, which is nearly that of their places in memory. */
    private final int[] active;

    private final int[] activeColumns;
    private final int[] sorted;
    private final int[] sortedColumns;
    private int size;

    /** The scratch array has two entries more than the image has columns. */
    ActiveEdgeList(EdgeTable table, int[] scratch) {
        this.table = table;
        columnStarts = scratch;
        active = new int[table.edgeCount()];
        activeColumns = new int[active.length];
        sorted = new int[active.length];
        sortedColumns = new int[active.length];
    }

    /** Drops the edges that have ended, adds those that start, finds where each crosses the line, and sorts. */
    void advanceTo(int row) {
        IntList starting = table.edgesStartingAt(row);
        for (int k = 0; k < starting.size(); k++) {
            active[size++] = starting.get(k);
        }
        int kept = 0;
        for (int k = 0; k < size; k++) {
            Edge edge = table.edge(active[k]);
            if (edge.bottom() > row) {
                activeColumns[kept] = edge.column(row);
                active[kept++] = active[k];
            }
        }
        size = kept;
        sortByColumn();
    }

    /** A counting sort. It is stable, so a span keeps its left edge, and with it its memory, from line to line. */
    private void sortByColumn() {
        Arrays.fill(columnStarts, 0);
        for (int k = 0; k < size; k++) {
            columnStarts[activeColumns[k] + 1]++;
        }
        for (int column = 1; column < columnStarts.length; column++) {
            columnStarts[column] += columnStarts[column - 1];
        }
        for (int k = 0; k < size; k++) {
            int place = columnStarts[activeColumns[k]]++;
            sorted[place] = active[k];
            sortedColumns[place] = activeColumns[k];
        }
    }

    public int size() {
        return size;
    }

    public int edge(int place) {
        return sorted[place];
    }

    /** The first column to the right of the edge. */
    public int column(int place) {
        return sortedColumns[place];
    }
}
