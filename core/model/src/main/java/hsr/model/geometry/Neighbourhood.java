package hsr.model.geometry;

import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.View;
import org.jspecify.annotations.Nullable;

/**
 * A sample's position on screen, and the way that it goes for a step of one sample across and down the image. It turns
 * short ways on screen into samples of the image, which a lens stretches. It is rounded, and for measuring only.
 */
public record Neighbourhood(double column, double row, Step across, Step down) {
    public record Step(double x, double y) {
        private static final Step ACROSS = new Step(1, 0);
        private static final Step DOWN = new Step(0, 1);

        private double squared() {
            return x * x + y * y;
        }

        private double cross(Step other) {
            return x * other.y - y * other.x;
        }
    }

    /** Where nothing is stretched. */
    static Neighbourhood plain(double column, double row) {
        return new Neighbourhood(column, row, Step.ACROSS, Step.DOWN);
    }

    /** Null for a sample that has no sight line. */
    public static @Nullable Neighbourhood of(View view, SamplePositions positions, int column, int row) {
        Position at = positions.of(column, row);
        if (at == null) {
            return null;
        }
        Step across = stepFrom(
                at,
                column > 0 ? positions.of(column - 1, row) : null,
                column + 1 < view.columns() ? positions.of(column + 1, row) : null);
        Step down = stepFrom(
                at,
                row > 0 ? positions.of(column, row - 1) : null,
                row + 1 < view.rows() ? positions.of(column, row + 1) : null);
        // With neighbours along only one axis, the other is taken to be stretched alike.
        across = across == null && down != null ? new Step(down.y, -down.x) : across;
        down = down == null && across != null ? new Step(-across.y, across.x) : down;
        return across == null || down == null || across.cross(down) == 0
                ? plain(at.column(), at.row())
                : new Neighbourhood(at.column(), at.row(), across, down);
    }

    /** The shorter one, so that where the stretch grows fast, as before a fold, no way seems shorter than it is. */
    private static @Nullable Step stepFrom(Position at, @Nullable Position before, @Nullable Position after) {
        Step in = before == null ? null : new Step(at.column() - before.column(), at.row() - before.row());
        Step out = after == null ? null : new Step(after.column() - at.column(), after.row() - at.row());
        return in == null || (out != null && out.squared() < in.squared()) ? out : in;
    }

    /** The position of a point of the image that is a part of a sample away. */
    public Position at(double right, double below) {
        return new Position(column + right * across.x + below * down.x, row + right * across.y + below * down.y);
    }

    /** A way on screen, in samples of the image. */
    Step inImage(double x, double y) {
        Step way = new Step(x, y);
        double area = across.cross(down);
        return new Step(way.cross(down) / area, across.cross(way) / area);
    }

    /** The most that a linear function with these slopes on screen changes for each sample of the image. */
    double steepness(double perColumn, double perRow) {
        // A sliver's slope may overflow, and must not meet a 0.
        return Double.isFinite(perColumn) && Double.isFinite(perRow)
                ? Math.hypot(perColumn * across.x + perRow * across.y, perColumn * down.x + perRow * down.y)
                : Double.POSITIVE_INFINITY;
    }
}
