package hsr.io;

import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Barycentrics;
import hsr.model.geometry.Fragment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Three numbers for the visible triangle at each sample, worked out as they are asked for; NaN where there is none. */
public final class VectorImage {
    private static final Vector3 NOTHING = new Vector3(Double.NaN, Double.NaN, Double.NaN);

    private interface Measure {
        Vector3 at(int triangle, int column, int row);
    }

    private final IdImage triangles;
    private final Measure measure;

    private VectorImage(IdImage triangles, Measure measure) {
        this.triangles = triangles;
        this.measure = measure;
    }

    /** The weights of the triangle's corners that give the point which is seen. */
    public static VectorImage barycentric(Scene scene, View view, IdImage triangles) {
        return barycentric(scene, view, SamplePositions.GRID, triangles);
    }

    /** The same, for samples that a lens has moved. */
    public static VectorImage barycentric(Scene scene, View view, SamplePositions positions, IdImage triangles) {
        Barycentrics weights = new Barycentrics(scene, view);
        return new VectorImage(triangles, (triangle, column, row) -> {
            Position at = Objects.requireNonNull(positions.of(column, row));
            return weights.at(triangle, at.column(), at.row());
        });
    }

    /** The triangle's unit normal in the world, on the side where its corners run anticlockwise. */
    public static VectorImage normals(Scene scene, IdImage triangles) {
        @Nullable Vector3[] normals = new Vector3[scene.triangleCount()];
        return new VectorImage(triangles, (triangle, column, row) -> {
            Vector3 normal = normals[triangle];
            if (normal == null) {
                // Only an approximate algorithm can show a triangle with no area.
                Fragment whole = Fragment.of(scene, triangle);
                normal = whole == null ? NOTHING : whole.plane().roundedNormal();
                normals[triangle] = normal;
            }
            return normal;
        });
    }

    public int columns() {
        return triangles.columns();
    }

    public int rows() {
        return triangles.rows();
    }

    public Vector3 get(int column, int row) {
        int triangle = triangles.get(column, row);
        return triangle == IdImage.NOTHING ? NOTHING : measure.at(triangle, column, row);
    }
}
