package hsr.model.geometry;

import static hsr.model.geometry.Rounding.TINY;
import static hsr.model.geometry.Rounding.UNIT;

import hsr.model.DepthRange;
import hsr.model.View;
import java.util.Arrays;

/** Takes points from the world to the screen, in doubles with error bounds or exactly. Immutable. */
final class Lens {
    /** One bit for each of the view's six planes that a point is certainly outside. */
    static final int OUTSIDE = 0x3F;

    /** The point may be outside the near or far plane. */
    static final int MAYBE_CLIPPED = 0x40;

    /** The point may be outside one of the four side planes. */
    static final int MAYBE_OFF_SCREEN = 0x80;

    /** The point may be behind the eye, or its doubles are too far off to be of use. */
    static final int UNPLACED = 0x100;

    /** A row times a point rounds each term at most 4 times. Twice that also covers sums such as {@code w - x}. */
    private static final double ROW_ERROR = 8 * UNIT;

    private static final double WORST_ERROR = 0x1p-16;

    final int columns;
    final int rows;

    /** The matrix, with its third row negated in a reversed view. */
    private final double[] m;

    /** The sizes of the entries: the larger of the first two rows, then the third and the fourth. */
    private final double[] sizes = new double[12];

    final double nearDepth;
    final double farDepth;
    private final ExactVector[] exactRows;

    Lens(View view) {
        columns = view.columns();
        rows = view.rows();
        m = view.matrix();
        DepthRange range = view.depthRange();
        for (int k = 8; k < 12; k++) {
            m[k] *= range.direction();
        }
        nearDepth = range.nearDepth();
        farDepth = range.farDepth();
        Arrays.setAll(sizes, k -> Math.max(Math.abs(m[k + 4]), k < 4 ? Math.abs(m[k]) : 0));
        ExactVector w = ExactVector.rowOf(m, 3);
        exactRows = new ExactVector[] {
            ExactVector.rowOf(m, 0).times(columns / 2.0).plus(w.times((columns - 1) / 2.0)),
            ExactVector.rowOf(m, 1).times(-rows / 2.0).plus(w.times((rows - 1) / 2.0)),
            ExactVector.rowOf(m, 2),
            w
        };
    }

    /** Projects a point that is within {@code error} of the given one, but for its row, and returns its flags. */
    int project(double px, double py, double pz, double error, ScreenPoint out) {
        double x = m[0] * px + m[1] * py + m[2] * pz + m[3];
        double y = m[4] * px + m[5] * py + m[6] * pz + m[7];
        double z = m[8] * px + m[9] * py + m[10] * pz + m[11];
        double w = m[12] * px + m[13] * py + m[14] * pz + m[15];
        double xyError = rowError(0, px, py, pz, error);
        double zError = rowError(4, px, py, pz, error);
        double wError = rowError(8, px, py, pz, error);

        // x / w is off by at most (xError + |x / w| wError) / (w - wError), which is under 4/3 of that over w. Tripling
        // it, with 1 added to |x / w|, leaves 13u (1 + |x / w|) for the rounding below, since wError is at least 8u w.
        double inverse = 1 / w;
        double across = x * inverse;
        double down = y * inverse;
        double reach = 1 + Math.max(Math.abs(across), Math.abs(down));
        out.x = (1 + across) * (columns / 2.0) - 0.5;
        out.y = (1 - down) * (rows / 2.0) - 0.5;
        out.depth = z * inverse;
        out.error = 3 * (xyError + reach * wError) * inverse * (Math.max(columns, rows) / 2.0);
        out.depthError = 3 * (zError + (1 + Math.abs(out.depth)) * wError) * inverse;
        boolean placed = w > 4 * wError && out.error < WORST_ERROR && out.depthError < WORST_ERROR;

        double sideDoubt = xyError + wError;
        double depthDoubt = zError + wError;
        double beyondNear = z - nearDepth * w;
        double beforeFar = farDepth * w - z;
        if (w - Math.max(Math.abs(x), Math.abs(y)) > sideDoubt && Math.min(beyondNear, beforeFar) > depthDoubt) {
            return placed ? 0 : UNPLACED;
        }
        return (w + x < -sideDoubt ? 1 : 0)
                | (w - x < -sideDoubt ? 2 : 0)
                | (w + y < -sideDoubt ? 4 : 0)
                | (w - y < -sideDoubt ? 8 : 0)
                | (beyondNear < -depthDoubt ? 16 : 0)
                | (beforeFar < -depthDoubt ? 32 : 0)
                | (Math.min(beyondNear, beforeFar) > depthDoubt ? 0 : MAYBE_CLIPPED)
                | MAYBE_OFF_SCREEN
                | (placed ? 0 : UNPLACED);
    }

    private double rowError(int at, double x, double y, double z, double pointError) {
        double terms =
                sizes[at] * Math.abs(x) + sizes[at + 1] * Math.abs(y) + sizes[at + 2] * Math.abs(z) + sizes[at + 3];
        double bound = ROW_ERROR * terms + TINY;
        return pointError == 0 ? bound : bound + 1.001 * pointError * (sizes[at] + sizes[at + 1] + sizes[at + 2]);
    }

    /** Projects a point that is in front of the eye, but for its row, from exact numbers if the doubles will not do. */
    void place(Point point, ScreenPoint out) {
        ExactWork.ask();
        if ((project(point.x, point.y, point.z, point.error, out) & UNPLACED) == 0) {
            return;
        }
        ExactWork.count();
        ExactVector exact = exact(point);
        out.x = exact.x().over(exact.w());
        out.y = exact.y().over(exact.w());
        out.depth = exact.z().over(exact.w());
        out.error = 8 * UNIT * Point.largest(out.x, out.y, 1);
        out.depthError = 8 * UNIT * Math.max(Math.abs(out.depth), 1);
    }

    /** Homogeneous screen coordinates: column, row and depth, each times {@code w}. */
    ExactVector exact(Point point) {
        ExactVector world = point.exact();
        return new ExactVector(
                exactRows[0].dot(world), exactRows[1].dot(world), exactRows[2].dot(world), exactRows[3].dot(world));
    }

    /** A column of the inverse of the matrix behind {@link #exact}, times its {@link #determinant}. */
    ExactVector inverseColumn(int index) {
        ExactVector cofactors =
                ExactVector.cross(exactRows[(index + 1) % 4], exactRows[(index + 2) % 4], exactRows[(index + 3) % 4]);
        return cofactors.times(index % 2 == 0 ? 1 : -1);
    }

    Dyadic determinant() {
        return inverseColumn(0).dot(exactRows[0]);
    }

    int exactColumn(Point point) {
        return exactCeiling(point, exactRows[0], columns);
    }

    int exactRow(Point point) {
        return exactCeiling(point, exactRows[1], rows);
    }

    private int exactCeiling(Point point, ExactVector axis, int most) {
        ExactWork.count();
        return axis.dot(point.exact()).ceilingOver(exactRows[3].dot(point.exact()), most);
    }

    /**
     * The ceiling of the true value, held between 0 and {@code most}; or -1 if the error leaves it open. The error must
     * have 2u to spare.
     */
    static int certainCeiling(double value, double error, int most) {
        ExactWork.ask();
        double ceiling = Math.ceil(value);
        if (Math.abs(ceiling - value - 0.5) < 0.5 - error) {
            return Math.max(0, Math.min(most, (int) ceiling));
        }
        return value < -error ? 0 : value - error > most ? most : -1;
    }
}
