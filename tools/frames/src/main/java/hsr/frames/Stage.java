package hsr.frames;

import hsr.algorithm.raycast.RayCast;
import hsr.harness.Entrant;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.io.camera.LensSamples;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.LayerRenderer;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.LayerPainter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A scene that one algorithm prepares for its first frame, and keeps for all later ones. For one thread at a time. */
public final class Stage {
    /** The algorithm that can follow a lens. */
    public static final String LENS_ALGORITHM = "ray-cast";

    private final Entrant entrant;
    private final Scene scene;
    private final Runner runner;
    private volatile @Nullable Renderer prepared;

    public Stage(Entrant entrant, Scene scene, Runner runner) {
        this.entrant = entrant;
        this.scene = scene;
        this.runner = runner;
    }

    /** The image of triangles. */
    public Outcome<IdImage> render(Shot shot) {
        LensSamples lens = shot.lens();
        if (lens == null) {
            return runner.run(entrant.algorithm(), this::prepare, scene, shot.view());
        }
        if (!(entrant.algorithm() instanceof RayCast)) {
            throw new BadInputException(entrant.label() + " cannot follow lens distortion ("
                    + lens.lens().name() + "); only " + LENS_ALGORITHM + " can");
        }
        return runner.run(
                this::prepare, (tree, job) -> LensCaster.render((RayCast.Prepared) tree, shot.view(), lens, job));
    }

    /** For a {@link hsr.model.LayeredAlgorithm}. */
    public Outcome<LayerImage> renderLayers(View view) {
        return runner.run(this::prepare, (renderer, job) -> ((LayerRenderer) renderer).renderLayers(view, job));
    }

    /** Paints the layers of a {@link hsr.model.LayeredAlgorithm} on a fresh canvas, and gives that. */
    public <C extends Filler.Canvas> Outcome<C> paintLayers(View view, Supplier<C> canvases) {
        return runner.run(this::prepare, (renderer, job) -> {
            C canvas = canvases.get();
            LayerPainter.paint((LayerRenderer) renderer, view, canvas, job);
            return canvas;
        });
    }

    private Renderer prepare(Job job) {
        Renderer renderer = prepared;
        if (renderer == null) {
            renderer = entrant.algorithm().prepare(scene, job);
            prepared = renderer;
        }
        return renderer;
    }
}
