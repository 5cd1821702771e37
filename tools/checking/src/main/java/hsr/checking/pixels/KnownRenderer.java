package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.io.DepthKind;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Renderers whose way of storing images, and whose honest rounding, are known. */
public enum KnownRenderer {
    /** {@code gl_PrimitiveID} in a buffer cleared to -1, and the depth buffer. Vertices snap to 1/256 of a pixel. */
    OPENGL("edge=1/256,depth=1e-6,capped,coplanar"),

    /**
     * The output of {@code rasterize}: (u, v, z/w, id), ids from 1, rows from the bottom. It snaps to 1/16 of a pixel.
     */
    NVDIFFRAST("edge=1/16,depth=1e-6,capped,coplanar"),

    /**
     * {@code pix_to_face} and {@code zbuf}, of shape (N, H, W, K), padded with -1. It computes in floats, with no
     * snapping.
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
        OptionalDouble usual = OptionalDouble.empty();
        return switch (this) {
            case OPENGL ->
                new Convention(
                        IdKind.TRIANGLE,
                        0,
                        usual,
                        false,
                        DepthKind.WINDOW,
                        usual,
                        OptionalInt.empty(),
                        OptionalInt.empty(),
                        usual);
            case NVDIFFRAST ->
                new Convention(
                        IdKind.TRIANGLE,
                        1,
                        usual,
                        true,
                        DepthKind.NDC,
                        OptionalDouble.of(0),
                        OptionalInt.of(3),
                        OptionalInt.of(2),
                        usual);
            case PYTORCH3D ->
                new Convention(
                        IdKind.TRIANGLE,
                        0,
                        usual,
                        false,
                        DepthKind.Z,
                        OptionalDouble.of(-1),
                        OptionalInt.of(0),
                        OptionalInt.of(0),
                        usual);
        };
    }
}
