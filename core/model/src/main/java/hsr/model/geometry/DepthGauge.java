package hsr.model.geometry;

import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.screen.LinearOnScreen;
import hsr.model.screen.ScreenTransform;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Measures depths and distances in a finished image. Each triangle's plane is worked out exactly and rounded once, near
 * the sample asked for, so values are good to nearly all digits at any scale. They decide nothing.
 */
public final class DepthGauge {
    private final Scene scene;
    private final View view;
    private final IdImage triangles;
    private final SamplePositions positions;
    private final ScreenTransform transform;
    private final SightLines lines;
    private final @Nullable LinearOnScreen[] depths;
    private final @Nullable LinearOnScreen[] inverseWs;

    public DepthGauge(Scene scene, View view, IdImage triangles) {
        this(scene, view, SamplePositions.GRID, triangles);
    }

    public DepthGauge(Scene scene, View view, SamplePositions positions, IdImage triangles) {
        this.positions = positions;
        this.scene = scene;
        this.view = view;
        this.triangles = triangles;
        transform = new ScreenTransform(view);
        lines = new SightLines(view);
        depths = new LinearOnScreen[scene.triangleCount()];
        inverseWs = new LinearOnScreen[scene.triangleCount()];
    }

    /** Whether the eye is at infinity. Distances are then taken from the near plane. */
    public boolean isParallel() {
        return lines.isParallel();
    }

    /** {@code z / w} as the matrix gives it, at a sample where something is seen. */
    public double depth(int column, int row) {
        return depthInView(triangles.get(column, row), positionOf(column, row))
                        * view.depthRange().direction()
                + 0.0;
    }

    /** The distance along the view's axis, at a sample where something is seen. */
    public double axialDistance(int column, int row) {
        return axialDistance(triangles.get(column, row), positionOf(column, row));
    }

    /** The distance along the sight line, at a sample where something is seen. */
    public double range(int column, int row) {
        Position at = positionOf(column, row);
        return axialDistance(triangles.get(column, row), at) * lines.rangePerDistance(at.column(), at.row());
    }

    private Position positionOf(int column, int row) {
        return Objects.requireNonNull(positions.of(column, row));
    }

    private double axialDistance(int triangle, Position at) {
        return isParallel()
                ? lines.distanceAt(at.column(), at.row(), depthInView(triangle, at))
                : lines.distanceAtW(1 / interpolate(inverseWs, corner -> Dyadic.ONE, triangle, at));
    }

    private double depthInView(int triangle, Position at) {
        return Math.max(
                transform.nearDepth, Math.min(transform.farDepth, interpolate(depths, ExactVector::z, triangle, at)));
    }

    /** A quantity of the triangle's corners, over w, which makes it linear on screen. */
    private double interpolate(
            @Nullable LinearOnScreen[] fitted, Function<ExactVector, Dyadic> quantity, int triangle, Position at) {
        double column = at.column();
        double row = at.row();
        LinearOnScreen fit = fitted[triangle];
        if (fit == null || !fit.isSharpAt(column, row)) {
            ExactVector[] corners = new ExactVector[3];
            for (int k = 0; k < 3; k++) {
                ExactVector corner = transform.exact(Vertex.exactOf(scene, scene.vertex(triangle, k)));
                corners[k] = new ExactVector(corner.x(), corner.y(), quantity.apply(corner), corner.w());
            }
            fit = LinearOnScreen.of(ExactVector.cross(corners[0], corners[1], corners[2]), column, row);
            fitted[triangle] = fit;
        }
        return fit.at(column, row);
    }
}
