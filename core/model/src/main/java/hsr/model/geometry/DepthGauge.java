package hsr.model.geometry;

import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;

/**
 * Measures depths and distances in a finished image. Each triangle's plane is worked out exactly and rounded once, at
 * the first sample asked for, so values are good to nearly all digits at any scale. They decide nothing.
 */
public final class DepthGauge {
    private record Surface(LinearOnScreen depth, LinearOnScreen inverseW) {}

    private final Scene scene;
    private final View view;
    private final IdImage triangles;
    private final Lens lens;
    private final Surface[] surfaces;
    private final boolean isParallel;

    /** In a perspective view: the way from the eye to the point at {@code (x/w, y/w)} with {@code w = 1}, by parts. */
    private final Vector3 rayPerX;

    private final Vector3 rayPerY;
    private final Vector3 centralRay;
    private final double axisPerW;
    private final double zOfEye;
    private final Vector3 zRow;

    /** In a parallel view: the distance along a sight line for each unit of clip z. */
    private final double distancePerZ;

    /** In a parallel view, where w is the same all along a sight line. */
    private final LinearOnScreen inverseW;

    public DepthGauge(Scene scene, View view, IdImage triangles) {
        this.scene = scene;
        this.view = view;
        this.triangles = triangles;
        lens = new Lens(view);
        surfaces = new Surface[scene.triangleCount()];
        double[] matrix = view.matrix();
        ExactVector x = ExactVector.rowOf(matrix, 0);
        ExactVector y = ExactVector.rowOf(matrix, 1);
        ExactVector w = ExactVector.rowOf(matrix, 3);
        ExactVector eye = ExactVector.cross(x, y, w);
        isParallel = eye.w().signum() == 0;
        Dyadic volume = isParallel ? Dyadic.ONE : x.dot(y.cross3(w));
        rayPerX = over(y.cross3(w), volume);
        rayPerY = over(w.cross3(x), volume);
        centralRay = over(x.cross3(y), volume);
        axisPerW = 1 / new Vector3(matrix[12], matrix[13], matrix[14]).length();
        zOfEye = isParallel ? 0 : ExactVector.rowOf(matrix, 2).dot(eye).over(eye.w());
        zRow = new Vector3(matrix[8], matrix[9], matrix[10]);
        inverseW = LinearOnScreen.of(
                new ExactVector(
                        lens.inverseColumn(0).w(),
                        lens.inverseColumn(1).w(),
                        lens.determinant().negate(),
                        lens.inverseColumn(3).w()),
                0,
                0);
        distancePerZ = over(eye, ExactVector.rowOf(matrix, 2).dot(eye)).length();
    }

    private static Vector3 over(ExactVector vector, Dyadic divisor) {
        return new Vector3(
                vector.x().over(divisor), vector.y().over(divisor), vector.z().over(divisor));
    }

    /** Whether the eye is at infinity. Distances are then taken from the near plane. */
    public boolean isParallel() {
        return isParallel;
    }

    /** {@code z / w} as the matrix gives it, at a sample where something is seen. */
    public double depth(int column, int row) {
        double depth =
                surfaceAt(column, row).depth.at(column, row) * view.depthRange().direction();
        int near = view.depthRange().near();
        int far = view.depthRange().far();
        return Math.max(Math.min(near, far), Math.min(Math.max(near, far), depth));
    }

    /** The distance along the view's axis, at a sample where something is seen. */
    public double axialDistance(int column, int row) {
        return w(column, row)
                * (isParallel ? Math.abs(depth(column, row) - view.depthRange().near()) * distancePerZ : axisPerW);
    }

    /** The distance along the sight line, at a sample where something is seen. */
    public double range(int column, int row) {
        if (isParallel) {
            return axialDistance(column, row);
        }
        return w(column, row) * ray(column, row).length();
    }

    /** The {@code z / w} of the point on a sample's sight line whose {@link #axialDistance} this is. */
    public double depthAtAxialDistance(int column, int row, double distance) {
        if (isParallel) {
            return view.depthRange().near()
                    + view.depthRange().direction() * distance * inverseW.at(column, row) / distancePerZ;
        }
        return zOfEye * axisPerW / distance + zRow.dot(ray(column, row));
    }

    /** The {@code z / w} of the point on a sample's sight line whose {@link #range} this is. */
    public double depthAtRange(int column, int row, double range) {
        return depthAtAxialDistance(
                column,
                row,
                isParallel ? range : range * axisPerW / ray(column, row).length());
    }

    private Vector3 ray(int column, int row) {
        return centralRay
                .plus(rayPerX.times((2.0 * column + 1) / view.columns() - 1))
                .plus(rayPerY.times(1 - (2.0 * row + 1) / view.rows()));
    }

    private double w(int column, int row) {
        return 1 / surfaceAt(column, row).inverseW.at(column, row);
    }

    private Surface surfaceAt(int column, int row) {
        int triangle = triangles.get(column, row);
        if (surfaces[triangle] == null) {
            ExactVector a = lens.exact(Vertex.of(scene, scene.vertex(triangle, 0)));
            ExactVector b = lens.exact(Vertex.of(scene, scene.vertex(triangle, 1)));
            ExactVector c = lens.exact(Vertex.of(scene, scene.vertex(triangle, 2)));
            surfaces[triangle] = new Surface(
                    LinearOnScreen.of(ExactVector.cross(a, b, c), column, row),
                    LinearOnScreen.of(ExactVector.cross(withUnitZ(a), withUnitZ(b), withUnitZ(c)), column, row));
        }
        return surfaces[triangle];
    }

    /** With z = 1, "depth" is 1 / w. */
    private static ExactVector withUnitZ(ExactVector point) {
        return new ExactVector(point.x(), point.y(), Dyadic.ONE, point.w());
    }
}
