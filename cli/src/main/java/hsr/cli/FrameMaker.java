package hsr.cli;

import hsr.frames.Stage;
import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.Blender;
import hsr.io.Shader;
import hsr.io.camera.LensSamples;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.LayerImage;
import hsr.model.LayeredAlgorithm;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Renders frames as the options of {@code render} say. Each algorithm that is needed prepares the scene once. */
final class FrameMaker {
    private final RenderCommand command;
    private final Catalogue catalogue;
    private final NamedScene named;
    private final Runner runner;
    private final boolean needsLayers;
    private final Entrant straight;
    private final Entrant throughLens;
    private final Map<String, Stage> stages = new HashMap<>();
    private boolean hasToldOfCorners;

    FrameMaker(
            RenderCommand command,
            Catalogue catalogue,
            NamedScene named,
            Optional<Entrant> chosen,
            Runner runner,
            int frames) {
        this.command = command;
        this.catalogue = catalogue;
        this.named = named;
        this.runner = runner;
        needsLayers = command.wanted.needLayersOf(named.scene());
        straight = chosen.orElseGet(() -> (needsLayers || !named.scene().isOpaque())
                ? catalogue.find("a-buffer")
                : frames > 1 ? catalogue.quickestForManyFrames() : catalogue.quickestForOneFrame());
        throughLens = chosen.orElseGet(() -> catalogue.find(Stage.LENS_ALGORITHM));
    }

    /** Refuses outputs that this frame cannot give. */
    Shot shotOf(NamedView frame) {
        ViewRequest request = command.viewOptions.request();
        Shot shot = request.shotOf(frame, ViewRequest.USUAL_SIZE);
        if (command.wanted.depth != null) {
            request.requireDepthsKnownIn(shot.view());
        }
        LensSamples lens = shot.lens();
        if (lens != null) {
            command.wanted.requireNoLens(named.scene(), lens.lens());
            if (!hasToldOfCorners && lens.hasBlindCorner()) {
                command.note(frame.source() + ": the lens (" + lens.lens().name()
                        + ") takes no sight line as far as a corner of the image, so nothing is seen there");
                hasToldOfCorners = true;
            }
        }
        return shot.with(command.jitter.withEnoughSamples(shot.view()));
    }

    Entrant entrantFor(Shot shot) {
        return shot.lens() == null ? straight : throughLens;
    }

    Outcome<Frame> render(Shot shot) {
        Entrant entrant = entrantFor(shot);
        Stage stage = stages.computeIfAbsent(entrant.label(), label -> new Stage(entrant, named.scene(), runner));
        if (!needsLayers) {
            return stage.render(shot)
                    .map(triangles ->
                            frame(shot, triangles, null, () -> shader(shot).shade(triangles)));
        }
        requireLayered(entrant);
        // Layers are kept only if they are to be written. For a picture, they are blended as they come.
        if (command.wanted.layers != null) {
            return stage.renderLayers(shot.straightView())
                    .map(layers -> frame(
                            shot, layers.nearest(), layers, () -> shader(shot).shade(layers)));
        }
        return stage.paintLayers(shot.straightView(), () -> new Blender(shader(shot)))
                .map(blender -> frame(shot, blender.nearest(), null, blender::picture));
    }

    private Shader shader(Shot shot) {
        Shader shader = new Shader(named.scene(), shot.view(), command.jitter.jitterIn(shot.view()));
        return command.colouring == RenderCommand.Colouring.ID
                ? shader.colouringBy(triangle -> command.run.idKind().idOf(triangle, named.scene()))
                : shader;
    }

    private Frame frame(Shot shot, IdImage triangles, @Nullable LayerImage layers, Supplier<BufferedImage> shading) {
        return new Frame(named.scene(), shot, triangles, layers, shading, command.run.idKind());
    }

    private void requireLayered(Entrant entrant) {
        if (!(entrant.algorithm() instanceof LayeredAlgorithm)) {
            String able = catalogue.algorithms().stream()
                    .filter(LayeredAlgorithm.class::isInstance)
                    .map(Algorithm::name)
                    .collect(Collectors.joining(", "));
            throw new BadInputException(
                    entrant.label() + " cannot give layers or blend faces that are not opaque; these can: " + able);
        }
    }
}
