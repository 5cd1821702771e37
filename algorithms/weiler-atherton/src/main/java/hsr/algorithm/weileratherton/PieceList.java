package hsr.algorithm.weileratherton;

import hsr.algorithm.weileratherton.narration.Narrator;
import hsr.model.Job;
import hsr.model.geometry.ExtentGrid;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pieces that are not done, by nearest depth and by place on screen. One that is done is thrown out when it is next
 * met.
 */
final class PieceList {
    private final Projection projection;
    private final Narrator narrator;
    private final Job job;
    private final DepthQueue byDepth;
    private final ExtentGrid<List<Piece>> grid;
    private long made;
    private long searches;

    private long size;

    PieceList(List<Fragment> fragments, Projection projection, boolean usesGrid, Narrator narrator, Job job) {
        this.projection = projection;
        this.narrator = narrator;
        this.job = job;
        List<Piece> pieces = new ArrayList<>();
        for (Fragment fragment : fragments) {
            job.checkpoint();
            pieces.add(new Piece(fragment, projection.extentOf(fragment), made++));
        }
        grid = usesGrid
                ? ExtentGrid.fittedTo(pieces.stream().map(piece -> piece.extent).toList(), ArrayList::new)
                : ExtentGrid.single(ArrayList::new);
        pieces.forEach(this::enter);
        byDepth = new DepthQueue(pieces);
    }

    Piece add(Fragment fragment) {
        Piece piece = new Piece(fragment, projection.extentOf(fragment), made++);
        enter(piece);
        byDepth.add(piece);
        return piece;
    }

    void remove(Piece piece) {
        piece.isDone = true;
        size--;
        narrator.left(piece);
    }

    long size() {
        return size;
    }

    List<Fragment> fragments() {
        return byDepth.all()
                .filter(piece -> !piece.isDone)
                .map(piece -> piece.fragment)
                .toList();
    }

    private void enter(Piece piece) {
        size++;
        narrator.entered(piece);
        job.checkpoint();

        grid.forEachCellUnder(piece.extent, cell -> cell.add(piece));
    }

    /** Null when all are done. */
    @Nullable
    Piece nearest() {
        return byDepth.nearest();
    }

    /** The other pieces whose extents overlap this one's on screen. */
    List<Piece> around(Piece piece) {
        List<Piece> found = new ArrayList<>();
        long search = ++searches;
        piece.foundBy = search;
        grid.forEachCellUnder(piece.extent, cell -> {
            job.checkpoint();
            cell.removeIf(other -> other.isDone);
            for (Piece other : cell) {
                if (other.foundBy != search
                        && !other.extent.isApartAcross(piece.extent)
                        && !other.extent.isApartDown(piece.extent)) {
                    found.add(other);
                }
                other.foundBy = search;
            }
        });
        return found;
    }
}
