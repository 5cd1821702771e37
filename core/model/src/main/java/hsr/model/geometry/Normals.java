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
    private final IdImage triangles;
    private final Runs runs;

    public Normals(Scene scene, IdImage triangles) {
        this.scene = scene;
        this.triangles = triangles;
        runs = new Runs(scene, triangles.columns(), Vector3.ZERO, 3, Normals::fit);
    }

    /** Three values for each sample of a row; NaN where nothing is seen, or a triangle with no area. */
    public void along(int row, double[] values) {
        Arrays.fill(values, 0, 3 * triangles.columns(), Double.NaN);
        double[] records = runs.records;
        runs.scan(triangles, row);
        while (runs.advance()) {
            int record = runs.record();
            if (Double.isNaN(records[record])) {
                fitExactly(runs.triangle(), records, record);
            }
            int at = 3 * runs.from();
            int end = 3 * runs.to();
            do {
                values[at++] = records[record];
                values[at++] = records[record + 1];
                values[at++] = records[record + 2];
            } while (at < end);
        }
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
