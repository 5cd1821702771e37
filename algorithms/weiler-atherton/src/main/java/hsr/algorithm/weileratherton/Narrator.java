package hsr.algorithm.weileratherton;

import hsr.model.Trace;
import hsr.model.geometry.Fragment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hears how Weiler and Atherton's method sorts one area. Untraced, these calls are empty and compile to nothing; in a
 * trace it is a {@link Commentary}.
 */
class Narrator {
    static Narrator of(Trace trace) {
        return trace.isOn() ? Commentary.start(trace) : new Narrator();
    }

    /** From now on, the state is the result. */
    static void painting(List<Fragment> visible, Trace trace) {
        if (trace.isOn()) {
            Commentary.tellPainting(visible, trace);
        }
    }

    void entered(Piece piece) {}

    void left(Piece piece) {}

    void chose(Piece piece) {}

    void missed(Piece subject) {}

    /** @param allOutside the clip polygon's outside list, which ends with so many offcuts of this subject */
    void clipped(Piece subject, Fragment part, List<Piece> allOutside, int offcuts) {}

    /** @param front what of the inside piece is in front of the clip polygon */
    void compared(Fragment part, @Nullable Fragment front) {}

    void decided(List<Piece> inFront) {}
}
