package hsr.frames;

import hsr.algorithm.raycast.RayCast;
import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.checking.PreparedScene;
import hsr.harness.NamedScene;
import hsr.harness.Outcome;
import hsr.harness.RunFailure;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.io.Blender;
import hsr.io.Shader;
import hsr.io.camera.LensSamples;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.LayerRenderer;
import hsr.model.LayeredAlgorithm;
import hsr.model.LensAlgorithm;
import hsr.model.LensRenderer;
import hsr.model.Renderer;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.tile.SampleTable;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One scene for many frames. Each algorithm that they need prepares it once. For one thread at a time. */
public final class Stage {

    private final NamedScene named;
    private final Catalogue catalogue;
    private final Runner runner;
    private final Map<String, PreparedScene> prepared = new HashMap<>();
    private Entrant usual;
    private @Nullable Entrant chosen;

    /** It takes whichever built-in algorithm is quickest for so many frames, and can do what each needs. */
    public Stage(NamedScene named, Catalogue catalogue, Runner runner, int frames) {
        this.named = named;
        this.catalogue = catalogue;
        this.runner = runner;
        usual = frames > 1 ? catalogue.quickestForManyFrames() : catalogue.quickestForOneFrame();
    }

    /** Takes this renderer for every frame, and refuses those that it cannot render. */
    public Stage using(Entrant entrant) {
        chosen = entrant;
        return this;
    }

    /** Takes this one in place of the quickest, since it has prepared the scene already. */
    public Stage preferring(Entrant entrant, Renderer ready) {
        usual = entrant;
        prepared.put(entrant.label(), new PreparedScene(entrant, named.scene(), runner, ready));
        return this;
    }

    /** A stage of its own for some of the faces. */
    Stage ofFaces(int[] faces, int threads) {
        Stage part = new Stage(
                named.with(named.scene().ofFaces(faces)),
                catalogue,
                new Runner(threads, runner.timeoutSeconds(), 1),
                1);
        // The other would project all the scene's vertices for each part.
        part.usual = catalogue.quickestForManyFrames();
        return part;
    }

    public NamedScene scene() {
        return named;
    }

    public Entrant entrantFor(Shot shot, Rendering rendering) {
        if (chosen != null) {
            return chosen;
        }
        if (shot.lens() != null) {
            return throughLens(usual);
        }
        return (rendering.needsLayersOf(named.scene()) || !named.scene().isOpaque())
                ? catalogue.find("a-buffer")
                : usual;
    }

    /** Even for one frame, clusters are built and drawn in less time than rays take. */
    private Entrant throughLens(Entrant preferred) {
        return preferred.algorithm() instanceof LensAlgorithm ? preferred : catalogue.quickestForManyFrames();
    }

    public Outcome<Frame> render(Shot shot, Rendering rendering) {
        Scene scene = named.scene();
        View view = shot.view();
        PreparedScene renderer = preparedBy(entrantFor(shot, rendering));
        Supplier<Shader> shader = () -> rendering.shaderOf(scene, view);
        Function<Points, VisiblePoints> visibility = points -> visible(shot, points);
        if (!rendering.needsLayersOf(scene)) {
            return triangles(renderer, shot)
                    .map(image -> new Frame(
                            scene,
                            shot,
                            rendering,
                            image,
                            null,
                            () -> shader.get().shade(image),
                            visibility,
                            runner.threads()));
        }
        requireLayered(renderer.entrant());
        // Layers are kept only if they are to be written. For a picture, they are blended as they come.
        if (rendering.outputs().contains(Output.LAYERS)) {
            return renderer.run((layered, job) -> ((LayerRenderer) layered).renderLayers(view, job))
                    .map(layers -> new Frame(
                            scene,
                            shot,
                            rendering,
                            layers.nearest(),
                            layers,
                            () -> shader.get().shade(layers),
                            visibility,
                            runner.threads()));
        }
        return renderer.run((layered, job) -> {
                    Blender blender = new Blender(shader.get());
                    ((LayerRenderer) layered).paintLayers(view, blender, job);
                    return blender;
                })
                .map(blender -> new Frame(
                        scene,
                        shot,
                        rendering,
                        blender.nearest(),
                        null,
                        blender::picture,
                        visibility,
                        runner.threads()));
    }

    /** Renders no image. The first call builds the ray caster's tree, which serves all later ones. */
    public VisiblePoints visible(Shot shot, Points points) {
        try {
            return preparedBy(catalogue.find("ray-cast"))
                    .run((tree, job) -> new VisiblePoints((RayCast.Prepared) tree, shot, points, job))
                    .orThrow();
        } catch (RunFailure e) {
            throw e.asRefusal(named.name() + ": the visible points could not be found");
        }
    }

    /** The exact image of triangles, from a built-in algorithm. */
    public IdImage exactImage(View view, SamplePositions positions) {
        Entrant trusted = usual.isTrusted() ? usual : catalogue.quickestForOneFrame();
        try {
            return positions.isGrid()
                    ? preparedBy(trusted).render(view).orThrow()
                    : triangles(preparedBy(throughLens(trusted)), view, positions)
                            .orThrow();
        } catch (RunFailure e) {
            throw e.asRefusal(named.name() + ": the exact image could not be made");
        }
    }

    private PreparedScene preparedBy(Entrant entrant) {
        return prepared.computeIfAbsent(entrant.label(), label -> new PreparedScene(entrant, named.scene(), runner));
    }

    private Outcome<IdImage> triangles(PreparedScene renderer, Shot shot) {
        LensSamples lens = shot.lens();
        if (lens == null) {
            return renderer.render(shot.view());
        }
        if (!(renderer.entrant().algorithm() instanceof LensAlgorithm)) {
            throw new BadInputException(renderer.entrant().label() + " cannot follow lens distortion ("
                    + lens.lens().name() + "); these can: " + namesOf(LensAlgorithm.class));
        }
        return triangles(renderer, shot.view(), shot.positions());
    }

    private static Outcome<IdImage> triangles(PreparedScene renderer, View view, SamplePositions positions) {
        return renderer.run((ready, job) -> ((LensRenderer) ready)
                .render(view, SampleTable.of(view, positions).fill(job), job));
    }

    private void requireLayered(Entrant entrant) {
        if (!(entrant.algorithm() instanceof LayeredAlgorithm)) {
            throw new BadInputException(
                    entrant.label() + " cannot give layers or blend faces that are not opaque; these can: "
                            + namesOf(LayeredAlgorithm.class));
        }
    }

    private String namesOf(Class<? extends Algorithm> kind) {
        return catalogue.algorithms().stream()
                .filter(kind::isInstance)
                .map(Algorithm::name)
                .collect(Collectors.joining(", "));
    }
}
