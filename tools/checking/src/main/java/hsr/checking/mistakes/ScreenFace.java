package hsr.checking.mistakes;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * A triangle in homogeneous screen coordinates, in which pixel centres are whole numbers and rows count downwards.
 *
 * @param corners each as (column · w, row · w, w)
 * @param z of the three corners, in clip space with OpenGL's depth range
 * @param edges the line opposite each corner, positive on the inside
 */
public record ScreenFace(List<Vector3> corners, Vector3 z, List<Vector3> edges, double determinant) {
    static ScreenFace of(List<Vector3> corners, Vector3 z) {
        double determinant = corners.get(0).dot(corners.get(1).cross(corners.get(2)));
        double sign = Math.signum(determinant);
        return new ScreenFace(
                corners,
                z,
                List.of(
                        corners.get(1).cross(corners.get(2)).times(sign),
                        corners.get(2).cross(corners.get(0)).times(sign),
                        corners.get(0).cross(corners.get(1)).times(sign)),
                determinant);
    }

    static ScreenFace of(Scene scene, int triangle, double[] matrix, View view) {
        Vector3 a = scene.position(scene.vertex(triangle, 0));
        Vector3 b = scene.position(scene.vertex(triangle, 1));
        Vector3 c = scene.position(scene.vertex(triangle, 2));
        return of(
                List.of(project(a, matrix, view), project(b, matrix, view), project(c, matrix, view)),
                new Vector3(row(matrix, 2, a), row(matrix, 2, b), row(matrix, 2, c)));
    }

    public static List<ScreenFace> allOf(Scene scene, View view) {
        double[] matrix = view.matrixInOpenGlRange();
        return IntStream.range(0, scene.triangleCount())
                .mapToObj(triangle -> of(scene, triangle, matrix, view))
                .toList();
    }

    static Vector3 project(Vector3 point, double[] matrix, View view) {
        double w = row(matrix, 3, point);
        return new Vector3(
                ((row(matrix, 0, point) + w) * view.columns() - w) / 2,
                ((w - row(matrix, 1, point)) * view.rows() - w) / 2,
                w);
    }

    /** Whether a homogeneous point is in the image, or within so many widths of it. */
    public static boolean isOnScreen(Vector3 point, View view, double widths) {
        double border = widths * view.columns();
        return point.z() > 0
                && Math.abs(point.x() / point.z() - (view.columns() - 1) / 2.0) <= view.columns() / 2.0 + border
                && Math.abs(point.y() / point.z() - (view.rows() - 1) / 2.0) <= view.rows() / 2.0 + border;
    }

    private static double row(double[] matrix, int row, Vector3 point) {
        return point.dot(new Vector3(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2])) + matrix[4 * row + 3];
    }

    public Vector3 w() {
        return new Vector3(
                corners.get(0).z(), corners.get(1).z(), corners.get(2).z());
    }

    /** The z / w of its corners. */
    public Vector3 depths() {
        return new Vector3(z.x() / w().x(), z.y() / w().y(), z.z() / w().z());
    }

    /** The triangle between its corners' places on screen, on whichever side of the eye they are. */
    ScreenFace divided(DoubleUnaryOperator snap) {
        return of(
                corners.stream()
                        .map(at -> new Vector3(
                                snap.applyAsDouble(at.x() / at.z()), snap.applyAsDouble(at.y() / at.z()), 1))
                        .toList(),
                depths());
    }

    /** With y upwards, as the contract has it. */
    public boolean isClockwise() {
        return determinant > 0;
    }

    /** Its z / w at a pixel (column, row, 1) is the dot product with this. */
    public Vector3 depthPlane() {
        return edges.get(0)
                .times(z.x())
                .plus(edges.get(1).times(z.y()))
                .plus(edges.get(2).times(z.z()))
                .times(1 / Math.abs(determinant));
    }

    /** The barycentric coordinates in space of the point at a pixel, each divided by that point's w. */
    Vector3 weightsAt(Vector3 pixel) {
        return new Vector3(
                        edges.get(0).dot(pixel),
                        edges.get(1).dot(pixel),
                        edges.get(2).dot(pixel))
                .times(1 / Math.abs(determinant));
    }

    /** How far a pixel is inside the nearest of its edges' lines; negative outside. */
    public double clearanceAt(Vector3 pixel) {
        double clearance = Double.POSITIVE_INFINITY;
        for (Vector3 edge : edges) {
            clearance = Math.min(clearance, edge.dot(pixel) / slopeOf(edge));
        }
        return clearance;
    }

    /** Of a linear function on screen, for each pixel. */
    public static double slopeOf(Vector3 function) {
        return Math.sqrt(function.x() * function.x() + function.y() * function.y());
    }

    public static double least(Vector3 values) {
        return Math.min(values.x(), Math.min(values.y(), values.z()));
    }

    public static double most(Vector3 values) {
        return -least(values.times(-1));
    }
}
