package hsr.model.geometry;

import hsr.model.exact.ExactVector;
import hsr.model.screen.LinearOnScreen;
import hsr.model.screen.ScreenLine;
import hsr.model.screen.ScreenTransform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A triangle as exact linear forms on screen, which need no clipping and hold at any position. Threads may race; they
 * store equal values.
 */
public final class TriangleForms {
    /** {@code perColumn · column + perRow · row + offset}. Each is within 4u, but for underflow and overflow. */
    public record Rounded(double perColumn, double perRow, double offset) {}

    /** Each is at least 0 on the side that is in view. */
    private record Clipping(ScreenLine near, ScreenLine far) {}

    private final List<ScreenLine> edges;
    private final ExactVector plane;
    private final ScreenTransform transform;
    private @Nullable Clipping clipping;
    private @Nullable Rounded depth;

    /** From corners in homogeneous screen coordinates. */
    TriangleForms(ExactVector a, ExactVector b, ExactVector c, ScreenTransform transform) {
        this.transform = transform;
        edges = List.of(ScreenLine.through(a, b), ScreenLine.through(b, c), ScreenLine.through(c, a));
        plane = ExactVector.cross(a, b, c);
    }

    /** 1 if it appears anticlockwise, -1 if clockwise, 0 if it is edge-on or has no area. */
    int winding() {
        // This is the determinant of the corners' (column, row, w), and rows run downwards.
        return -plane.z().signum();
    }

    /** Whether the sight line through a position meets it in front of the eye, at any depth. */
    boolean covers(double column, double row) {
        int sign = -winding();
        return sign != 0
                && edges.get(0).signAt(column, row) == sign
                && edges.get(1).signAt(column, row) == sign
                && edges.get(2).signAt(column, row) == sign;
    }

    /** Whether it does so between the near and far planes. */
    public boolean coversInView(double column, double row) {
        if (!covers(column, row)) {
            return false;
        }
        Clipping known = clipping;
        if (known == null) {
            known = new Clipping(
                    ScreenLine.whereNearer(ExactVector.of(0, 0, 1, -transform.nearDepth), plane),
                    ScreenLine.whereNearer(plane, ExactVector.of(0, 0, 1, -transform.farDepth)));
            clipping = known;
        }
        return known.near.signAt(column, row) >= 0 && known.far.signAt(column, row) >= 0;
    }

    /** Of edge 0, 1 or 2: positive inside, with coefficients of at most 1 in size. */
    public Rounded edge(int edge) {
        ScreenLine line = edges.get(edge);
        int sign = -winding();
        return new Rounded(sign * line.roundedA, sign * line.roundedB, sign * line.roundedC);
    }

    public Rounded depth() {
        Rounded known = depth;
        if (known == null) {
            LinearOnScreen fit = LinearOnScreen.of(plane, 0, 0);
            known = new Rounded(fit.perColumn(), fit.perRow(), fit.value());
            depth = known;
        }
        return known;
    }

    List<ScreenLine> edges() {
        return edges;
    }

    /** In homogeneous screen coordinates. */
    ExactVector plane() {
        return plane;
    }
}
