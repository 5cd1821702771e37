package hsr.algorithm.warnock;

import hsr.model.IdImage;
import hsr.model.Trace;
import hsr.model.geometry.Overlap;
import hsr.model.geometry.SampleBox;
import java.util.function.IntUnaryOperator;

/**
 * Hears what Warnock's method does on one thread. Untraced, these calls are empty and compile to nothing; in a trace it
 * is a {@link Commentary}.
 */
class Narrator {
    static Narrator of(Trace trace, IdImage image, IntUnaryOperator triangleOfFace) {
        return trace.isOn() ? Commentary.start(trace, image, triangleOfFace) : new Narrator();
    }

    void opened(SampleBox samples, FaceList candidates) {}

    void classed(int face, Overlap overlap, boolean isKnown) {}

    void compared(int surrounder, int face, boolean isHidden) {}

    void sampled(int nearest, int among) {}

    /** A window with one face has been drawn. One with more is about to be divided. */
    void ended(FaceList left) {}
}
