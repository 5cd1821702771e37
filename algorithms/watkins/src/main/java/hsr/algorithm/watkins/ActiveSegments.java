package hsr.algorithm.watkins;

import hsr.algorithm.watkins.Watkins.Work;
import hsr.algorithm.watkins.narration.Narrator;
import hsr.model.Counters;
import hsr.model.Job;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The segments of the current scan line, sorted by their left ends. */
public final class ActiveSegments {
    private final Job job;
    private final Counters<Work> work;
    private final Narrator narrator;
    private Segment[] segments = new Segment[0];
    private int size;

    ActiveSegments(Job job, Counters<Work> work, Narrator narrator) {
        this.job = job;
        this.work = work;
        this.narrator = narrator;
    }

    void advanceTo(int row, List<Segment> entering) {
        int old = size;
        size = 0;
        for (int k = 0; k < old; k++) {
            if (segments[k].moveTo(row)) {
                insert(segments[k]);
            }
        }
        merge(entering);
        work.add(Work.SEGMENTS, size);
    }

    /** The x sort, by insertion: a segment seldom passes more than a neighbour between two lines. */
    private void insert(Segment segment) {
        job.checkpoint();
        int place = size;
        while (place > 0 && segments[place - 1].left > segment.left) {
            segments[place] = segments[place - 1];
            place--;
        }
        segments[place] = segment;
        narrator.moved(size - place);
        work.add(Work.SORT_MOVES, size++ - place);
    }

    /** The x merge, from the right, so that no segment moves twice. */
    private void merge(List<Segment> entering) {
        entering.sort(Comparator.comparingInt(segment -> segment.left));
        int old = size;
        size += entering.size();
        if (size > segments.length) {
            segments = Arrays.copyOf(segments, 2 * size);
        }
        for (int place = size - 1, k = entering.size() - 1; k >= 0; place--) {
            boolean oldGoesLast = old > 0 && segments[old - 1].left > entering.get(k).left;
            segments[place] = oldGoesLast ? segments[--old] : entering.get(k--);
        }
    }

    public int size() {
        return size;
    }

    public Segment get(int index) {
        return segments[index];
    }
}
