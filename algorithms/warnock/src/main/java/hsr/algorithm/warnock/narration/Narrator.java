package hsr.algorithm.warnock.narration;

import hsr.algorithm.warnock.FaceList;
import hsr.model.IdImage;
import hsr.model.Trace;
import hsr.model.geometry.Overlap;
import hsr.model.geometry.SampleBox;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Hears what Warnock's method does on one thread. Untraced, these calls are empty and compile to nothing; in a trace it
 * is a {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    public static Narrator of(Trace trace, IdImage image, IntUnaryOperator triangleOfFace) {
        return trace.isOn() ? Commentary.start(trace, image, triangleOfFace) : new Narrator();
    }

    public void opened(SampleBox samples, FaceList candidates) {}

    public void classed(int face, Overlap overlap, boolean isKnown) {}

    public void compared(int surrounder, int face, boolean isHidden) {}

    public void sampled(int nearest, int among) {}

    /** A window with one face has been drawn. One with more is about to be divided. */
    public void ended(FaceList left) {}
}
