package hsr.algorithm.newell;

import hsr.model.geometry.Frustum;
import hsr.model.geometry.Placement;
import hsr.model.geometry.Plane;
import java.util.List;
import java.util.Optional;

/**
 * A piece of a cycle, and a plane that has area of it on both sides.
 *
 * <p>There always is one. If no neighbour in the cycle crossed another's plane or outline, all would have one outline
 * and one order in depth, which is no cycle. Planes come from a finite set, those of the faces and those through the
 * eye and an edge or a crossing of two faces, so splitting ends.
 */
public record CycleCut(Piece piece, Plane plane) {
    /** Each piece of the cycle may hide the next, and the last may hide the first. */
    static CycleCut of(List<Piece> cycle, Frustum frustum) {
        for (int k = cycle.size() - 1; k >= 0; k--) {
            Piece p = cycle.get(k);
            Piece q = cycle.get((k + 1) % cycle.size());
            Optional<CycleCut> cut = across(p, List.of(q.fragment.plane()))
                    .or(() -> across(q, List.of(p.fragment.plane())))
                    .or(() -> across(p, q.beam(frustum).walls()))
                    .or(() -> across(q, p.beam(frustum).walls()));
            if (cut.isPresent()) {
                return cut.get();
            }
        }
        throw new IllegalStateException("no plane cuts a cycle of " + cycle.size() + " fragments");
    }

    private static Optional<CycleCut> across(Piece piece, List<Plane> planes) {
        for (Plane plane : planes) {
            if (piece.fragment.against(plane) == Placement.ACROSS) {
                return Optional.of(new CycleCut(piece, plane));
            }
        }
        return Optional.empty();
    }
}
