package hsr.programs.worker;

import hsr.model.Culling;
import hsr.model.DepthRange;
import hsr.model.UnavailableException;
import hsr.model.View;
import java.io.IOException;

/**
 * What a worker says of itself in its greeting.
 *
 * @param takesAnyRange whether it heeds the depth range; else it gets OpenGL's alone
 */
public record Claims(boolean isExact, boolean culls, boolean takesAnyRange) {
    public static final Claims NONE = new Claims(false, false, false);

    private static final int VERSION = 1;
    private static final int EXACT = 1;
    private static final int CULLS = 2;
    private static final int ANY_RANGE = 4;

    static Claims read(Input in) throws IOException {
        in.tag(Tag.HSRW);
        int version = in.whole();
        if (version != VERSION) {
            throw new Garbage("version " + version + " of the protocol, where this hsr knows version " + VERSION);
        }
        int sum = in.whole("its claims", 0, EXACT + CULLS + ANY_RANGE);
        return new Claims((sum & EXACT) != 0, (sum & CULLS) != 0, (sum & ANY_RANGE) != 0);
    }

    void write(Output out) throws IOException {
        out.tag(Tag.HSRW);
        out.whole(VERSION);
        out.whole((isExact ? EXACT : 0) + (culls ? CULLS : 0) + (takesAnyRange ? ANY_RANGE : 0));
    }

    /** The view as the worker is told of it. */
    View adapt(View view) {
        if (view.culling() == Culling.BY_MATERIAL) {
            throw new UnavailableException("a worker is told of no materials to cull by");
        }
        if (view.cullsBackFaces() && !culls) {
            throw new UnavailableException("it does not claim to cull");
        }
        if (takesAnyRange || view.depthRange() == DepthRange.OPENGL) {
            return view;
        }
        if (isExact) {
            throw new UnavailableException(
                    "it takes only OpenGL's depth range, and a matrix changed to that is rounded");
        }
        return view.withMatrix(view.matrixInOpenGlRange()).withDepthRange(DepthRange.OPENGL);
    }
}
