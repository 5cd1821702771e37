package hsr.grading.pack;

import hsr.checking.scenes.Sketch;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * A triangle in homogeneous screen coordinates, in which pixel centres are whole numbers and rows count downwards. It
 * is in plain doubles, which the pack's scenes allow.
 *
 * @param corners each as (column · w, row · w, w)
 * @param z of the three corners, in clip space
 * @param edges the line opposite each corner, positive on the inside
 */
public record ScreenFace(List<Vector3> corners, Vector3 z, List<Vector3> edges, double determinant) {
    static ScreenFace of(List<Vector3> corners, Vector3 z) {
        double determinant = corners.get(0).dot(corners.get(1).cross(corners.get(2)));
        return new ScreenFace(
                corners,
                z,
                IntStream.range(0, 3)
                        .mapToObj(k -> corners.get((k + 1) % 3)
                                .cross(corners.get((k + 2) % 3))
                                .times(Math.signum(determinant)))
                        .toList(),
                determinant);
    }

    public static List<ScreenFace> allOf(Scene scene, View view) {
        double[] matrix = view.matrix();
        List<ScreenFace> faces = new ArrayList<>();
        for (List<Vector3> points : Sketch.of(scene).faces()) {
            faces.add(of(
                    points.stream()
                            .map(point -> {
                                double w = row(matrix, 3, point);
                                return new Vector3(
                                        ((row(matrix, 0, point) + w) * view.columns() - w) / 2,
                                        ((w - row(matrix, 1, point)) * view.rows() - w) / 2,
                                        w);
                            })
                            .toList(),
                    new Vector3(
                            row(matrix, 2, points.get(0)),
                            row(matrix, 2, points.get(1)),
                            row(matrix, 2, points.get(2)))));
        }
        return faces;
    }

    private static double row(double[] matrix, int row, Vector3 point) {
        return point.dot(new Vector3(matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2])) + matrix[4 * row + 3];
    }

    Vector3 w() {
        return new Vector3(
                corners.get(0).z(), corners.get(1).z(), corners.get(2).z());
    }

    /** The z / w of its corners. */
    Vector3 depths() {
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
    boolean isClockwise() {
        return determinant > 0;
    }

    /** Its z / w at a pixel (column, row, 1) is the dot product with this. */
    Vector3 depthPlane() {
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
    double clearanceAt(Vector3 pixel) {
        return edges.stream()
                .mapToDouble(edge -> edge.dot(pixel) / slopeOf(edge))
                .min()
                .orElseThrow();
    }

    /** Of a linear function on screen, for each pixel. */
    static double slopeOf(Vector3 function) {
        return Math.sqrt(function.x() * function.x() + function.y() * function.y());
    }

    static double least(Vector3 values) {
        return Math.min(values.x(), Math.min(values.y(), values.z()));
    }

    static double most(Vector3 values) {
        return -least(values.times(-1));
    }
}
