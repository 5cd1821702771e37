package hsr.algorithm.weileratherton;

import hsr.model.geometry.Extent;
import hsr.model.geometry.Fragment;
import java.util.Comparator;

/** A fragment that is not yet known to be visible or hidden. */
public final class Piece {
    /** The rough sort. */
    public static final Comparator<Piece> NEAREST_FIRST = (a, b) -> {
        int byDepth = compareDepths(a, b);
        int byFace = byDepth != 0 ? byDepth : Integer.compare(a.fragment.triangle(), b.fragment.triangle());
        return byFace != 0 ? byFace : Long.compare(a.number, b.number);
    };

    public final Fragment fragment;
    final Extent extent;

    /** The extent's, at hand for sorting. */
    private final double nearest;

    /** In the order in which an area's pieces were made. */
    final long number;

    /** It has been found visible, or been replaced by what clipping left of it. */
    boolean isDone;

    /** The last search of the grid that found it, so that no search finds it twice. */
    long foundBy;

    Piece(Fragment fragment, Extent extent, long number) {
        this.fragment = fragment;
        this.extent = extent;
        this.number = number;
        nearest = extent.nearest();
    }

    private static int compareDepths(Piece a, Piece b) {
        return Double.compare(a.nearest, b.nearest);
    }
}
