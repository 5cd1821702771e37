package hsr.model.geometry;

import static hsr.model.filter.Rounding.UNIT;

import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.exact.ExactVector;
import java.util.Arrays;

/**
 * Finds triangles' unit normals, on the side where their corners run anticlockwise. Each part is within
 * {@link DepthGauge#ACCURACY}. For one thread.
 */
public final class Normals {
    /** The normal's 4u, once for itself and once for its length, with room for the square root and the division. */
    private static final double ERROR = 16 * UNIT;

    private final Scene scene;
    private final IdImage image;
    private final TriangleRecords triangles;

    public Normals(Scene scene, IdImage image) {
        this.scene = scene;
        this.image = image;
        triangles = new TriangleRecords(scene, image.columns(), Vector3.ZERO, 3, Normals::fit);
    }

    /** Three values for each sample of a row; NaN where nothing is seen, or a triangle with no area. */
    public void along(int row, double[] values) {
        Arrays.fill(values, 0, 3 * image.columns(), Double.NaN);
        double[] records = triangles.values;
        triangles.along(image, row, (from, to) -> {
            for (int column = from; column < to; column++) {
                int record = triangles.offsetAt(column);
                if (Double.isNaN(records[record])) {
                    fitExactly(triangles.triangleAt(column), records, record);
                }
                values[3 * column] = records[record];
                values[3 * column + 1] = records[record + 1];
                values[3 * column + 2] = records[record + 2];
            }
        });
    }

    /** Leaves NaN where doubles will not do. */
    private static void fit(RoundedTriangle t, double[] records, int record) {
        double length = Math.sqrt(t.normalX * t.normalX + t.normalY * t.normalY + t.normalZ * t.normalZ);
        boolean isAccurate =
                ERROR * (t.sizeX + t.sizeY + t.sizeZ) < DepthGauge.ACCURACY * length && Double.isFinite(length);
        put(t.normalX, t.normalY, t.normalZ, isAccurate ? length : Double.NaN, records, record);
    }

    private void fitExactly(int triangle, double[] records, int record) {
        ExactVector plane = exactPlaneOf(scene, triangle);
        int scale = plane.directionMagnitude();
        Vector3 normal = new Vector3(
                plane.x().rounded(scale), plane.y().rounded(scale), plane.z().rounded(scale));
        put(normal.x(), normal.y(), normal.z(), normal.length(), records, record);
    }

    private static void put(double x, double y, double z, double length, double[] records, int record) {
        // Adding zero drops the sign of -0.
        records[record] = x / length + 0.0;
        records[record + 1] = y / length + 0.0;
        records[record + 2] = z / length + 0.0;
    }

    static ExactVector exactPlaneOf(Scene scene, int triangle) {
        return ExactVector.cross(
                Vertex.exactOf(scene, scene.vertex(triangle, 0)),
                Vertex.exactOf(scene, scene.vertex(triangle, 1)),
                Vertex.exactOf(scene, scene.vertex(triangle, 2)));
    }
}
