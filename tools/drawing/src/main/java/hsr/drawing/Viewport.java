package hsr.drawing;

import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.SightLines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A view in plain doubles, with any section. Their rounding is far below any tolerance. */
final class Viewport {
    /** In pixels: what our own rounding may do on screen. */
    private static final double LEAST_BLUR = 1e-7;

    /** In pixels. Under a lens so strong that a file's rounding is larger, it shows. */
    private static final double MOST_BLUR = 1;

    private final View view;
    private final Frustum frustum;
    private final Row x;
    private final Row y;
    private final Row z;
    private final Row w;

    /** The section, and the near and far planes. */
    private final List<HalfSpace> cutters = new ArrayList<>();

    private final List<HalfSpace> bounds = new ArrayList<>();

    private record Row(Vector3 slope, double offset) {
        double at(Vector3 point) {
            return slope.dot(point) + offset;
        }

        Row plus(double factor, Row other) {
            return new Row(slope.plus(other.slope.times(factor)), offset + factor * other.offset);
        }

        /** How fast this row over the other changes where it has the given value, times the other. */
        double slopeOver(Row other, double value) {
            double dx = slope.x() - value * other.slope.x();
            double dy = slope.y() - value * other.slope.y();
            double dz = slope.z() - value * other.slope.z();
            return Math.sqrt(dx * dx + dy * dy + dz * dz);
        }

        Row times(double factor) {
            return new Row(slope.times(factor), offset * factor);
        }
    }

    Viewport(View view, Optional<Section> section) {
        this.view = view;
        frustum = new Frustum(view);
        double[] m = view.matrix();
        double scale = Math.scalb(
                1.0, -Math.getExponent(Arrays.stream(m).map(Math::abs).max().orElseThrow()));
        IntFunction<Row> rows =
                k -> new Row(new Vector3(m[4 * k], m[4 * k + 1], m[4 * k + 2]), m[4 * k + 3]).times(scale);
        x = rows.apply(0);
        y = rows.apply(1);
        z = rows.apply(2).times(view.depthRange().direction());
        w = rows.apply(3);
        section.ifPresent(plane -> cutters.add(plane.keptSide(frustum)));
        Row near = z.plus(-view.depthRange().nearDepth(), w);
        // What counts as lying in the near plane must still be in front of the eye.

        add(near, nearDistance(view) / 2, cutters);
        add(z.times(-1).plus(view.depthRange().farDepth(), w), Double.POSITIVE_INFINITY, cutters);
        bounds.addAll(cutters);
        Stream.of(w.plus(1, x), w.plus(-1, x), w.plus(1, y), w.plus(-1, y)).forEach(side -> add(side, 0, bounds));
    }

    private static double nearDistance(View view) {
        SightLines lines = new SightLines(view);
        return lines.isParallel()
                ? Double.POSITIVE_INFINITY
                : lines.distanceAt(view.columns() / 2.0, view.rows() / 2.0, lines.nearDepth());
    }

    private static void add(Row row, double mostTolerance, List<HalfSpace> into) {
        double length = row.slope.length();
        // A plane at infinity has all of space on one side.
        into.add(
                Double.isFinite(row.offset / length)
                        ? new HalfSpace(row.slope.unit(), row.offset / length, mostTolerance)
                        : new HalfSpace(Vector3.ZERO, Math.signum(row.offset), 0));
    }

    View view() {
        return view;
    }

    Frustum frustum() {
        return frustum;
    }

    /** The section first, if there is one; then the near and far planes. */
    List<HalfSpace> cutters() {
        return cutters;
    }

    /** What is in view of a polygon or a segment; nothing, if that is less than a segment. */
    List<Vector3> clip(List<Vector3> corners, double tolerance) {
        List<Vector3> inside = corners;
        for (int k = 0; k < bounds.size() && !inside.isEmpty(); k++) {
            inside = bounds.get(k).clip(inside, tolerance);
        }
        for (Vector3 corner : inside) {
            if (!(w.at(corner) > 0)) {
                return List.of();
            }
        }
        return inside;
    }

    /** Of a point in view. */
    Spot spotOf(Vector3 point) {
        double inverse = 0.5 / w.at(point);
        return new Spot(view.width() * (0.5 + x.at(point) * inverse), view.height() * (0.5 - y.at(point) * inverse));
    }

    /** Smaller is nearer. */
    double depthOf(Vector3 point) {
        return z.at(point) / w.at(point);
    }

    double wOf(Vector3 point) {
        return w.at(point);
    }

    /** The most pixels by which moving any of these points this far can move it on screen. */
    double blurOf(List<Vector3> points, double distance) {
        double most = 0;
        for (Vector3 point : points) {
            double inverse = 1 / w.at(point);
            double across = view.width() * x.slopeOver(w, x.at(point) * inverse);
            double down = view.height() * y.slopeOver(w, y.at(point) * inverse);
            most = Math.max(most, Math.max(across, down) * inverse / 2);
        }
        return Math.min(MOST_BLUR, LEAST_BLUR + most * distance);
    }
}
