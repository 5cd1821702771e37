package hsr.algorithm.newell;

import hsr.algorithm.newell.Newell.Work;
import hsr.algorithm.newell.narration.Narrator;
import hsr.model.Counters;
import hsr.model.Job;
import hsr.model.geometry.Extent;
import hsr.model.geometry.ExtentGrid;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Projection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the fragments of one area in painting order. */
final class PrioritySort {
    /** A marked piece, and the pieces that it has yet to be tested against. */
    private record Waiting(Piece piece, Deque<Piece> untested) {}

    private final Projection projection;
    private final boolean splits;

    /** Asked of what has been cut. Whole faces are all sorted. */
    private final Predicate<Extent> isWorthSorting;

    private final Job job;
    private final Counters<Work> work;
    private final OrderTests tests;
    private final Narrator narrator;
    private final DepthList list = new DepthList();

    /** The same list for each square of the screen. With a single square it is the published algorithm's one list. */
    private final ExtentGrid<DepthList> grid;

    /**
     * The pieces that have been moved to the head of the list, the latest first. Each may hide the one moved after it.
     */
    private final Deque<Waiting> head = new ArrayDeque<>();

    private int piecesMade;
    private long searches;

    PrioritySort(
            List<Fragment> fragments,
            Projection projection,
            boolean usesGrid,
            boolean splits,
            Predicate<Extent> isWorthSorting,
            Job job) {
        this.isWorthSorting = isWorthSorting;
        this.projection = projection;
        this.splits = splits;
        this.job = job;
        work = job.counters(Work.class);
        narrator = Narrator.of(job.trace(), list, () -> head.stream().map(Waiting::piece));
        tests = new OrderTests(projection.frustum(), work, narrator);
        List<Piece> pieces = piecesOf(fragments);
        pieces.sort(Piece.NEAREST_FIRST);
        grid = usesGrid
                ? ExtentGrid.fittedTo(pieces.stream().map(piece -> piece.extent).toList(), DepthList::new)
                : ExtentGrid.single(DepthList::new);
        pieces.forEach(this::enter);
        narrator.sorted();
    }

    /**
     * Writes fragments back to front. If the list grows longer than {@code most}, it stops, and returns what is in it.
     */
    List<Fragment> run(long most, Consumer<Fragment> written) {
        while (!list.isEmpty() && list.size() <= most) {
            if (head.isEmpty()) {
                narrator.took(list.get(0));
                moveAndMark(list.get(0));
            }
            Piece p = head.getFirst().piece;
            Piece q = nextThatMayBeHidden(head.getFirst());
            if (q == null) {
                head.removeFirst();
                leave(p, List.of());
                write(p, written);
            } else if (!tests.mayGoFirst(q, p)) {
                breakCycle(List.of(q, p));
            } else if (q.marked) {
                breakCycle(cycleFrom(q));
            } else {
                work.add(Work.MOVES);
                narrator.moved(p, q);
                moveAndMark(q);
            }
        }
        return IntStream.range(0, list.size())
                .mapToObj(rank -> list.get(rank).fragment)
                .toList();
    }

    private void write(Piece p, Consumer<Fragment> written) {
        work.add(Work.FRAGMENTS);
        written.accept(p.fragment);
        narrator.wrote(p);
    }

    /** Puts a piece at the head of the list, and scans the list for those that the extent tests do not part from it. */
    private void moveAndMark(Piece p) {
        Deque<Piece> untested = new ArrayDeque<>();
        p.marked = true;
        head.addFirst(new Waiting(p, untested));
        long search = ++searches;
        p.foundBy = search;
        grid.forEachCellUnder(p.extent, cell -> {
            job.checkpoint();
            for (int rank = 0; rank < cell.size() && !tests.zExtentsPart(p, cell.get(rank)); rank++) {
                Piece q = cell.get(rank);
                if (q.foundBy != search && !tests.screenExtentsPart(p, q)) {
                    untested.addLast(q);
                }
                q.foundBy = search;
            }
        });
        job.workMap().add(p.extent, projection.view(), untested.size());
    }

    /** The next piece for which all six tests fail. It stays untested until it is written or split. */
    private @Nullable Piece nextThatMayBeHidden(Waiting waiting) {
        Piece p = waiting.piece;
        while (!waiting.untested.isEmpty()) {
            job.checkpoint();
            Piece q = waiting.untested.getFirst();
            if (q.successors == null && !tests.shapesPart(p, q)) {
                return q;
            }
            waiting.untested.removeFirst();
            if (q.successors != null) {
                for (Piece half : q.successors) {
                    if (!tests.zExtentsPart(p, half) && !tests.screenExtentsPart(p, half)) {
                        waiting.untested.addFirst(half);
                    }
                }
            }
        }
        return null;
    }

    /** The marked pieces from the given one to the latest. */
    private List<Piece> cycleFrom(Piece first) {
        Deque<Piece> cycle = new ArrayDeque<>();
        for (Waiting waiting : head) {
            cycle.addFirst(waiting.piece);
            if (waiting.piece == first) {
                break;
            }
        }
        return List.copyOf(cycle);
    }

    private void breakCycle(List<Piece> cycle) {
        narrator.foundCycle(cycle, splits);
        if (splits) {
            split(cycle);
        } else {
            keepPFirst();
        }
    }

    private void keepPFirst() {
        head.getFirst().untested.removeFirst();
    }

    /** Replaces a piece of the cycle by its halves. It and the pieces that were moved for its sake lose their marks. */
    private void split(List<Piece> cycle) {
        work.add(Work.SPLITS);
        CycleCut cut = CycleCut.of(cycle, projection.frustum());
        while (cut.piece().marked) {
            head.removeFirst().piece.marked = false;
        }
        Fragment.Halves halves = cut.piece().fragment.split(cut.plane());
        List<Piece> pieces = piecesOf(List.of(halves.above(), halves.below()));
        leave(cut.piece(), pieces);
        pieces.forEach(this::enter);
        narrator.split(cut, cycle, pieces);
    }

    private List<Piece> piecesOf(List<Fragment> fragments) {
        List<Piece> pieces = new ArrayList<>(fragments.size());
        for (Fragment fragment : fragments) {
            job.checkpoint();
            Piece piece = new Piece(fragment, piecesMade++, projection);
            if (fragment.isWhole() || isWorthSorting.test(piece.extent)) {
                pieces.add(piece);
            }
        }
        return pieces;
    }

    private void enter(Piece piece) {
        job.checkpoint();
        list.add(piece);
        grid.forEachCellUnder(piece.extent, cell -> cell.add(piece));
    }

    private void leave(Piece piece, List<Piece> successors) {
        list.remove(piece);
        grid.forEachCellUnder(piece.extent, cell -> cell.remove(piece));
        piece.leaveList(successors);
    }
}
