package hsr.model.screen;

import static hsr.model.filter.Rounding.TINY;
import static hsr.model.filter.Rounding.UNIT;

import hsr.model.DepthRange;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.exact.Unrounded;
import hsr.model.filter.ExactWork;
import hsr.model.filter.Rounding;

/** Takes points from the world to the screen, in doubles with error bounds or exactly. Immutable. */
public final class ScreenTransform {
    /** One bit for each of the view's six planes that a point is certainly outside. */
    public static final int OUTSIDE = 0x3F;

    /** Those of the four side planes. */
    public static final int OFF_SCREEN = 0x0F;

    /** The point may be outside the near or far plane. */
    public static final int MAYBE_CLIPPED = 0x40;

    /** The point may be outside one of the four side planes. */
    public static final int MAYBE_OFF_SCREEN = 0x80;

    /** The point may be behind the eye, or its doubles are too far off to be of use. */
    public static final int UNPLACED = 0x100;

    /** The point's x and y on screen are exact multiples of {@code 1 / GRID}, and no larger than an image can be. */
    public static final int ON_GRID = 0x200;

    public static final int GRID = 256;

    /** A row times a point rounds each term at most 4 times. Twice that also covers sums such as {@code w - x}. */
    private static final double ROW_ERROR = 8 * UNIT;

    private static final double WORST_ERROR = 0x1p-16;

    public final int columns;
    public final int rows;

    /** The matrix, with its third row negated in a reversed view. */
    private final Row xRow;

    private final Row yRow;
    private final Row zRow;
    private final Row wRow;

    /** The sizes of the entries: the larger of the first two rows, then the third and the fourth. */
    private final Row xySizes;

    private final Row zSizes;
    private final Row wSizes;

    private final double halfWidth;
    private final double halfHeight;
    private final double halfSide;
    public final double nearDepth;
    public final double farDepth;
    private final ExactVector[] exactRows;

    private record Row(double a, double b, double c, double d) {
        double times(double x, double y, double z) {
            return a * x + b * y + c * z + d;
        }

        double unroundedTimes(double x, double y, double z) {
            return Unrounded.plus(
                    Unrounded.plus(Unrounded.times(a, x), Unrounded.times(b, y)),
                    Unrounded.plus(Unrounded.times(c, z), d));
        }

        Row largerSizes(Row other) {
            return new Row(
                    Math.max(Math.abs(a), Math.abs(other.a)),
                    Math.max(Math.abs(b), Math.abs(other.b)),
                    Math.max(Math.abs(c), Math.abs(other.c)),
                    Math.max(Math.abs(d), Math.abs(other.d)));
        }

        /** For a row of sizes. */
        double errorAt(double x, double y, double z, double pointError) {
            double bound = ROW_ERROR * times(Math.abs(x), Math.abs(y), Math.abs(z)) + TINY;
            return pointError == 0 ? bound : bound + 1.001 * pointError * (a + b + c);
        }
    }

    public ScreenTransform(View view) {
        columns = view.columns();
        rows = view.rows();
        halfWidth = columns / 2.0;
        halfHeight = rows / 2.0;
        halfSide = Math.max(halfWidth, halfHeight);
        double[] m = view.matrix();
        DepthRange range = view.depthRange();
        for (int k = 8; k < 12; k++) {
            m[k] *= range.direction();
        }
        nearDepth = range.nearDepth();
        farDepth = range.farDepth();
        xRow = new Row(m[0], m[1], m[2], m[3]);
        yRow = new Row(m[4], m[5], m[6], m[7]);
        zRow = new Row(m[8], m[9], m[10], m[11]);
        wRow = new Row(m[12], m[13], m[14], m[15]);
        xySizes = xRow.largerSizes(yRow);
        zSizes = zRow.largerSizes(zRow);
        wSizes = wRow.largerSizes(wRow);
        ExactVector w = ExactVector.rowOf(m, 3);
        exactRows = new ExactVector[] {
            ExactVector.rowOf(m, 0).times(columns / 2.0).plus(w.times((columns - 1) / 2.0)),
            ExactVector.rowOf(m, 1).times(-rows / 2.0).plus(w.times((rows - 1) / 2.0)),
            ExactVector.rowOf(m, 2),
            w
        };
    }

    /** Projects a point that is within {@code error} of the given one, but for its row, and returns its flags. */
    public int project(double px, double py, double pz, double error, ScreenPoint out) {
        double x = xRow.times(px, py, pz);
        double y = yRow.times(px, py, pz);
        double z = zRow.times(px, py, pz);
        double w = wRow.times(px, py, pz);
        double xyError = xySizes.errorAt(px, py, pz, error);
        double zError = zSizes.errorAt(px, py, pz, error);
        double wError = wSizes.errorAt(px, py, pz, error);

        // x / w is off by at most (xError + |x / w| wError) / (w - wError), which is under 4/3 of that over w. Tripling
        // it, with 1 added to |x / w|, leaves 13u (1 + |x / w|) for the rounding below, since wError is at least 8u w.
        double inverse = 1 / w;
        double across = x * inverse;
        double down = y * inverse;
        double reach = 1 + Math.max(Math.abs(across), Math.abs(down));
        out.x = (1 + across) * halfWidth - 0.5;
        out.y = (1 - down) * halfHeight - 0.5;
        out.depth = z * inverse;
        out.isOnGrid = false;
        out.error = 3 * (xyError + reach * wError) * inverse * halfSide;
        out.depthError = 3 * (zError + (1 + Math.abs(out.depth)) * wError) * inverse;
        boolean placed = w > 4 * wError && out.error < WORST_ERROR && out.depthError < WORST_ERROR;

        return flagsOf(x, y, z, w, xyError + wError, zError + wError) | (placed ? 0 : UNPLACED);
    }

    /** For a caller that cannot divide by {@code w}. */
    public ClipPoint clip(double px, double py, double pz) {
        return new ClipPoint(
                xRow.times(px, py, pz),
                yRow.times(px, py, pz),
                zRow.times(px, py, pz),
                wRow.times(px, py, pz),
                xySizes.errorAt(px, py, pz, 0),
                zSizes.errorAt(px, py, pz, 0),
                wSizes.errorAt(px, py, pz, 0));
    }

    private int flagsOf(double x, double y, double z, double w, double sideDoubt, double depthDoubt) {
        double beyondNear = z - nearDepth * w;
        double beforeFar = farDepth * w - z;
        if (w - Math.max(Math.abs(x), Math.abs(y)) > sideDoubt && Math.min(beyondNear, beforeFar) > depthDoubt) {
            return 0;
        }

        return (w + x < -sideDoubt ? 1 : 0)
                | (w - x < -sideDoubt ? 2 : 0)
                | (w + y < -sideDoubt ? 4 : 0)
                | (w - y < -sideDoubt ? 8 : 0)
                | (beyondNear < -depthDoubt ? 16 : 0)
                | (beforeFar < -depthDoubt ? 32 : 0)
                | (Math.min(beyondNear, beforeFar) > depthDoubt ? 0 : MAYBE_CLIPPED)
                | MAYBE_OFF_SCREEN;
    }

    /**
     * If a placed vertex lies exactly on the grid, makes its position exact and returns true. Scenes that are drawn to
     * the pixel have such vertices, and samples on their edges can then be decided in whole numbers.
     */
    public boolean snapToGrid(double px, double py, double pz, ScreenPoint point) {
        double column = Math.rint(point.x * GRID) / GRID;
        double row = Math.rint(point.y * GRID) / GRID;
        if (Math.abs(column - point.x) + Math.abs(row - point.y) > 2 * point.error
                || Math.abs(column) + Math.abs(row) > 2 * View.MOST_SAMPLES_A_SIDE) {
            return false;
        }
        // Each side of column = (1 + x / w) columns / 2 - 1/2, and of the like for the row, times 2w.
        double w = wRow.unroundedTimes(px, py, pz);
        point.isOnGrid = Unrounded.times(2 * column + 1 - columns, w)
                        == Unrounded.times(columns, xRow.unroundedTimes(px, py, pz))
                && Unrounded.times(rows - 1 - 2 * row, w) == Unrounded.times(rows, yRow.unroundedTimes(px, py, pz));
        if (point.isOnGrid) {
            point.x = column;
            point.y = row;
        }
        return point.isOnGrid;
    }

    /** Projects a point that is in front of the eye, but for its row, where the doubles will not do. */
    public void placeExactly(ExactVector world, ScreenPoint out) {
        ExactWork.count();
        ExactVector exact = exact(world);
        out.isOnGrid = false;
        out.x = exact.x().over(exact.w());
        out.y = exact.y().over(exact.w());
        out.depth = exact.z().over(exact.w());
        out.error = 8 * UNIT * Rounding.largest(out.x, out.y, 1);
        out.depthError = 8 * UNIT * Math.max(Math.abs(out.depth), 1);
    }

    /** Homogeneous screen coordinates: column, row and depth, each times {@code w}. */
    public ExactVector exact(ExactVector world) {
        return new ExactVector(
                exactRows[0].dot(world), exactRows[1].dot(world), exactRows[2].dot(world), exactRows[3].dot(world));
    }

    /** A column of the inverse of the matrix behind {@link #exact}, times its {@link #determinant}. */
    public ExactVector inverseColumn(int index) {
        return ExactVector.inverseColumn(exactRows, index);
    }

    public Dyadic determinant() {
        return inverseColumn(0).dot(exactRows[0]);
    }

    /** The plane through the eye and a line on screen, which is positive to its right. */
    public ExactVector planeOfColumn(double column) {
        return exactRows[0].minus(exactRows[3].times(column));
    }

    /** The plane through the eye and a line on screen, which is positive below it. */
    public ExactVector planeOfRow(double row) {
        return exactRows[1].minus(exactRows[3].times(row));
    }

    /** The first column to the right of a point in front of the eye, held to the image. */
    public int exactColumn(ExactVector point) {
        return exactCeiling(point, exactRows[0], columns);
    }

    /** The first row below a point in front of the eye, held to the image. */
    public int exactRow(ExactVector point) {
        return exactCeiling(point, exactRows[1], rows);
    }

    private int exactCeiling(ExactVector point, ExactVector axis, int most) {
        ExactWork.count();
        return axis.dot(point).ceilingOver(exactRows[3].dot(point), most);
    }

    /**
     * The ceiling of the true value, held between 0 and {@code most}; or -1 if the error leaves it open. The error must
     * have 2u to spare.
     */
    public static int certainCeiling(double value, double error, int most) {
        ExactWork.ask();
        double ceiling = Math.ceil(value);
        if (Math.abs(ceiling - value - 0.5) < 0.5 - error) {
            return Math.max(0, Math.min(most, (int) ceiling));
        }
        return value < -error ? 0 : value - error > most ? most : -1;
    }

    /** The ceiling of an exact value, held between 0 and {@code most}. */
    public static int ceiling(double value, int most) {
        return Math.max(0, Math.min(most, (int) Math.ceil(value)));
    }
}
