package hsr.io;

import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Barycentrics;
import hsr.model.geometry.Normals;
import java.util.function.Supplier;

/** The point of a triangle that each sample shows. Its arrays hold NaN where there is none. */
public record SurfaceImage(Scene scene, View view, SamplePositions positions, IdImage triangles, int threads) {
    /** For each sample, the weights of the triangle's corners that give the point. */
    public ComputedArray barycentric(Precision precision) {
        return ComputedArray.ofReals(precision, shape(3), threads, weights());
    }

    /** For each sample, the triangle's unit normal in the world, on the side where its corners run anticlockwise. */
    public ComputedArray normals(Precision precision) {
        return ComputedArray.ofReals(precision, shape(3), threads, () -> new Normals(scene, triangles)::along);
    }

    int[] shape(int channels) {
        return new int[] {triangles.rows(), triangles.columns(), channels};
    }

    Supplier<ComputedArray.Rows> weights() {
        Barycentrics shared = new Barycentrics(scene, view);
        return () -> {
            Barycentrics own = shared.copy();
            return (row, values) -> own.along(triangles, positions, row, values);
        };
    }
}
