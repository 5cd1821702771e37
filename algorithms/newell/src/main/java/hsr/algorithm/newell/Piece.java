package hsr.algorithm.newell;

import hsr.model.geometry.Beam;
import hsr.model.geometry.Extent;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Placement;
import hsr.model.geometry.Plane;
import hsr.model.geometry.Projection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fragment in the list, with what the tests ask of it. */
public final class Piece {
    private static final int QUESTIONS_BEFORE_REMEMBERING = 32;

    /** The first guess at the painting order. Of two that reach equally far, the later face goes first. */
    static final Comparator<Piece> NEAREST_FIRST = (a, b) -> {
        int byDepth = compareDepths(a, b);
        int byFace = byDepth != 0 ? byDepth : Integer.compare(a.fragment.triangle(), b.fragment.triangle());
        return byFace != 0 ? byFace : Integer.compare(a.number, b.number);
    };

    public final Fragment fragment;
    public final Extent extent;

    /** The extent's, at hand for sorting. */
    public final double farthest;

    /** In the order in which an area's pieces were made. */
    final int number;

    /** The side of its plane that the eye is on. */
    final int nearSide;

    /** It has been moved to the head of the list, and waits there for the pieces behind it. */
    public boolean marked;

    /** Null while it is in the list; then its two halves if it was split, or nothing if it was written. */
    @Nullable
    List<Piece> successors;

    /** The last search of the grid that found it, so that no search finds it twice. */
    public long foundBy;

    private @Nullable Beam beam;

    private long questions;
    private @Nullable IdentityHashMap<Plane, Placement> placements;

    Piece(Fragment fragment, int number, Projection projection) {
        this.fragment = fragment;
        this.number = number;
        extent = projection.extentOf(fragment);
        farthest = extent.farthest();
        nearSide = projection.frustum().sideOfEye(fragment.plane());
    }

    private static int compareDepths(Piece a, Piece b) {
        return Double.compare(a.farthest, b.farthest);
    }

    Beam beam(Frustum frustum) {
        if (beam == null) {
            beam = frustum.beamThrough(fragment);
        }
        return beam;
    }

    void leaveList(List<Piece> successors) {
        this.successors = successors;
        beam = null;
        placements = null;
    }

    /**
     * All pieces of a triangle share its plane, so among much-cut faces the same question comes again and again. Where
     * they are nearly coplanar, each answer takes big integers.
     */
    Placement againstPlaneOf(Piece other) {
        Plane plane = other.fragment.plane();
        if (other.fragment.isWhole() || ++questions < QUESTIONS_BEFORE_REMEMBERING) {
            return fragment.against(plane);
        }
        if (placements == null) {
            placements = new IdentityHashMap<>();
        }
        return placements.computeIfAbsent(plane, fragment::against);
    }
}
