package hsr.frames;

import hsr.harness.IdKind;
import hsr.harness.Shot;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.SurfaceImage;
import hsr.model.IdImage;
import hsr.model.LayerImage;
import hsr.model.Scene;
import java.awt.image.BufferedImage;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A rendered view, from which each {@link Output} is worked out.
 *
 * @param layers null unless they are to be written
 * @param picture shades it
 * @param visibility tells which points its shot shows
 * @param threads that may work out its arrays
 */
public record Frame(
        Scene scene,
        Shot shot,
        Rendering rendering,
        IdImage triangles,
        @Nullable LayerImage layers,
        Supplier<BufferedImage> picture,
        Function<Points, VisiblePoints> visibility,
        int threads) {
    public IdImage ids() {
        return rendering.idKind().idsOf(triangles, scene);
    }

    public DepthImage depths(DepthKind kind) {
        return new DepthImage(surface(), kind, shot.planes().nearDistance());
    }

    public SurfaceImage surface() {
        return new SurfaceImage(scene, shot.view(), shot.positions(), triangles, threads);
    }

    /** The scene whose faces its ids count. */
    Scene counted() {
        return rendering.idKind() == IdKind.FACE ? scene : scene.asTriangles();
    }
}
