package hsr.model.geometry;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.screen.ScreenTransform;

/**
 * The last tier of {@link Barycentrics}. The edge functions are worked out exactly and rounded once, near the sample
 * asked for, so slivers and corners behind the eye lose no digits.
 */
final class ExactBarycentrics {
    /** Beyond this ratio of an edge function's terms to the sum of all three, too many digits cancel. */
    private static final double MOST_CANCELLATION = 64;

    /** Where an approximate algorithm shows a triangle whose plane the sight line never meets. */
    private static final Vector3 NO_POINT = new Vector3(Double.NaN, Double.NaN, Double.NaN);

    /** The three edge functions, scaled so that their sum is 1 at one place on screen. */
    private record Fit(double column, double row, Vector3 value, Vector3 perColumn, Vector3 perRow) {}

    private final Scene scene;
    private final ScreenTransform transform;
    private final RecentFits<Fit> fits = new RecentFits<>();

    ExactBarycentrics(Scene scene, ScreenTransform transform) {
        this.scene = scene;
        this.transform = transform;
    }

    void startRow(int row) {
        fits.startRow(row);
    }

    /** The weights of corners 0, 1 and 2 at a place on screen that the triangle covers. They sum to 1. */
    Vector3 at(int triangle, double column, double row) {
        Fit fit = fits.get(triangle);
        if (fit != null) {
            Vector3 across = fit.perColumn.times(column - fit.column);
            Vector3 down = fit.perRow.times(row - fit.row);
            Vector3 edges = fit.value.plus(across).plus(down).max(Vector3.ZERO);
            double terms = 1 + sumOfSizes(across) + sumOfSizes(down);
            if (Double.isFinite(terms) && terms <= MOST_CANCELLATION * sumOfSizes(edges)) {
                return edges.times(1 / sumOfSizes(edges));
            }
        }
        fit = fit(triangle, column, row);
        fits.put(triangle, fit);
        return fit.value;
    }

    private Fit fit(int triangle, double column, double row) {
        ExactVector a = corner(triangle, 0);
        ExactVector b = corner(triangle, 1);
        ExactVector c = corner(triangle, 2);
        ExactVector first = b.cross3(c);
        ExactVector second = c.cross3(a);
        ExactVector third = a.cross3(b);
        ExactVector sample = ExactVector.of(column, row, 1, 0);
        Dyadic atFirst = first.dot(sample);
        Dyadic atSecond = second.dot(sample);
        Dyadic atThird = third.dot(sample);
        Dyadic sum = atFirst.plus(atSecond).plus(atThird);
        if (sum.signum() == 0) {
            return new Fit(column, row, NO_POINT, NO_POINT, NO_POINT);
        }
        return new Fit(
                column,
                row,
                over(atFirst, atSecond, atThird, sum),
                over(first.x(), second.x(), third.x(), sum),
                over(first.y(), second.y(), third.y(), sum));
    }

    /** Its column and row, each times w, and w. */
    private ExactVector corner(int triangle, int corner) {
        ExactVector onScreen = transform.exact(Vertex.exactOf(scene, scene.vertex(triangle, corner)));
        return new ExactVector(onScreen.x(), onScreen.y(), onScreen.w(), Dyadic.ZERO);
    }

    private static Vector3 over(Dyadic x, Dyadic y, Dyadic z, Dyadic divisor) {
        return new Vector3(x.over(divisor), y.over(divisor), z.over(divisor));
    }

    private static double sumOfSizes(Vector3 vector) {
        return Math.abs(vector.x()) + Math.abs(vector.y()) + Math.abs(vector.z());
    }
}
