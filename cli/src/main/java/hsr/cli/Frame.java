package hsr.cli;

import hsr.harness.IdKind;
import hsr.harness.Shot;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.SceneObjects;
import hsr.io.VectorImage;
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
 * A rendered view, and how it is to be written out.
 *
 * @param layers null unless they are to be written
 * @param shading makes the picture
 */
record Frame(
        Scene scene,
        Shot shot,
        IdImage triangles,
        @Nullable LayerImage layers,
        Supplier<BufferedImage> shading,
        IdKind idKind) {
    IdImage ids() {
        return idKind.idsOf(triangles, scene);
    }

    IdImage objectIds() {
        return new SceneObjects(scene).idsOf(triangles);
    }

    DepthImage depths(DepthKind kind) {
        return new DepthImage(
                scene,
                shot.view(),
                shot.positions(),
                triangles,
                kind,
                shot.planes().nearDistance());
    }

    VectorImage barycentric() {
        return VectorImage.barycentric(scene, shot.view(), shot.positions(), triangles);
    }

    VectorImage normals() {
        return VectorImage.normals(scene, triangles);
    }

    VisibleVertices vertices() {
        LensSamples lens = shot.lens();
        Frustum.Cutting cutting =
                new Frustum.Cutting(shot.planes().nearIsGiven(), shot.planes().farIsGiven());
        return lens == null
                ? VisibleVertices.of(scene, shot.view(), cutting, new Job())
                : VisibleVertices.of(scene, shot.view(), cutting, lens, new Job());
    }

    BufferedImage picture() {
        return shading.get();
    }
}
