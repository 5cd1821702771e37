package hsr.cli;

import hsr.harness.IdKind;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.SceneObjects;
import hsr.io.VectorImage;
import hsr.io.VisibleVertices;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.Scene;
import hsr.model.View;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A rendered view, and how it is to be written out.
 *
 * @param layers null unless they are to be written
 * @param shading makes the picture
 * @param nearDistance from the eye to the near plane, for depths in a parallel view
 */
record Frame(
        Scene scene,
        View view,
        IdImage triangles,
        @Nullable LayerImage layers,
        Supplier<BufferedImage> shading,
        IdKind idKind,
        double nearDistance) {
    IdImage ids() {
        return idKind.idsOf(triangles, scene);
    }

    IdImage objectIds() {
        return new SceneObjects(scene).idsOf(triangles);
    }

    DepthImage depths(DepthKind kind) {
        return new DepthImage(scene, view, triangles, kind, nearDistance);
    }

    VectorImage barycentric() {
        return VectorImage.barycentric(scene, view, triangles);
    }

    VectorImage normals() {
        return VectorImage.normals(scene, triangles);
    }

    VisibleVertices vertices() {
        return VisibleVertices.of(scene, view, new Job());
    }

    BufferedImage picture() {
        return shading.get();
    }
}
