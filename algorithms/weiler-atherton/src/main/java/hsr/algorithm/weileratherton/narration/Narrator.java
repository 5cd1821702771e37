package hsr.algorithm.weileratherton.narration;

import hsr.algorithm.weileratherton.Piece;
import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hears how Weiler and Atherton's method sorts one area. Untraced, these calls are empty and compile to nothing; in a
 * trace it is a {@code Commentary}.
 */
public class Narrator {
    public static List<String> steps() {
        return Commentary.STEPS;
    }

    public static Narrator of(Trace trace) {
        return trace.isOn() ? Commentary.start(trace) : new Narrator();
    }

    /** From now on, the state is the result. */
    public static void painting(List<Fragment> visible, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellPainting(visible, trace);
        }
    }

    public void entered(Piece piece) {}

    public void left(Piece piece) {}

    public void chose(Piece piece) {}

    public void missed(Piece subject) {}

    /** {@code allOutside} is the clip polygon's outside list, which ends with so many offcuts of this subject. */
    public void clipped(Piece subject, Fragment part, List<Piece> allOutside, int offcuts) {}

    /** {@code front} is what of the inside piece is in front of the clip polygon. */
    public void compared(Fragment part, @Nullable Fragment front) {}

    public void decided(List<Piece> inFront) {}
}
