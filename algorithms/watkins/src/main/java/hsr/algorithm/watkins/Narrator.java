package hsr.algorithm.watkins;

import hsr.algorithm.watkins.DepthSearch.Lead;
import hsr.model.Trace;

/**
 * Hears what Watkins's method does on one thread. Untraced, these calls are empty and compile to nothing; in a trace it
 * is a {@link Commentary}.
 */
class Narrator {
    static Narrator of(Trace trace, int columns) {
        return trace.isOn() ? Commentary.start(trace, columns) : new Narrator();
    }

    void moved(int places) {}

    void advancedTo(int next, ActiveSegments active) {}

    void fixedLeftEnd(int left) {}

    void foundFront(Segment front) {}

    void tested(Segment other, Segment front, int first, int last, Lead lead) {}

    void halved(int middle) {}

    void settledExactly(Segment other, Segment front, Lead lead) {}

    void narrowed(Segment other, int right) {}

    void painted(int right, Segment front) {}
}
