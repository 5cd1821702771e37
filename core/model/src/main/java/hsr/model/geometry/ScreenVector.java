package hsr.model.geometry;

import hsr.model.View;
import hsr.model.exact.ExactVector;
import hsr.model.filter.Rounding;
import java.util.stream.Stream;

/** A homogeneous vector that is linear on screen, in doubles. Places count from the image's middle. */
final class ScreenVector {
    /** Each part is within 1.01u of the exact one, but for underflow. */
    record Rounded(double x, double y, double z, double w) {
        static Rounded of(ExactVector exact, int scale) {
            return new Rounded(
                    exact.x().rounded(scale),
                    exact.y().rounded(scale),
                    exact.z().rounded(scale),
                    exact.w().rounded(scale));
        }

        double dot(double a, double b, double c) {
            return a * x + b * y + c * z;
        }

        double dot(double a, double b, double c, double d) {
            return (a * x + b * y) + (c * z + d * w);
        }

        /** Adds the sizes of another's parts, times a factor. */
        Rounded plusSizes(Rounded other, double factor) {
            return new Rounded(
                    x + factor * Math.abs(other.x),
                    y + factor * Math.abs(other.y),
                    z + factor * Math.abs(other.z),
                    w + factor * Math.abs(other.w));
        }

        Rounded sizes() {
            double least = RoundedTriangle.LEAST_SIZE;
            return new Rounded(least, least, least, least).plusSizes(this, 1);
        }
    }

    final Rounded perColumn;
    final Rounded perRow;
    final Rounded middle;

    /** Bounds the sum of the three terms' sizes, anywhere in the image. */
    final Rounded sizes;

    /** The largest of the first three. */
    final double largestSize;

    /** It is {@code column · perColumn + row · perRow + atZero}, divided by two to the scale. */
    ScreenVector(View view, ExactVector perColumn, ExactVector perRow, ExactVector atZero, int scale) {
        this.perColumn = Rounded.of(perColumn, scale);
        this.perRow = Rounded.of(perRow, scale);
        middle = Rounded.of(
                atZero.plus(perColumn.times(view.columns() / 2.0)).plus(perRow.times(view.rows() / 2.0)), scale);
        sizes = middle.sizes()
                .plusSizes(this.perColumn.sizes(), view.columns() / 2.0)
                .plusSizes(this.perRow.sizes(), view.rows() / 2.0);
        largestSize = Rounding.largest(sizes.x, sizes.y, sizes.z);
    }

    /** The scale that takes the largest part to about 1. */
    static int scaleOf(ExactVector... vectors) {
        return Stream.of(vectors)
                .mapToInt(vector ->
                        Math.max(vector.directionMagnitude(), vector.w().magnitude()))
                .max()
                .orElseThrow();
    }

    /** What {@link #sizes} has to be multiplied by at a place that may be outside the image. */
    static double reachOf(double column, double row, double halfColumns, double halfRows) {
        double across = Math.abs(column - halfColumns);
        double down = Math.abs(row - halfRows);
        return across <= halfColumns && down <= halfRows ? 1 : Math.max(across / halfColumns, down / halfRows);
    }
}
