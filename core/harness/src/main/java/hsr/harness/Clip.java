package hsr.harness;

import hsr.model.DepthRange;

/** How a user's matrix is meant. */
public enum Clip {
    OPENGL(DepthRange.OPENGL),
    ZERO_ONE(DepthRange.ZERO_ONE),
    REVERSED(DepthRange.REVERSED),

    /** As that library saves it. The view gets another matrix, in OpenGL's range. */
    PYTORCH3D(DepthRange.OPENGL);

    private final DepthRange range;

    Clip(DepthRange range) {
        this.range = range;
    }

    public DepthRange range() {
        return range;
    }
}
