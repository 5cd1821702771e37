package hsr.model;

import hsr.model.trace.HeatMap;

/**
 * Where on screen an algorithm did its work. Unless a job was made with a map of its own, it has {@link #NONE}, and
 * recording costs one comparison.
 */
public final class WorkMap extends HeatMap {
    public static final WorkMap NONE = new WorkMap(0, 0);

    public WorkMap(int columns, int rows) {
        super(columns, rows);
    }
}
