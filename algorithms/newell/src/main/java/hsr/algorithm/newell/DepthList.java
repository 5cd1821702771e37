package hsr.algorithm.newell;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Pieces sorted by their farthest depth. The farthest is stored last, since nearly all changes happen near it. */
public final class DepthList {
    private final List<Piece> pieces = new ArrayList<>();

    void add(Piece piece) {
        boolean goesLast = isEmpty() || Piece.NEAREST_FIRST.compare(get(0), piece) < 0;
        pieces.add(goesLast ? size() : -1 - Collections.binarySearch(pieces, piece, Piece.NEAREST_FIRST), piece);
    }

    void remove(Piece piece) {
        pieces.remove(get(0) == piece ? size() - 1 : Collections.binarySearch(pieces, piece, Piece.NEAREST_FIRST));
    }

    public boolean isEmpty() {
        return pieces.isEmpty();
    }

    public int size() {
        return pieces.size();
    }

    /** The piece at a rank, where 0 is the farthest. */
    public Piece get(int rank) {
        return pieces.get(pieces.size() - 1 - rank);
    }
}
