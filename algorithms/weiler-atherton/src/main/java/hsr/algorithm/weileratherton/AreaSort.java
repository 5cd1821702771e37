package hsr.algorithm.weileratherton;

import hsr.algorithm.weileratherton.WeilerAtherton.Work;
import hsr.algorithm.weileratherton.narration.Narrator;
import hsr.model.Counters;
import hsr.model.Job;
import hsr.model.geometry.Beam;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Placement;
import hsr.model.geometry.Projection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the visible fragments of one area. */
final class AreaSort {
    private static final int DEEP_PILE = 256;

    /** What a clip polygon left of the pieces that it overlapped. */
    private record Lists(int clipped, List<Piece> outside, List<Piece> inFront) {
        boolean leaveClipPolygonVisible() {
            return inFront.isEmpty();
        }
    }

    private final Job job;
    private final Counters<Work> work;
    private final Projection screen;
    private final Frustum frustum;
    private final PieceList pieces;
    private final Narrator narrator;

    /**
     * The recursion: inside pieces that lay in front of a clip polygon, which are settled before the outside list goes
     * on.
     */
    private final Deque<Piece> pending = new ArrayDeque<>();

    AreaSort(List<Fragment> fragments, Projection screen, boolean usesGrid, Job job) {
        this.job = job;
        work = job.counters(Work.class);
        this.screen = screen;
        frustum = screen.frustum();
        narrator = Narrator.of(job.trace());
        pieces = new PieceList(fragments, screen, usesGrid, narrator, job);
    }

    /** Hands over the visible pieces. If more than {@code most} are undecided, it stops, and returns those. */
    List<Fragment> run(long most, Consumer<Fragment> visible) {
        for (Piece clip = nextClipPolygon(); clip != null && pieces.size() <= most; clip = nextClipPolygon()) {
            Lists lists = clipAllAgainst(clip);
            if (lists.leaveClipPolygonVisible()) {
                pieces.remove(clip);
                work.add(Work.FRAGMENTS);
                visible.accept(clip.fragment);
                bisectIfDeep(lists);
            } else {
                work.add(Work.RECURSIONS);
                lists.inFront.sort(Piece.NEAREST_FIRST.reversed());
                lists.inFront.forEach(pending::push);
            }
            narrator.decided(lists.inFront);
        }
        return pieces.fragments();
    }

    private @Nullable Piece nextClipPolygon() {
        while (!pending.isEmpty()) {
            Piece piece = pending.pop();
            if (!piece.isDone) {
                return piece;
            }
        }
        return pieces.nearest();
    }

    /** Replaces each piece that overlaps the clip polygon by its parts outside and its part in front. */
    private Lists clipAllAgainst(Piece clip) {
        narrator.chose(clip);
        Beam beam = frustum.beamThrough(clip.fragment);
        List<Piece> outside = new ArrayList<>();
        List<Piece> inFront = new ArrayList<>();
        List<Fragment> offcuts = new ArrayList<>();
        int clipped = 0;
        for (Piece subject : pieces.around(clip)) {
            job.checkpoint();
            offcuts.clear();
            Fragment inside = beam.shutsOut(subject.fragment) ? null : beam.clip(subject.fragment, offcuts::add);
            if (inside == null) {
                narrator.missed(subject);
            } else {
                clipped++;
                pieces.remove(subject);
                offcuts.forEach(offcut -> outside.add(pieces.add(offcut)));
                narrator.clipped(subject, inside, outside, offcuts.size());
                Fragment front = partInFront(inside, clip.fragment);
                if (front != null) {
                    inFront.add(pieces.add(front));
                }
                narrator.compared(inside, front);
            }
        }
        work.add(Work.CLIP_POLYGONS);
        work.add(Work.CLIPS, clipped);
        job.workMap().add(clip.extent, screen.view(), clipped);
        return new Lists(clipped, outside, inFront);
    }

    /**
     * In a deep pile whose pieces each stick out on one side, taking the nearest every time clips every piece by every
     * other. One from the middle, like a pivot in quicksort, halves the pile. Any clip polygon gives the right result.
     */
    private void bisectIfDeep(Lists lists) {
        if (lists.clipped >= DEEP_PILE && lists.outside.size() == lists.clipped) {
            lists.outside.sort(Piece.NEAREST_FIRST);
            pending.push(lists.outside.get(lists.outside.size() / 2));
        }
    }

    private @Nullable Fragment partInFront(Fragment inside, Fragment clip) {
        Placement placement = inside.against(clip.plane());
        int nearSide = frustum.sideOfEye(clip.plane());
        if (placement == Placement.WITHIN ? inside.triangle() < clip.triangle() : placement.isOn(nearSide)) {
            return inside;
        }
        work.add(Work.DROPPED);
        return placement == Placement.ACROSS ? inside.split(clip.plane()).on(nearSide) : null;
    }
}
