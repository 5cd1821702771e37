package hsr.algorithm.watkins.narration;

import hsr.algorithm.watkins.ActiveSegments;
import hsr.algorithm.watkins.DepthSearch.Lead;
import hsr.algorithm.watkins.Segment;
import hsr.model.Trace;
import java.util.List;

/**
 * Hears what Watkins's method does on one thread. Untraced, these calls are empty and compile to nothing; in a trace it
 * is a {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    public static Narrator of(Trace trace, int columns) {
        return trace.isOn() ? Commentary.start(trace, columns) : new Narrator();
    }

    public void moved(int places) {}

    public void advancedTo(int next, ActiveSegments active) {}

    public void fixedLeftEnd(int left) {}

    public void foundFront(Segment front) {}

    public void tested(Segment other, Segment front, int first, int last, Lead lead) {}

    public void halved(int middle) {}

    public void settledExactly(Segment other, Segment front, Lead lead) {}

    public void narrowed(Segment other, int right) {}

    public void painted(int right, Segment front) {}
}
