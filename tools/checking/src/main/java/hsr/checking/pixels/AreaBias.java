package hsr.checking.pixels;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;

/**
 * What PyTorch3D does to a triangle's depths in a parallel view. It divides the barycentric weights by {@code A +
 * 1e-8}, where A is twice the area on its screen, positive if anticlockwise. So they add up to {@code A / (A + 1e-8)},
 * and each distance from the eye is multiplied by that. In a perspective view it normalises the weights again, which
 * cancels the factor.
 *
 * @param least the factor, which is known only as well as floats hold the corners
 */
record AreaBias(double least, double most) {
    private static final AreaBias NONE = new AreaBias(1, 1);
    private static final double EPSILON = 1e-8;

    /** The rounding of a float coordinate through two transforms, as a fraction of the terms that make it up. */
    private static final double FLOAT_ERROR = 0x1p-22;

    /** On PyTorch3D's screen, whose short side runs from -1 to 1. */
    private record Coordinate(double value, double error) {}

    static AreaBias of(Scene scene, View view, int triangle) {
        double[] matrix = view.matrix();
        double side = Math.min(view.width(), view.height());
        Coordinate[] x = new Coordinate[3];
        Coordinate[] y = new Coordinate[3];
        for (int k = 0; k < 3; k++) {
            Vector3 corner = scene.position(scene.vertex(triangle, k));
            double w = row(matrix, 3, corner, 1).value;
            x[k] = row(matrix, 0, corner, view.width() / side / w);
            y[k] = row(matrix, 1, corner, view.height() / side / w);
        }
        double area = (x[1].value - x[0].value) * (y[2].value - y[0].value)
                - (x[2].value - x[0].value) * (y[1].value - y[0].value);
        double error = 0;
        for (int k = 0; k < 3; k++) {
            error += x[k].error * Math.abs(y[(k + 1) % 3].value - y[(k + 2) % 3].value)
                    + y[k].error * Math.abs(x[(k + 1) % 3].value - x[(k + 2) % 3].value);
        }
        // PyTorch3D skips a triangle of no more than this area. If floats leave even that open, nothing is known.
        if (!(Math.abs(area) - error > EPSILON)) {
            return NONE;
        }
        return new AreaBias(factor(area - error), factor(area + error));
    }

    private static double factor(double area) {
        return area / (area + EPSILON);
    }

    private static Coordinate row(double[] matrix, int row, Vector3 point, double scale) {
        double a = matrix[4 * row] * point.x();
        double b = matrix[4 * row + 1] * point.y();
        double c = matrix[4 * row + 2] * point.z();
        double d = matrix[4 * row + 3];
        double size = Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d);
        return new Coordinate(scale * (a + b + c + d), FLOAT_ERROR * Math.abs(scale) * size);
    }
}
