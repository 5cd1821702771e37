package hsr.frames;

import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.DepthKind;
import hsr.io.Jitter;
import hsr.io.Precision;
import hsr.io.Shader;
import hsr.io.Size;
import hsr.io.camera.LensSamples;
import hsr.model.BadInputException;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What is to be made of each frame. Messages name each part by its option on the command line.
 *
 * @param precision of the arrays of depths, weights and normals
 * @param depthScale what depths are multiplied by in a PNG of 16 bits; null for a grey picture
 * @param coloursById whether each face is unlit, in a colour of its own
 * @param jitterSeed null unless each pixel is shaded from samples chosen at random
 * @param jitterCells the cells of a pixel, from each of which one is taken; null for one
 * @param points those of {@link Output#VISIBLE_POINTS}
 */
public record Rendering(
        Set<Output> outputs,
        IdKind idKind,
        DepthKind depthKind,
        Precision precision,
        @Nullable Double depthScale,
        boolean coloursById,
        @Nullable Long jitterSeed,
        @Nullable Size jitterCells,
        Points points) {
    /** The samples each way in a cell, unless the view has several a pixel. */
    private static final int CELL_SIDE = 4;

    public Rendering {
        outputs = Collections.unmodifiableSet(new TreeSet<>(outputs));
        if (jitterSeed == null && jitterCells != null) {
            throw new BadInputException("--jitter-cells needs --jitter SEED");
        }
    }

    /** With lit faces and regular samples. */
    public Rendering(Set<Output> outputs, IdKind idKind, DepthKind depthKind) {
        this(outputs, idKind, depthKind, Precision.FLOAT64, null, false, null, null, Points.NONE);
    }

    public Rendering with(Points others) {
        return new Rendering(
                outputs, idKind, depthKind, precision, depthScale, coloursById, jitterSeed, jitterCells, others);
    }

    boolean needsLayersOf(Scene scene) {
        return outputs.contains(Output.LAYERS) || (outputs.contains(Output.PICTURE) && !scene.isOpaque());
    }

    /** A frame's shot, with samples to choose from where it is jittered. Refuses outputs that it cannot give. */
    public Shot shotOf(NamedScene scene, ViewRequest request, NamedView frame) {
        if (outputs.contains(Output.BARYCENTRIC)
                && idKind.count(scene.scene()) != scene.scene().triangleCount()) {
            throw new BadInputException(
                            "it has polygons, and --barycentric weighs the corners of triangles; add --id-kind triangle,"
                                    + " and list those with 'hsr convert --triangles'")
                    .in(scene.name());
        }
        Shot shot = request.shotOf(frame, ViewRequest.USUAL_SIZE);
        if (outputs.contains(Output.DEPTH)) {
            request.requireDepthsKnownIn(shot.view());
        }
        LensSamples lens = shot.lens();
        if (lens != null && needsLayersOf(scene.scene())) {
            String cannot = " cannot follow lens distortion (" + lens.lens().name() + ")";
            throw new BadInputException(
                    outputs.contains(Output.LAYERS)
                            ? "--layers" + cannot
                            : "a picture of faces that are not opaque" + cannot + "; add --opacity 1");
        }
        return shot.with(withEnoughSamples(shot.view()));
    }

    private View withEnoughSamples(View view) {
        Jitter jitter = jitterIn(view);
        if (jitterSeed != null && view.samplesAcross() * view.samplesDown() == 1) {
            return view.withSamples(CELL_SIDE * jitter.cellsAcross(), CELL_SIDE * jitter.cellsDown());
        }
        jitter.requireFits(view);
        return view;
    }

    private Jitter jitterIn(View view) {
        Size grid = Objects.requireNonNullElse(jitterCells, new Size(1, 1));
        return jitterSeed == null ? Jitter.none(view) : new Jitter(grid.across(), grid.down(), jitterSeed);
    }

    Shader shaderOf(Scene scene, View view) {
        Shader shader = new Shader(scene, view, jitterIn(view));
        return coloursById ? shader.colouringBy(triangle -> idKind.idOf(triangle, scene)) : shader;
    }
}
