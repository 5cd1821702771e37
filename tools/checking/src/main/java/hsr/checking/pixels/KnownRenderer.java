package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.io.DepthKind;
import java.util.Optional;
import java.util.OptionalDouble;

/** Renderers whose way of storing images, and whose rounding, are known. */
public enum KnownRenderer {
    /** {@code gl_PrimitiveID} in a buffer cleared to -1, and the depth buffer. Vertices snap to 1/256 of a pixel. */
    OPENGL("edge=1/256,depth=1e-6,capped,coplanar"),

    /**
     * The output of {@code rasterize}: (u, v, z/w, id), ids from 1, rows from the bottom. It snaps to 1/16 of a pixel.
     */
    NVDIFFRAST("edge=1/16,depth=1e-6,capped,coplanar"),

    /**
     * {@code pix_to_face} and {@code zbuf}, of shape (N, H, W, K), padded with -1. It computes in floats, with no
     * snapping. Its convention brings the {@link AreaBias} with it.
     */
    PYTORCH3D("edge=1/256,depth=1e-6,capped,coplanar");

    private final String allowance;

    KnownRenderer(String allowance) {
        this.allowance = allowance;
    }

    public Allowance allowance() {
        return Allowance.NONE.with(allowance);
    }

    public Convention convention() {
        return switch (this) {
            case OPENGL -> convention(0, false, DepthKind.WINDOW, OptionalDouble.empty());
            case NVDIFFRAST -> convention(1, true, DepthKind.NDC, OptionalDouble.of(0));
            case PYTORCH3D -> convention(0, false, DepthKind.Z, OptionalDouble.of(-1));
        };
    }

    private Convention convention(int idBase, boolean flipY, DepthKind depthKind, OptionalDouble depthBackground) {
        OptionalDouble usual = OptionalDouble.empty();
        return new Convention(
                IdKind.TRIANGLE, idBase, usual, flipY, depthKind, depthBackground, usual, Optional.of(this));
    }
}
