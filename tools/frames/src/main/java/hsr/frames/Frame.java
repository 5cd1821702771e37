package hsr.frames;

import hsr.harness.IdKind;
import hsr.harness.Shot;
import hsr.io.DepthImage;
import hsr.io.SurfaceImage;
import hsr.io.VisibleVertices;
import hsr.io.camera.LensSamples;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.Scene;
import hsr.model.geometry.Frustum;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A rendered view, from which each {@link Output} is worked out.
 *
 * @param layers null unless they are to be written
 * @param picture shades it
 * @param threads that may work out its arrays
 */
public record Frame(
        Scene scene,
        Shot shot,
        Rendering rendering,
        IdImage triangles,
        @Nullable LayerImage layers,
        Supplier<BufferedImage> picture,
        int threads) {
    public IdImage ids() {
        return rendering.idKind().idsOf(triangles, scene);
    }

    public DepthImage depths() {
        return new DepthImage(surface(), rendering.depthKind(), shot.planes().nearDistance());
    }

    public SurfaceImage surface() {
        return new SurfaceImage(scene, shot.view(), shot.positions(), triangles, threads);
    }

    public VisibleVertices vertices() {
        LensSamples lens = shot.lens();
        Frustum.Cutting cutting =
                new Frustum.Cutting(shot.planes().nearIsGiven(), shot.planes().farIsGiven());
        return lens == null
                ? VisibleVertices.of(scene, shot.view(), cutting, new Job())
                : VisibleVertices.of(scene, shot.view(), cutting, lens, new Job());
    }

    /** The scene whose faces its ids count. */
    Scene counted() {
        return rendering.idKind() == IdKind.FACE ? scene : scene.asTriangles();
    }
}
