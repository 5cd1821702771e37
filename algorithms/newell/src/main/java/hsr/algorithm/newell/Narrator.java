package hsr.algorithm.newell;

import hsr.algorithm.newell.Newell.Work;
import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.SampleBox;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Hears how Newell's method sorts one area. Untraced, these calls are empty and compile to nothing; in a trace it is a
 * {@link Commentary}.
 */
class Narrator {
    /** @param head the marked pieces, the latest first */
    static Narrator of(Trace trace, DepthList list, Supplier<Stream<Piece>> head) {
        return trace.isOn() ? Commentary.start(trace, list, head) : new Narrator();
    }

    /** From now on, the state is the beads that the written pieces are painted into. */
    static void painting(List<Fragment> order, Beads beads, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellPainting(order, beads, trace);
        }
    }

    static void readOut(Beads beads, SampleBox lines, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellReadOut(beads, lines, trace);
        }
    }

    void sorted() {}

    void took(Piece piece) {}

    void tested(Work counter, Piece p, Piece q, boolean succeeds) {}

    void wrote(Piece piece) {}

    void swapped(Piece p, Piece q, boolean mayGoFirst) {}

    void moved(Piece p, Piece q) {}

    /** The cycle starts with Q and ends with P. Of two pieces, the swapped tests have told all. */
    void foundCycle(List<Piece> cycle, boolean splits) {}

    void split(CycleCut cut, List<Piece> cycle, List<Piece> halves) {}
}
